package dev.cordon.report.baseline;

import dev.cordon.project.BadInputException;
import dev.cordon.property.FaultKind;
import dev.cordon.property.Violation;
import dev.cordon.report.source.WorkingDirectory;
import java.nio.file.Path;
import java.util.List;

/** Any bytes are suppressions or a mistake of the user's. */
public final class SuppressionFuzzTarget {
  private static final Violation LEAK =
      new Violation(
          FaultKind.MEMORY_LEAK,
          401,
          "",
          "",
          List.of(new Violation.Place("Pool.Take", "src/pool.adb", 7, 1)),
          List.of());

  private SuppressionFuzzTarget() {}

  public static void fuzzerTestOneInput(byte[] data) {
    try {
      for (Suppression suppression : SuppressionFile.parse(Path.of("suppressions"), data)) {
        suppression.covers(LEAK, new WorkingDirectory(Path.of("")));
      }
    } catch (BadInputException _) {
      // The one way to refuse.
    }
  }
}
