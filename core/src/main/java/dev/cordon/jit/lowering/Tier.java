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
  QUICK,
  /** With its callees inlined. Library functions have only this copy. */
  TUNED
}
