package dev.cordon.proof;

/**
 * How much an attempt at a proof remembers.
 *
 * @param variants how many paths of one shape are kept apart by their constants
 * @param blur lengths that any list of several blocks is taken to have
 */
record Precision(int variants, Lengths blur, Families.Kinship kinship, Recursion recursion) {
  enum Recursion {
    SUMMARISED,
    /** Every call is followed, which is exact where the depth is bounded. */
    UNROLLED
  }
}
