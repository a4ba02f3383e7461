package dev.cordon.entry.ada;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;

/** An exact real number, as the compiler keeps it. */
record UniversalReal(BigDecimal numerator, BigDecimal denominator) {
  static UniversalReal parse(String text) {
    int slash = text.indexOf('/');
    return new UniversalReal(
        new BigDecimal(text.substring(0, slash)), new BigDecimal(text.substring(slash + 1)));
  }

  UniversalReal times(long factor) {
    return new UniversalReal(numerator.multiply(BigDecimal.valueOf(factor)), denominator);
  }

  /** How often the step goes into this number. */
  BigInteger steps(UniversalReal step, RoundingMode rounding) {
    return numerator
        .multiply(step.denominator)
        .divide(denominator.multiply(step.numerator), 0, rounding)
        .toBigInteger();
  }

  /** Exact for any value of a 64-bit fixed-point type whose small is a power of two or ten. */
  BigDecimal decimal() {
    return numerator.divide(denominator, new MathContext(100));
  }
}
