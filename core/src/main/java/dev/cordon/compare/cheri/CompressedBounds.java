package dev.cordon.compare.cheri;

/**
 * The bounds that a 128-bit CHERI-RISC-V capability gives to a range of an object ({@code
 * setCapBounds} in the Sail model of that architecture).
 *
 * @param base an offset in the object, whose allocator has aligned it as far as is needed
 * @param top the first offset beyond the bounds
 */
record CompressedBounds(long base, long top) {
  /** Lengths below two to this power are exact. */
  private static final int EXACT_BITS = 12;

  /** Beyond that, the exponent takes this many of the low bits of each bound. */
  private static final int EXPONENT_BITS = 3;

  static CompressedBounds of(long start, long length) {
    if (length < 1 << EXACT_BITS) {
      return new CompressedBounds(start, start + length);
    }
    CompressedBounds rounded = rounded(start, length, exponent(length));
    return rounded(start, length, exponent(rounded.top - rounded.base));
  }

  boolean allow(long offset, long size) {
    return offset >= base && offset <= top && size >= 0 && size <= top - offset;
  }

  private static int exponent(long length) {
    return Long.SIZE - Long.numberOfLeadingZeros(length >>> (EXACT_BITS + 1));
  }

  private static CompressedBounds rounded(long start, long length, int exponent) {
    long alignment = 1L << (exponent + EXPONENT_BITS);
    return new CompressedBounds(start & -alignment, (start + length + alignment - 1) & -alignment);
  }
}
