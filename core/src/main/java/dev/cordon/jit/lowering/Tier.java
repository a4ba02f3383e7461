package dev.cordon.jit.lowering;

/**
 * The two copies of a function. Compiling all of a large program well takes longer than a campaign
 * lasts, so only what proves hot gets the second.
 */
public enum Tier {
  /**
   * Small and quick to compile. It can trace its comparisons, and forwards to the tuned copy once
   * it is hot.
   */
  QUICK(20_000),
  /** With its callees inlined. Library functions have only this copy. */
  TUNED(40_000);

  private final int sizeLimit;

  Tier(int sizeLimit) {
    this.sizeLimit = sizeLimit;
  }

  /**
   * The largest routine that the JVM's compiler for this copy accepts. The fast one runs out of
   * registers on a larger one, which would then be interpreted for ever.
   */
  public int sizeLimit() {
    return sizeLimit;
  }
}
