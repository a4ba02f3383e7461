package dev.cordon.fuzz.coverage;

import java.util.Arrays;

/** Remembers the features that one worker has met, so that it seldom has to ask the corpus. */
public final class SeenFeatures {
  private static final long LOW_BITS = 0x7f7f7f7f7f7f7f7fL;

  private long[] seen = new long[0];

  /** Whether the run had a feature that no earlier one had. */
  public boolean addFeatures(RunFeatures run) {
    long unseen = 0;
    for (int index = makeRoom(run) - 1; index >= 0; index--) {
      long counts = run.counts(index);
      if (counts != 0) {
        unseen |= add(index, run.classify(counts));
      }
    }
    return unseen != 0;
  }

  /** Whether the run took an edge that no earlier one took. */
  public boolean addEdges(RunFeatures run) {
    long unseen = 0;
    for (int index = makeRoom(run) - 1; index >= 0; index--) {
      long counts = run.counts(index);
      long topBitOfEachTaken = (((counts & LOW_BITS) + LOW_BITS) | counts) & ~LOW_BITS;
      unseen |= add(index, topBitOfEachTaken);
    }
    return unseen != 0;
  }

  private long add(int index, long bits) {
    long unseen = bits & ~seen[index];
    seen[index] |= bits;
    return unseen;
  }

  private int makeRoom(RunFeatures run) {
    int words = run.wordCount();
    if (words > seen.length) {
      seen = Arrays.copyOf(seen, 2 * words);
    }
    return words;
  }
}
