package dev.cordon.report.baseline;

import dev.cordon.project.BadInputException;
import java.nio.file.Path;

/** Any bytes are a baseline or a mistake of the user's. */
public final class BaselineFuzzTarget {

  private BaselineFuzzTarget() {}

  public static void fuzzerTestOneInput(byte[] data) {
    try {
      Baseline.parse(Path.of("baseline.json"), data);
    } catch (BadInputException _) {
      // The one way to refuse.
    }
  }
}
