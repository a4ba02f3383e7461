package dev.cordon.proof;

/** The lengths that a gap may have, as a set of: one, two, odd from three, even from four. */
record Lengths(int classes) {
  static final Lengths NONE = new Lengths(0);
  static final Lengths ONE = new Lengths(1 << 1);
  static final Lengths ANY = new Lengths(0b11110);

  Lengths union(Lengths other) {
    return new Lengths(classes | other.classes);
  }

  Lengths plus(Lengths other) {
    int sums = 0;
    for (int mine = 1; mine <= 4; mine++) {
      for (int theirs = 1; theirs <= 4; theirs++) {
        int sum = mine + theirs;
        sums |= has(mine) && other.has(theirs) ? 1 << (sum <= 4 ? sum : 4 - sum % 2) : 0;
      }
    }
    return new Lengths(sums);
  }

  boolean mayBeOne() {
    return has(1);
  }

  boolean mayBeMore() {
    return (classes & ~ONE.classes) != 0;
  }

  /** What is left when a block is taken from more than one. */
  Lengths minusOne() {
    return new Lengths(((classes & ~ONE.classes) >> 1) | (has(3) ? 1 << 4 : 0));
  }

  private boolean has(int length) {
    return (classes & (1 << length)) != 0;
  }
}
