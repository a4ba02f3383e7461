package dev.cordon.jit;

/**
 * Receives the operands that a traced run compares. A site numbers a comparison within one machine.
 */
public interface ComparisonListener {
  /** Two integers, or the bits of two floats, zero-extended. A switch tells each of its cases. */
  void numbers(int site, int bits, long left, long right);

  /**
   * The first bytes that {@code memcmp}, {@code strcmp} or their kin got. The arrays are reused.
   */
  void bytes(int site, byte[] left, int leftLength, byte[] right, int rightLength);
}
