package dev.cordon.witness;

import dev.cordon.ReaderFolder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;

/** Any bytes are a witness in GraphML or YAML, or a mistake of the user's. */
public final class WitnessFuzzTarget {
  private WitnessFuzzTarget() {}

  public static void fuzzerTestOneInput(byte[] data) {
    String name = data.length > 0 && data[0] == '<' ? "witness.graphml" : "witness.yml";
    ReaderFolder.readWithoutFollowing(name, data, WitnessFuzzTarget::read);
  }

  private static void read(Path file) {
    WitnessValues witnessValues = WitnessValues.read(file);
    try {
      witnessValues.input(List.of(file.resolveSibling("a.c")));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    witnessValues.property();
  }
}
