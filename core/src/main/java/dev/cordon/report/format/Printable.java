package dev.cordon.report.format;

import java.util.HexFormat;

/** Keeps text that came from the user's files from steering the terminal. */
public final class Printable {
  private Printable() {}

  /** The text on one line, with control and direction characters written as escapes. */
  public static String line(String text) {
    StringBuilder safe = new StringBuilder(text.length());
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == '\t') {
        safe.append("    ");
      } else if (Character.isISOControl(c)) {
        safe.append("\\x").append(HexFormat.of().toHexDigits((byte) c));
      } else if (c > '~' && isInvisible(c)) {
        safe.append("\\u").append(HexFormat.of().toHexDigits(c));
      } else {
        safe.append(c);
      }
    }
    return safe.toString();
  }

  /** Like {@link #line}, but line breaks stay. */
  public static String lines(String text) {
    return String.join("\n", text.lines().map(Printable::line).toList());
  }

  /** The text, cut to about this many characters. */
  public static String abridged(String text, int length) {
    return text.codePointCount(0, text.length()) <= length
        ? text
        : text.substring(0, text.offsetByCodePoints(0, length - 3)) + "...";
  }

  private static boolean isInvisible(char c) {
    int type = Character.getType(c);
    return type == Character.FORMAT
        || type == Character.LINE_SEPARATOR
        || type == Character.PARAGRAPH_SEPARATOR;
  }
}
