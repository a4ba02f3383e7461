package dev.cordon.report.json;

import dev.cordon.project.BadInputException;
import dev.cordon.report.source.WorkingDirectory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.regex.Pattern;

/** Any bytes are a saved finding or a mistake of the user's. */
public final class FindingFuzzTarget {
  /** A finding names sources, and none may be looked for outside the samples' folder. */
  private static final Pattern LEAVES_FOLDER = Pattern.compile("/|\\.\\.|\\\\u002|\\x00");

  private static final WorkingDirectory SAMPLES =
      new WorkingDirectory(Path.of(System.getProperty("cordon.home"), "examples"));

  private FindingFuzzTarget() {}

  public static void fuzzerTestOneInput(byte[] data) {
    if (LEAVES_FOLDER.matcher(new String(data, StandardCharsets.ISO_8859_1)).find()) {
      return;
    }
    try {
      FindingFile.parse(Path.of("finding.json"), data, SAMPLES);
    } catch (BadInputException _) {
      // The one way to refuse.
    }
  }
}
