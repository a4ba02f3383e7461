package dev.cordon.frontend;

import dev.cordon.frontend.gcc.AdaUnit;
import java.util.ArrayList;
import java.util.List;

/**
 * Decodes GNAT's names, such as {@code pool__take__2}, into those of the source: {@code Pool.Take}.
 */
final class AdaNames {
  private AdaNames() {}

  static String expanded(String encoded, AdaUnit unit) {
    List<String> parts = parts(encoded, unit);
    return parts.isEmpty() ? encoded : String.join(".", parts);
  }

  /** The last part alone; empty for an entity of the compiler's own. */
  static String simple(String encoded, AdaUnit unit) {
    List<String> parts = parts(encoded, unit);
    return parts.isEmpty() ? "" : parts.getLast();
  }

  /** Source names are in lower case, so what the compiler adds starts with a capital or a digit. */
  private static List<String> parts(String encoded, AdaUnit unit) {
    String name =
        encoded.startsWith(AdaCodebase.MAIN_PREFIX)
            ? encoded.substring(AdaCodebase.MAIN_PREFIX.length())
            : encoded;
    List<String> parts = new ArrayList<>();
    for (String part : name.replace("__", " ").split(" ", -1)) {
      String operator = part.startsWith("O") ? operator(identifierAt(part, 1)) : "";
      String identifier = identifierAt(part, 0);
      if (!operator.isEmpty()) {
        parts.add('"' + operator + '"');
      } else if (!identifier.isEmpty() && Character.isLetter(identifier.charAt(0))) {
        parts.add(unit.spellingOf(identifier).orElse(capitalised(identifier)));
      }
    }
    return parts;
  }

  private static String identifierAt(String part, int start) {
    int end = start;
    while (end < part.length()
        && (Character.isLowerCase(part.charAt(end))
            || Character.isDigit(part.charAt(end))
            || part.charAt(end) == '_')) {
      end++;
    }
    return part.substring(start, end);
  }

  private static String capitalised(String identifier) {
    char[] letters = identifier.toCharArray();
    for (int index = 0; index < letters.length; index++) {
      if (index == 0 || letters[index - 1] == '_') {
        letters[index] = Character.toUpperCase(letters[index]);
      }
    }
    return new String(letters);
  }

  private static String operator(String word) {
    return switch (word) {
      case "abs", "and", "mod", "not", "or", "rem", "xor" -> word;
      case "eq" -> "=";
      case "ne" -> "/=";
      case "lt" -> "<";
      case "le" -> "<=";
      case "gt" -> ">";
      case "ge" -> ">=";
      case "add" -> "+";
      case "subtract" -> "-";
      case "concat" -> "&";
      case "multiply" -> "*";
      case "divide" -> "/";
      case "expon" -> "**";
      default -> "";
    };
  }
}
