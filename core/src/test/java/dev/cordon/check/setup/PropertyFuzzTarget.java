package dev.cordon.check.setup;

import dev.cordon.project.BadInputException;
import java.nio.charset.StandardCharsets;

/** Any bytes are a property file or a mistake of the user's. */
public final class PropertyFuzzTarget {
  private PropertyFuzzTarget() {}

  public static void fuzzerTestOneInput(byte[] data) {
    try {
      PropertyFile.parse("fuzzed.prp", new String(data, StandardCharsets.UTF_8)).isAboutCoverage();
    } catch (BadInputException _) {
      // The one way to refuse.
    }
  }
}
