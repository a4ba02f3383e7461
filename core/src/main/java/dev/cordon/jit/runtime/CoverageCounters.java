package dev.cordon.jit.runtime;

import java.util.Arrays;

/**
 * The coverage counters. Compiled code counts in 32 bits, which takes one instruction; after a run
 * the counts of the functions that it entered are collected into bytes. Their sums also show which
 * functions are hot.
 */
public final class CoverageCounters {
  public static final int CAPACITY = 1 << 20;

  private static final RawMemory RAW = RawMemory.RAW;
  private static final int MOST = 255;

  private final long cells;
  private final long hotAfter;
  private final byte[] collected = new byte[CAPACITY];

  /** One at the first counter of each hot function. */
  private final byte[] hot = new byte[CAPACITY];

  /** For each function, its first counter and the one after its last. */
  private int[] ranges = new int[0];

  /** For each function, how many more edges it must take to become hot. */
  private long[] edgesUntilHot = new long[0];

  private int functions;

  CoverageCounters(Arena arena, long hotAfter) {
    cells = arena.base + Arena.COUNTERS;
    this.hotAfter = hotAfter;
  }

  /** Starts to collect the counters of a function; the first one counts its entries. */
  public void watch(int first, int count) {
    if (first >= CAPACITY) {
      return;
    }
    int end = Math.min(first + count, CAPACITY);
    RAW.setMemory(cell(first), cell(end) - cell(first), (byte) 0);
    if (functions == edgesUntilHot.length) {
      edgesUntilHot = Arrays.copyOf(edgesUntilHot, 2 * functions + 1);
      ranges = Arrays.copyOf(ranges, 2 * edgesUntilHot.length);
    }
    ranges[2 * functions] = first;
    ranges[2 * functions + 1] = end;
    edgesUntilHot[functions++] = hotAfter * count;
    hot[first] = (byte) (hotAfter == 0 ? 1 : 0);
  }

  /** One or zero, for the function whose entries this counter counts. */
  public int isHot(int first) {
    return hot[first];
  }

  public byte[] collected() {
    return collected;
  }

  /** Gives the sum of the counts. */
  long collect() {
    long total = 0;
    for (int function = 0; function < functions; function++) {
      int first = ranges[2 * function];
      if (RAW.getInt(cell(first)) != 0) {
        long taken = collect(first, ranges[2 * function + 1]);
        total += taken;
        edgesUntilHot[function] -= taken;
        if (edgesUntilHot[function] < 0) {
          hot[first] = 1;
        }
      }
    }
    return total;
  }

  /** Most of a large function does not run, so four counters are tested at once. */
  private long collect(int first, int end) {
    long total = 0;
    int edge = first;
    for (; edge + 4 <= end; edge += 4) {
      long low = RAW.getLong(cell(edge));
      long high = RAW.getLong(cell(edge + 2));
      if ((low | high) != 0) {
        RAW.putLong(cell(edge), 0);
        RAW.putLong(cell(edge + 2), 0);
        total += add(edge, (int) low) + add(edge + 1, (int) (low >>> Integer.SIZE));
        total += add(edge + 2, (int) high) + add(edge + 3, (int) (high >>> Integer.SIZE));
      }
    }
    for (; edge < end; edge++) {
      total += add(edge, RAW.getInt(cell(edge)));
      RAW.putInt(cell(edge), 0);
    }
    return total;
  }

  private long add(int edge, int count) {
    collected[edge] = (byte) Math.min(Byte.toUnsignedInt(collected[edge]) + count, MOST);
    return count;
  }

  private long cell(int counter) {
    return cells + (long) Integer.BYTES * counter;
  }
}
