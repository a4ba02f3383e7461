package dev.cordon.entry.c;

import dev.cordon.input.ByteString;
import java.nio.charset.StandardCharsets;
import java.util.List;

/** Writes values as C would. */
final class CLiterals {
  private CLiterals() {}

  /** A string literal of a text. */
  static String quoted(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    return ByteString.literal(new String(bytes, StandardCharsets.ISO_8859_1));
  }

  /** An initialiser, which may leave out the zeros at its end. */
  static String braces(List<String> elements) {
    int end = elements.size();
    while (end > 1 && elements.get(end - 1).equals("0")) {
      end--;
    }
    return "{" + String.join(", ", elements.subList(0, end)) + "}";
  }
}
