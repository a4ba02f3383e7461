package dev.cordon.entry.c;

import dev.cordon.entry.plan.Literals;
import dev.cordon.input.ByteString;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** Writes values as C would. */
final class CLiterals {
  private static final int LONGEST_RUN_OF_ZEROS = 3;

  private CLiterals() {}

  /** A string literal of a text. */
  static String quoted(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    return ByteString.literal(new String(bytes, StandardCharsets.ISO_8859_1));
  }

  /** An initialiser without the zeros at its end, and without long runs of them. */
  static String braces(List<String> elements) {
    List<String> shown = new ArrayList<>();
    int next = 0;
    for (int i = 0; i < elements.size(); i++) {
      if (!isZero(elements.get(i))) {
        if (i - next > LONGEST_RUN_OF_ZEROS) {
          shown.add("[" + i + "] = " + elements.get(i));
        } else {
          shown.addAll(elements.subList(next, i + 1));
        }
        next = i + 1;
      }
    }
    return shown.isEmpty() && !elements.isEmpty() ? "{0}" : "{" + String.join(", ", shown) + "}";
  }

  /** Whether an initialiser may leave the value out. */
  static boolean isZero(String literal) {
    return List.of("0", "0.0", "NULL", "{0}", "{}", "\"\"").contains(literal);
  }

  /** A block of that size which starts with these bytes. */
  static String block(String bytes, long size) {
    return Literals.onlyInCode("BYTES(" + size + ", ")
        + ByteString.literal(bytes)
        + Literals.onlyInCode(")");
  }

  /** What makes an initialiser a compound literal. */
  static String cast(String type) {
    return Literals.onlyInCode("(" + type + ")");
  }
}
