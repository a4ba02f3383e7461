package dev.cordon.term;

/** Integers of 1 to 64 bits, held in a long. */
final class Bits {
  private Bits() {}

  /** The lowest {@code count} bits, for any count from zero up. */
  static long mask(int count) {
    return count >= Long.SIZE ? -1 : (1L << count) - 1;
  }

  static long signed(long value, int width) {
    return value << -width >> -width;
  }

  static boolean below(long a, long b) {
    return Long.compareUnsigned(a, b) < 0;
  }

  static long min(long a, long b) {
    return below(a, b) ? a : b;
  }

  static long max(long a, long b) {
    return below(a, b) ? b : a;
  }

  /** All the bits up to the highest one of the value. */
  static long fill(long value) {
    return mask(Long.SIZE - Long.numberOfLeadingZeros(value));
  }

  static boolean sumFits(long a, long b, int width) {
    return !below(a + b, a) && !below(mask(width), a + b);
  }

  static boolean productFits(long a, long b, int width) {
    return Math.unsignedMultiplyHigh(a, b) == 0 && !below(mask(width), a * b);
  }
}
