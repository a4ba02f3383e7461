package dev.cordon.number;

import java.math.BigInteger;

/** A float taken apart. A finite one is {@code sign * significand * 2^exponent}. */
record UnpackedFloat(Kind kind, int sign, BigInteger significand, int exponent) {
  enum Kind {
    FINITE,
    INFINITE,
    NAN
  }

  boolean isNan() {
    return kind == Kind.NAN;
  }

  boolean isInfinite() {
    return kind == Kind.INFINITE;
  }

  boolean isZero() {
    return kind == Kind.FINITE && significand.signum() == 0;
  }

  /** The signed value in units of {@code 2^unit}, rounded down. */
  BigInteger inUnits(int unit) {
    return (sign < 0 ? significand.negate() : significand).shiftLeft(exponent - unit);
  }
}
