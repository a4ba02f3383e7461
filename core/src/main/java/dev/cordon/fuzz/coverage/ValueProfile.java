package dev.cordon.fuzz.coverage;

import dev.cordon.jit.ComparisonListener;
import java.util.Arrays;

/**
 * How near each comparison has come to being equal: from below, from above, and in the number of
 * bits that differ. A run that comes nearer is worth going on from, though it takes no new edge.
 */
public final class ValueProfile implements ComparisonListener {
  private static final int MEASURES = 3;

  /** Beyond this, distances count only by their magnitude. */
  private static final int EXACT = 256;

  /** For each site and measure, one more than the least so far; zero for none. */
  private int[] least = new int[0];

  private boolean hasImproved;

  /** Whether any comparison has come nearer since the last call. */
  public boolean takeImprovement() {
    boolean improved = hasImproved;
    hasImproved = false;
    return improved;
  }

  @Override
  public void numbers(int site, int bits, long left, long right) {
    long difference = (left - right) << -bits >> -bits;
    long distance = Math.abs(Math.max(difference, -Long.MAX_VALUE));
    int rank =
        (int)
            (distance < EXACT ? distance : EXACT + Long.SIZE - Long.numberOfLeadingZeros(distance));
    note(MEASURES * site + (difference < 0 ? 0 : 1), rank);
    note(MEASURES * site + 2, Long.bitCount(left ^ right));
  }

  /** Strings are solved by substitution. */
  @Override
  public void bytes(int site, byte[] left, int leftLength, byte[] right, int rightLength) {}

  private void note(int index, int rank) {
    if (index >= least.length) {
      least = Arrays.copyOf(least, 2 * index + MEASURES);
    }
    if (least[index] == 0 || rank + 1 < least[index]) {
      least[index] = rank + 1;
      hasImproved = true;
    }
  }
}
