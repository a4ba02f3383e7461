package dev.cordon.jit;

/**
 * What one run may use.
 *
 * @param steps turns of loops and calls; bulk operations count one for every 32 bytes
 * @param depth nested calls
 * @param heapBytes the extent of the heap
 */
public record Budget(long steps, int depth, long heapBytes) {
  /** Some tens of milliseconds, and memory that many workers can afford at once. */
  public static final Budget DEFAULT = new Budget(10_000_000, 10_000, 64L << 20);
}
