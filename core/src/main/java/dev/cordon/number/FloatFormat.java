package dev.cordon.number;

import java.math.BigInteger;

/** The binary floating-point formats, and how values are packed into their bits. */
public enum FloatFormat {
  HALF(16, 5, 11),
  SINGLE(32, 8, 24),
  DOUBLE(64, 11, 53),
  /** The x87 format, which alone stores the leading bit of its significand. */
  EXTENDED(80, 15, 64),
  QUADRUPLE(128, 15, 113);

  private final int width;
  private final int exponentBits;
  private final int precision;

  FloatFormat(int width, int exponentBits, int precision) {
    this.width = width;
    this.exponentBits = exponentBits;
    this.precision = precision;
  }

  public static FloatFormat of(int width) {
    return switch (width) {
      case 16 -> HALF;
      case 32 -> SINGLE;
      case 64 -> DOUBLE;
      case 80 -> EXTENDED;
      case 128 -> QUADRUPLE;
      default -> throw new IllegalArgumentException("no float has " + width + " bits");
    };
  }

  /** Whether Java has a type for floats of this width. */
  public static boolean isNative(int width) {
    return width == Float.SIZE || width == Double.SIZE;
  }

  public int exponentBits() {
    return exponentBits;
  }

  /** The bits of the significand, with the leading one. */
  public int precision() {
    return precision;
  }

  /** The one NaN that arithmetic gives: positive and quiet, with no payload. */
  public BigInteger nan() {
    return infinity(1).setBit(precision - 2);
  }

  BigInteger infinity(int sign) {
    return pack(sign, specialExponent(), BigInteger.ONE.shiftLeft(precision - 1));
  }

  BigInteger zero(int sign) {
    return pack(sign, 0, BigInteger.ZERO);
  }

  UnpackedFloat unpack(BigInteger bits) {
    int sign = bits.testBit(width - 1) ? -1 : 1;
    int biased = bits.shiftRight(storedBits()).intValue() & specialExponent();
    BigInteger significand = bits.and(storedMask());
    if (biased != 0 && this != EXTENDED) {
      significand = significand.setBit(precision - 1);
    }
    UnpackedFloat.Kind kind = UnpackedFloat.Kind.FINITE;
    if (biased != 0 && !significand.testBit(precision - 1)) {
      kind = UnpackedFloat.Kind.NAN; // x87 rejects an "unnormal" as an invalid operand
    } else if (biased == specialExponent()) {
      kind = significand.bitCount() == 1 ? UnpackedFloat.Kind.INFINITE : UnpackedFloat.Kind.NAN;
    }
    return new UnpackedFloat(kind, sign, significand, leastExponent() + Math.max(biased, 1) - 1);
  }

  /** The float nearest to {@code sign * magnitude * 2^exponent}, ties to even. */
  BigInteger round(int sign, BigInteger magnitude, int exponent) {
    if (magnitude.signum() == 0) {
      return zero(sign);
    }
    int unit = Math.max(exponent + magnitude.bitLength() - precision, leastExponent());
    BigInteger significand = shiftToNearest(magnitude, unit - exponent);
    if (significand.bitLength() > precision) {
      significand = significand.shiftRight(1);
      unit++;
    }
    int biased = significand.bitLength() < precision ? 0 : unit - leastExponent() + 1;
    return biased >= specialExponent() ? infinity(sign) : pack(sign, biased, significand);
  }

  /** The float nearest to {@code sign * dividend / divisor * 2^exponent}. */
  BigInteger roundQuotient(int sign, BigInteger dividend, BigInteger divisor, int exponent) {
    int guard = divisor.bitLength() + precision + 2;
    BigInteger[] division = dividend.shiftLeft(guard).divideAndRemainder(divisor);
    BigInteger sticky = division[1].signum() == 0 ? division[0] : division[0].setBit(0);
    return round(sign, sticky, exponent - guard);
  }

  /** {@code magnitude / 2^distance} to the nearest integer, ties to even. */
  static BigInteger shiftToNearest(BigInteger magnitude, int distance) {
    BigInteger kept = magnitude.shiftRight(distance);
    boolean up =
        distance > 0
            && magnitude.testBit(distance - 1)
            && (kept.testBit(0) || magnitude.getLowestSetBit() < distance - 1);
    return up ? kept.add(BigInteger.ONE) : kept;
  }

  private BigInteger pack(int sign, int biased, BigInteger significand) {
    BigInteger bits =
        BigInteger.valueOf(biased).shiftLeft(storedBits()).or(significand.and(storedMask()));
    return sign < 0 ? bits.setBit(width - 1) : bits;
  }

  private int storedBits() {
    return width - 1 - exponentBits;
  }

  private BigInteger storedMask() {
    return BigInteger.ONE.shiftLeft(storedBits()).subtract(BigInteger.ONE);
  }

  private int specialExponent() {
    return (1 << exponentBits) - 1;
  }

  /** The exponent of the smallest subnormal. */
  private int leastExponent() {
    return 3 - (1 << (exponentBits - 1)) - precision;
  }
}
