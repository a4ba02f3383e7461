package dev.cordon.fuzz.corpus;

import dev.cordon.project.BadInputException;
import java.nio.file.Path;

/** Any bytes are a dictionary or a mistake of the user's. */
public final class DictionaryFuzzTarget {
  private DictionaryFuzzTarget() {}

  public static void fuzzerTestOneInput(byte[] data) {
    try {
      DictionaryFile.parse(Path.of("fuzzed.dict"), data);
    } catch (BadInputException _) {
      // The one way to refuse.
    }
  }
}
