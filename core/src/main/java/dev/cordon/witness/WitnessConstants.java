package dev.cordon.witness;

import dev.cordon.input.Choice;
import java.math.BigInteger;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The choices that a witness can state, and the C constants that state them. */
final class WitnessConstants {
  private static final String NONDETERMINISTIC = "__VERIFIER_nondet_";

  /** C has no literal for it. */
  private static final String LEAST_LONG = "(-9223372036854775807LL - 1)";

  private WitnessConstants() {}

  /** Whether the choice is all that the function of its label returns, and C can write it. */
  static boolean canState(Choice choice) {
    return returnsItsChoice(choice.label())
        && switch (choice.format()) {
          case SIGNED, UNSIGNED, RARE, REGISTER, INTERRUPT -> true;
          case FLOAT -> Float.isFinite(Float.intBitsToFloat((int) choice.value()));
          case DOUBLE -> Double.isFinite(Double.longBitsToDouble(choice.value()));
        };
  }

  static boolean returnsItsChoice(String function) {
    return function.startsWith(NONDETERMINISTIC)
        ? !function.endsWith("_memory")
            && !function.endsWith("128")
            && !function.endsWith("ldouble")
        : function.equals("rand") || function.equals("random");
  }

  static String of(Choice choice) {
    return switch (choice.format()) {
      case SIGNED, RARE -> choice.value() == Long.MIN_VALUE ? LEAST_LONG : choice.text();
      case UNSIGNED, REGISTER, INTERRUPT ->
          choice.text() + (choice.value() >>> (Integer.SIZE - 1) == 0 ? "" : "U");
      case FLOAT -> choice.text() + "f";
      case DOUBLE -> choice.text();
    };
  }

  /** The constant in {@code \result == 5} or {@code x == (5);}, if that is all the text says. */
  static Optional<String> inEquation(String text) {
    Matcher equation =
        Pattern.compile("[\\s(]*+\\\\?\\w++\\s*+==([^;=&|]++)[;\\s]*+").matcher(text);
    return equation.matches() ? Optional.of(equation.group(1)) : Optional.empty();
  }

  /** The choice that makes a function return a constant; empty if the text is none. */
  static Optional<Choice> parse(String function, Choice.Format format, String constant) {
    String text = bare(constant);
    try {
      long value =
          switch (format) {
            case SIGNED, UNSIGNED, RARE, REGISTER, INTERRUPT ->
                text.equals(bare(LEAST_LONG)) ? Long.MIN_VALUE : whole(text);
            case FLOAT -> Integer.toUnsignedLong(Float.floatToRawIntBits(Float.parseFloat(text)));
            case DOUBLE -> Double.doubleToRawLongBits(Double.parseDouble(text));
          };
      return Optional.of(new Choice(function, format, value));
    } catch (NumberFormatException _) {
      return Optional.empty();
    }
  }

  /** The format of a function's choices, as far as its name tells. */
  static Choice.Format formatOf(String function) {
    return switch (function) {
      case NONDETERMINISTIC + "float" -> Choice.Format.FLOAT;
      case NONDETERMINISTIC + "double" -> Choice.Format.DOUBLE;
      default -> Choice.Format.SIGNED;
    };
  }

  private static String bare(String constant) {
    return constant.replaceAll("[\\s()]", "");
  }

  private static long whole(String text) {
    Matcher literal =
        Pattern.compile("(?i)([-+]?)(?:0x(\\p{XDigit}{1,16})|(\\d{1,23}))[ul]{0,3}").matcher(text);
    if (!literal.matches()) {
      throw new NumberFormatException(text);
    }
    String digits = literal.group(3);
    return (digits == null
            ? new BigInteger(literal.group(1) + literal.group(2), 16)
            : new BigInteger(literal.group(1) + digits, digits.startsWith("0") ? 8 : 10))
        .longValue();
  }
}
