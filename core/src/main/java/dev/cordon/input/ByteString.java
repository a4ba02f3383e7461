package dev.cordon.input;

/** Writes the bytes of a stream for people to read. */
public final class ByteString {
  private ByteString() {}

  /**
   * A C string literal of bytes that are held one to a character. Escapes are octal, because a
   * hexadecimal one would swallow the digits that follow it.
   */
  public static String literal(String bytes) {
    StringBuilder literal = new StringBuilder("\"");
    for (int i = 0; i < bytes.length(); i++) {
      char c = bytes.charAt(i);
      switch (c) {
        case '"', '\\' -> literal.append('\\').append(c);
        case '\n' -> literal.append("\\n");
        case '\r' -> literal.append("\\r");
        case '\t' -> literal.append("\\t");
        default -> {
          if (c >= ' ' && c <= '~') {
            literal.append(c);
          } else {
            literal.append('\\').append(c >> 6).append((c >> 3) & 7).append(c & 7);
          }
        }
      }
    }
    return literal.append('"').toString();
  }
}
