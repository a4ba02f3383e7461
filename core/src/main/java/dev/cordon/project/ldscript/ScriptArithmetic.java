package dev.cordon.project.ldscript;

import dev.cordon.project.ldscript.LinkerScript.Formula;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The numbers, operators and pure functions of linker scripts. */
final class ScriptArithmetic {
  private static final Pattern NUMBER =
      Pattern.compile(
          "(?i)(?:0x(\\p{XDigit}{1,16})|(0[0-7]{0,20})|([1-9]\\d{0,17}))([km]?)|(\\p{XDigit}{1,16})h");

  private ScriptArithmetic() {}

  static long number(Formula literal) {
    Matcher parts = NUMBER.matcher(literal.head());
    if (!parts.matches()) {
      throw new ScriptException(literal.place(), "'" + literal.head() + "' is no number");
    }
    if (parts.group(5) != null) {
      return Long.parseUnsignedLong(parts.group(5), 16);
    }
    long digits =
        parts.group(1) != null
            ? Long.parseUnsignedLong(parts.group(1), 16)
            : parts.group(2) != null
                ? Long.parseLong(parts.group(2), 8)
                : Long.parseLong(parts.group(3));
    return parts.group(4).isEmpty()
        ? digits
        : digits << (parts.group(4).equalsIgnoreCase("k") ? 10 : 20);
  }

  /** A divisor may be zero because a later pass has yet to give it its value. */
  static long apply(Formula formula, List<Long> values) {
    long left = values.size() == 1 ? 0 : values.getFirst();
    long right = values.getLast();
    return switch (formula.head()) {
      case "+" -> left + right;
      case "-" -> left - right;
      case "*" -> left * right;
      case "/" -> right == 0 ? 0 : left / right;
      case "%" -> right == 0 ? 0 : left % right;
      case "<<" -> left << right;
      case ">>" -> left >>> right;
      case "&" -> left & right;
      case "|" -> left | right;
      case "^" -> left ^ right;
      case "~" -> ~right;
      case "!" -> truth(right == 0);
      case "&&" -> truth(left != 0 && right != 0);
      case "||" -> truth(left != 0 || right != 0);
      case "==" -> truth(left == right);
      case "!=" -> truth(left != right);
      case "<" -> truth(left < right);
      case "<=" -> truth(left <= right);
      case ">" -> truth(left > right);
      case ">=" -> truth(left >= right);
      case "?" -> left != 0 ? values.get(1) : right;
      case "MAX" -> Math.max(left, right);
      case "MIN" -> Math.min(left, right);
      case "LOG2CEIL" -> right <= 1 ? 0 : Long.SIZE - Long.numberOfLeadingZeros(right - 1);
      case "ABSOLUTE", "SEGMENT_START" -> right;
      default ->
          throw new ScriptException(
              formula.place(), "the function " + formula.head() + " is not supported");
    };
  }

  private static long truth(boolean holds) {
    return holds ? 1 : 0;
  }
}
