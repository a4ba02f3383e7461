package dev.cordon.jit;

/**
 * What one run may use.
 *
 * @param steps loop iterations and calls; bulk operations count one for every 32 bytes
 * @param depth nested calls
 * @param heapBytes the extent of the heap
 * @param stackBytes the extent of the variables on the stack, and again of what {@code alloca}
 *     gives
 * @param hotAfter a function is compiled anew, for speed, once its average edge has run this often
 */
public record RunLimits(long steps, int depth, long heapBytes, long stackBytes, long hotAfter) {
  /**
   * Some tens of milliseconds, and memory that many workers can afford at once. By the time that a
   * function is hot, its quick copy has taken about as long as optimising it will.
   */
  public static final RunLimits DEFAULT =
      new RunLimits(10_000_000, 10_000, 64L << 20, 32L << 20, 1_000_000);

  public RunLimits withSteps(long other) {
    return new RunLimits(other, depth, heapBytes, stackBytes, hotAfter);
  }
}
