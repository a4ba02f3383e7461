package dev.cordon.proof.shape;

/**
 * The lengths that a segment may have, as a set with a bit for each. The last two bits stand for
 * all greater odd and even lengths too.
 */
public record SegmentLengths(int classes) {
  private static final int LAST = 14;
  private static final int ODD_FROM_THREE = 0b010101010101000;
  private static final int EVEN_FROM_FOUR = 0b101010101010000;

  static final SegmentLengths ONE = new SegmentLengths(1 << 1);
  static final SegmentLengths ANY = new SegmentLengths((2 << LAST) - 2);

  /** How precisely the length of a segment is kept. */
  public enum Detail {
    NONE,
    /** Whether it is two, odd or even. */
    PARITY,
    EXACT
  }

  SegmentLengths keeping(Detail detail) {
    return switch (detail) {
      case NONE -> ANY;
      case PARITY ->
          new SegmentLengths(classes | allIfAny(ODD_FROM_THREE) | allIfAny(EVEN_FROM_FOUR));
      case EXACT -> this;
    };
  }

  SegmentLengths union(SegmentLengths other) {
    return new SegmentLengths(classes | other.classes);
  }

  SegmentLengths plus(SegmentLengths other) {
    int sums = 0;
    for (int mine = 1; mine <= LAST; mine++) {
      for (int theirs = 1; has(mine) && theirs <= LAST; theirs++) {
        int sum = mine + theirs;
        sums |= other.has(theirs) ? 1 << (sum <= LAST ? sum : LAST - sum % 2) : 0;
      }
    }
    return new SegmentLengths(sums);
  }

  boolean mayBeOne() {
    return has(1);
  }

  boolean mayBeMore() {
    return (classes & ~ONE.classes) != 0;
  }

  /** The lengths that remain when one block is taken from a segment of at least two. */
  SegmentLengths minusOne() {
    return new SegmentLengths(((classes & ~ONE.classes) >> 1) | (has(LAST - 1) ? 1 << LAST : 0));
  }

  private int allIfAny(int group) {
    return (classes & group) != 0 ? group : 0;
  }

  private boolean has(int length) {
    return (classes & (1 << length)) != 0;
  }
}
