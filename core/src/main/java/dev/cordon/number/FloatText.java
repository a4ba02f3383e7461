package dev.cordon.number;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Locale;

/** Floats to text and back, exactly rounded and spelt as glibc's printf and strtod do. */
public final class FloatText {
  /** Whether printf's {@code #} flag is given. */
  public enum Form {
    PLAIN,
    ALTERNATE
  }

  private static final int DEFAULT_PRECISION = 6;

  /** A literal above this power of its base, or below the inverse, is beyond every format. */
  private static final int EXPONENT_LIMIT = 20_000;

  private FloatText() {}

  /**
   * The magnitude under a conversion of {@code aefgAEFG}, without sign or padding. A negative
   * precision is the default.
   */
  public static String format(
      BigInteger bits, int width, char conversion, int precision, Form form) {
    FloatFormat format = FloatFormat.of(width);
    UnpackedFloat value = format.unpack(bits);
    int digits = precision < 0 ? DEFAULT_PRECISION : precision;
    String text =
        switch (value.kind()) {
          case NAN -> "nan";
          case INFINITE -> "inf";
          case FINITE ->
              switch (Character.toLowerCase(conversion)) {
                case 'a' -> hexadecimal(value, format, precision, form);
                case 'e' -> scientific(exact(value), digits, form);
                case 'f' -> fixed(exact(value), digits, form);
                case 'g' -> general(exact(value), Math.max(digits, 1), form);
                default -> throw new IllegalArgumentException("no conversion %" + conversion);
              };
        };
    return Character.isUpperCase(conversion) ? text.toUpperCase(Locale.ROOT) : text;
  }

  /** The float nearest to a well-formed unsigned literal: decimal, hexadecimal, inf or nan. */
  public static BigInteger parse(String literal, int width) {
    FloatFormat format = FloatFormat.of(width);
    String text = literal.toLowerCase(Locale.ROOT);
    if (text.startsWith("inf")) {
      return format.infinity(1);
    }
    if (text.startsWith("nan")) {
      return format.nan();
    }
    boolean hexadecimal = text.startsWith("0x");
    int marker = text.indexOf(hexadecimal ? 'p' : 'e');
    String mantissa = text.substring(hexadecimal ? 2 : 0, marker < 0 ? text.length() : marker);
    long fractionDigits =
        mantissa.contains(".") ? mantissa.length() - mantissa.indexOf('.') - 1 : 0;
    BigInteger digits = new BigInteger(mantissa.replace(".", ""), hexadecimal ? 16 : 10);
    int exponent =
        (marker < 0 ? BigInteger.ZERO : new BigInteger(text.substring(marker + 1)))
            .subtract(BigInteger.valueOf(hexadecimal ? 4 * fractionDigits : fractionDigits))
            .min(BigInteger.valueOf(EXPONENT_LIMIT))
            .max(BigInteger.valueOf(-(long) EXPONENT_LIMIT - digits.bitLength()))
            .intValue();
    if (hexadecimal) {
      return format.round(1, digits, exponent);
    }
    BigInteger scale = BigInteger.TEN.pow(Math.abs(exponent));
    return exponent < 0
        ? format.roundQuotient(1, digits, scale, 0)
        : format.round(1, digits.multiply(scale), 0);
  }

  private static BigDecimal exact(UnpackedFloat value) {
    if (value.isZero()) {
      return BigDecimal.ZERO;
    }
    int exponent = value.exponent();
    return exponent >= 0
        ? new BigDecimal(value.significand().shiftLeft(exponent))
        : new BigDecimal(
            value.significand().multiply(BigInteger.valueOf(5).pow(-exponent)), -exponent);
  }

  private static String fixed(BigDecimal value, int precision, Form form) {
    int computed = Math.min(precision, value.scale());
    String text = value.setScale(computed, RoundingMode.HALF_EVEN).toPlainString();
    boolean addPoint = computed <= 0 && (precision > 0 || form == Form.ALTERNATE);
    return text + (addPoint ? "." : "") + "0".repeat(precision - Math.max(computed, 0));
  }

  private static String scientific(BigDecimal value, int precision, Form form) {
    BigDecimal rounded = significant(value, precision + 1L);
    int exponent = decimalExponent(rounded);
    return fixed(rounded.movePointLeft(exponent), precision, form)
        + (exponent < 0 ? "e-" : "e+")
        + (Math.abs(exponent) < 10 ? "0" : "")
        + Math.abs(exponent);
  }

  private static String general(BigDecimal value, int precision, Form form) {
    BigDecimal rounded = significant(value, precision).stripTrailingZeros();
    int exponent = decimalExponent(rounded);
    int shown = form == Form.ALTERNATE ? precision : rounded.precision();
    return exponent < -4 || exponent >= precision
        ? scientific(rounded, shown - 1, form)
        : fixed(rounded, Math.max(shown - 1 - exponent, 0), form);
  }

  private static BigDecimal significant(BigDecimal value, long digits) {
    int kept = (int) Math.min(digits, value.precision());
    return value.round(new MathContext(kept, RoundingMode.HALF_EVEN));
  }

  private static int decimalExponent(BigDecimal value) {
    return value.precision() - value.scale() - 1;
  }

  /** The leading digit takes the bits that the others leave: one of a double, four of an x87. */
  private static String hexadecimal(
      UnpackedFloat value, FloatFormat format, int precision, Form form) {
    int stored = (format.precision() - 1) / 4;
    int exponent = value.isZero() ? 0 : value.exponent() + 4 * stored;
    int needed =
        value.isZero() ? 0 : Math.max(stored - value.significand().getLowestSetBit() / 4, 0);
    int shown = precision < 0 ? needed : precision;
    int computed = Math.min(shown, stored);
    String digits =
        FloatFormat.shiftToNearest(value.significand(), 4 * (stored - computed)).toString(16);
    if (digits.length() > computed + 1) {
      digits = digits.substring(0, computed + 1);
      exponent += 4;
    }
    digits = "0".repeat(computed + 1 - digits.length()) + digits + "0".repeat(shown - computed);
    return "0x"
        + digits.charAt(0)
        + (shown > 0 || form == Form.ALTERNATE ? "." : "")
        + digits.substring(1)
        + (exponent < 0 ? "p" : "p+")
        + exponent;
  }
}
