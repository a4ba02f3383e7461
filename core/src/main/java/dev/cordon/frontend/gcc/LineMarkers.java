package dev.cordon.frontend.gcc;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A report must name a line that the user can open. So the line markers of a preprocessed file are
 * ignored, and so are those of a C file that name a missing file, unless the code looks at them.
 */
public final class LineMarkers {
  private static final String BYTE_ORDER_MARK = "\u00ef\u00bb\u00bf";

  private LineMarkers() {}

  /** The source with its markers blanked, or nothing if it can be compiled as it is. */
  public static Optional<byte[]> withPhysicalLines(Path source, byte[] content) {
    String text = new String(content, StandardCharsets.ISO_8859_1);
    boolean isPreprocessed = source.toString().endsWith(".i");
    String[] lines =
        text.substring(text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0)
            .split("\n", -1);
    boolean misleads = false;
    for (int index = 0; index < lines.length; index++) {
      if (isMarker(lines[index])) {
        misleads |= isPreprocessed || !namesExistingFile(lines[index]);
        lines[index] = "";
      }
    }
    if (!misleads
        || (!isPreprocessed && (text.contains("__LINE__") || text.contains("__FILE__")))) {
      return Optional.empty();
    }
    String name =
        DiskAccess.argument(source)
            .replace("\\", "\\\\")
            .replace("\"", "\\\"")
            .replace("\n", "\\n");
    String marker =
        new String(DiskAccess.bytes("# 1 \"" + name + "\"\n"), StandardCharsets.ISO_8859_1);
    return Optional.of((marker + String.join("\n", lines)).getBytes(StandardCharsets.ISO_8859_1));
  }

  private static boolean isMarker(String line) {
    String directive = line.strip();
    if (!directive.startsWith("#")
        || directive.contains("/*")
        || directive.contains("*/")
        || directive.endsWith("\\")) {
      return false;
    }
    String rest = directive.substring(1).strip();
    String number = rest.startsWith("line") ? rest.substring("line".length()).strip() : rest;
    return !number.isEmpty() && Character.isDigit(number.charAt(0));
  }

  private static boolean namesExistingFile(String marker) {
    int open = marker.indexOf('"');
    int close = marker.lastIndexOf('"');
    return open < close
        && new java.io.File(
                DiskAccess.text(
                    marker.substring(open + 1, close).getBytes(StandardCharsets.ISO_8859_1)))
            .isFile();
  }
}
