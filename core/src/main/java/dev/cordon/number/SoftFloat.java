package dev.cordon.number;

import java.math.BigInteger;
import java.util.Optional;

/**
 * IEEE 754 arithmetic on unsigned bit patterns of any {@link FloatFormat}, rounding to nearest.
 * Every NaN result is {@link FloatFormat#nan}.
 */
public final class SoftFloat {
  /** How two floats compare. */
  public enum Order {
    LESS,
    EQUAL,
    GREATER,
    UNORDERED
  }

  /** Which integral value stands for a fraction. */
  public enum Rounding {
    DOWN,
    UP,
    NEAREST
  }

  private SoftFloat() {}

  public static BigInteger add(int width, BigInteger left, BigInteger right) {
    FloatFormat format = FloatFormat.of(width);
    UnpackedFloat a = format.unpack(left);
    UnpackedFloat b = format.unpack(right);
    if (a.isNan() || b.isNan() || (a.isInfinite() && b.isInfinite() && a.sign() != b.sign())) {
      return format.nan();
    }
    if (a.isInfinite() || b.isInfinite()) {
      return a.isInfinite() ? left : right;
    }
    int unit = Math.min(a.exponent(), b.exponent());
    BigInteger sum = a.inUnits(unit).add(b.inUnits(unit));
    int sign = sum.signum() == 0 ? Math.max(a.sign(), b.sign()) : sum.signum();
    return format.round(sign, sum.abs(), unit);
  }

  public static BigInteger subtract(int width, BigInteger left, BigInteger right) {
    return add(width, left, right.flipBit(width - 1));
  }

  public static BigInteger multiply(int width, BigInteger left, BigInteger right) {
    FloatFormat format = FloatFormat.of(width);
    UnpackedFloat a = format.unpack(left);
    UnpackedFloat b = format.unpack(right);
    int sign = a.sign() * b.sign();
    if (a.isNan() || b.isNan()) {
      return format.nan();
    }
    if (a.isInfinite() || b.isInfinite()) {
      return a.isZero() || b.isZero() ? format.nan() : format.infinity(sign);
    }
    BigInteger product = a.significand().multiply(b.significand());
    return format.round(sign, product, a.exponent() + b.exponent());
  }

  public static BigInteger divide(int width, BigInteger left, BigInteger right) {
    FloatFormat format = FloatFormat.of(width);
    UnpackedFloat a = format.unpack(left);
    UnpackedFloat b = format.unpack(right);
    int sign = a.sign() * b.sign();
    boolean indeterminate = (a.isInfinite() && b.isInfinite()) || (a.isZero() && b.isZero());
    if (a.isNan() || b.isNan() || indeterminate) {
      return format.nan();
    }
    if (a.isInfinite() || b.isZero()) {
      return format.infinity(sign);
    }
    return b.isInfinite()
        ? format.zero(sign)
        : format.roundQuotient(sign, a.significand(), b.significand(), a.exponent() - b.exponent());
  }

  public static BigInteger squareRoot(int width, BigInteger bits) {
    FloatFormat format = FloatFormat.of(width);
    UnpackedFloat a = format.unpack(bits);
    if (a.isNan() || (a.sign() < 0 && !a.isZero())) {
      return format.nan();
    }
    if (a.isInfinite() || a.isZero()) {
      return bits;
    }
    int guard = 2 * format.precision() + 4 + (a.exponent() & 1);
    BigInteger[] root = a.significand().shiftLeft(guard).sqrtAndRemainder();
    BigInteger sticky = root[1].signum() == 0 ? root[0] : root[0].setBit(0);
    return format.round(1, sticky, (a.exponent() - guard) / 2);
  }

  public static BigInteger roundToIntegral(int width, BigInteger bits, Rounding rounding) {
    FloatFormat format = FloatFormat.of(width);
    UnpackedFloat a = format.unpack(bits);
    if (a.isNan()) {
      return format.nan();
    }
    if (a.exponent() >= 0) {
      return bits;
    }
    BigInteger whole =
        switch (rounding) {
          case DOWN -> a.inUnits(0);
          case UP -> a.inUnits(a.exponent()).negate().shiftLeft(a.exponent());
          case NEAREST -> FloatFormat.shiftToNearest(a.significand(), -a.exponent());
        };
    return format.round(a.sign(), whole.abs(), 0);
  }

  public static Order compare(int width, BigInteger left, BigInteger right) {
    FloatFormat format = FloatFormat.of(width);
    UnpackedFloat a = format.unpack(left);
    UnpackedFloat b = format.unpack(right);
    if (a.isNan() || b.isNan()) {
      return Order.UNORDERED;
    }
    // An infinity unpacks to the power of two above every finite value.
    int unit = Math.min(a.exponent(), b.exponent());
    int order = a.inUnits(unit).compareTo(b.inUnits(unit));
    if (order == 0) {
      return Order.EQUAL;
    }
    return order < 0 ? Order.LESS : Order.GREATER;
  }

  public static BigInteger convert(int width, BigInteger bits, int toWidth) {
    UnpackedFloat a = FloatFormat.of(width).unpack(bits);
    FloatFormat target = FloatFormat.of(toWidth);
    return switch (a.kind()) {
      case NAN -> target.nan();
      case INFINITE -> target.infinity(a.sign());
      case FINITE -> target.round(a.sign(), a.significand(), a.exponent());
    };
  }

  public static BigInteger fromInteger(int width, BigInteger integer) {
    return FloatFormat.of(width).round(integer.signum(), integer.abs(), 0);
  }

  /** The value cut toward zero, or empty for an infinity or a NaN. */
  public static Optional<BigInteger> toInteger(int width, BigInteger bits) {
    UnpackedFloat a = FloatFormat.of(width).unpack(bits);
    if (a.kind() != UnpackedFloat.Kind.FINITE) {
      return Optional.empty();
    }
    BigInteger whole = a.significand().shiftLeft(a.exponent());
    return Optional.of(a.sign() < 0 ? whole.negate() : whole);
  }
}
