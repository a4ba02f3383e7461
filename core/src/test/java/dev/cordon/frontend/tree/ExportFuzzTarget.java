package dev.cordon.frontend.tree;

import dev.cordon.project.BadInputException;

/** Any bytes are lines of the plugin's, or a damaged export. */
public final class ExportFuzzTarget {
  private ExportFuzzTarget() {}

  public static void fuzzerTestOneInput(byte[] data) {
    try {
      TranslationUnit unit = new TranslationUnit("fuzzed.c", TranslationUnit.Origin.PROGRAM, data);
      for (int line = 0; line < unit.lineCount(); line++) {
        unit.line(line);
      }
    } catch (BadInputException _) {
      // The one way to refuse.
    }
  }
}
