package dev.cordon.term;

import java.util.Arrays;

/**
 * A set of inputs that holds at least those that a term reads. Inputs are numbered source by
 * source, and the set is a few runs of numbers, so a whole string costs as little as one byte.
 */
public final class InputSupport {
  public static final InputSupport NONE = new InputSupport(new long[0]);

  private static final int INDEX_BITS = 32;
  private static final int MOST_RUNS = 32;

  /** Ascending pairs of a first number and the one after the last; no two runs touch. */
  private final long[] runs;

  private InputSupport(long[] runs) {
    this.runs = runs;
  }

  /** Every element of a source that the index may select. */
  static InputSupport of(int sourceNumber, Term index) {
    long base = (long) sourceNumber << INDEX_BITS;
    long last = Bits.mask(INDEX_BITS);
    ValueRange range = index.range();
    return new InputSupport(
        new long[] {base + Bits.min(range.low(), last), base + Bits.min(range.high(), last) + 1});
  }

  public boolean overlaps(InputSupport other) {
    int i = 0;
    int j = 0;
    while (i < runs.length && j < other.runs.length) {
      if (runs[i + 1] <= other.runs[j]) {
        i += 2;
      } else if (other.runs[j + 1] <= runs[i]) {
        j += 2;
      } else {
        return true;
      }
    }
    return false;
  }

  public boolean includes(InputSupport other) {
    int i = 0;
    for (int j = 0; j < other.runs.length; j += 2) {
      while (i < runs.length && runs[i + 1] < other.runs[j + 1]) {
        i += 2;
      }
      if (i == runs.length || runs[i] > other.runs[j]) {
        return false;
      }
    }
    return true;
  }

  public InputSupport union(InputSupport other) {
    if (includes(other)) {
      return this;
    }
    if (other.includes(this)) {
      return other;
    }
    long[] merged = new long[runs.length + other.runs.length];
    int length = 0;
    int i = 0;
    int j = 0;
    while (i < runs.length || j < other.runs.length) {
      boolean mine = j == other.runs.length || (i < runs.length && runs[i] < other.runs[j]);
      long start = mine ? runs[i++] : other.runs[j++];
      long end = mine ? runs[i++] : other.runs[j++];
      if (length > 0 && start <= merged[length - 1]) {
        merged[length - 1] = Math.max(merged[length - 1], end);
      } else {
        merged[length++] = start;
        merged[length++] = end;
      }
    }
    for (; length > 2 * MOST_RUNS; length -= 2) {
      closeSmallestGap(merged, length);
    }
    return new InputSupport(Arrays.copyOf(merged, length));
  }

  private static void closeSmallestGap(long[] runs, int length) {
    int best = 1;
    for (int end = 3; end + 1 < length; end += 2) {
      if (runs[end + 1] - runs[end] < runs[best + 1] - runs[best]) {
        best = end;
      }
    }
    System.arraycopy(runs, best + 2, runs, best, length - best - 2);
  }
}
