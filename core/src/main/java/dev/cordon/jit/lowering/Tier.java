package dev.cordon.jit.lowering;

/**
 * The two copies of a function. Compiling all of a large program well takes longer than a campaign
 * lasts, so only what proves hot gets the second.
 */
public enum Tier {
  /** Small and soon compiled. It can tell what it compares, and hands over once it is hot. */
  QUICK,
  /** With its callees inlined. Library functions have only this copy. */
  TUNED
}
