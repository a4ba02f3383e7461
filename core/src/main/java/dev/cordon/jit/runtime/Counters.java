package dev.cordon.jit.runtime;

import java.util.Arrays;
import java.util.BitSet;

/**
 * The coverage counters. Compiled code counts in 32 bits, which takes one instruction; after a run
 * the counts of the functions that it entered are collected into bytes.
 */
public final class Counters {
  public static final int CAPACITY = 1 << 20;

  private static final RawMemory RAW = RawMemory.RAW;
  private static final int MOST = 255;

  private final long cells;
  private final byte[] collected = new byte[CAPACITY];
  private final BitSet watched = new BitSet();

  /** For each function, its first counter and the one after its last. */
  private int[] ranges = new int[0];

  private int rangesEnd;

  Counters(Arena arena) {
    cells = arena.base + Arena.COUNTERS;
  }

  /** Starts to collect the counters of a function; the first one counts its entries. */
  public void watch(int first, int count) {
    if (first < CAPACITY && !watched.get(first)) {
      watched.set(first);
      int end = Math.min(first + count, CAPACITY);
      RAW.setMemory(cell(first), cell(end) - cell(first), (byte) 0);
      if (rangesEnd == ranges.length) {
        ranges = Arrays.copyOf(ranges, 2 * rangesEnd + 2);
      }
      ranges[rangesEnd++] = first;
      ranges[rangesEnd++] = end;
    }
  }

  public byte[] collected() {
    return collected;
  }

  /** Gives the sum of the counts. */
  long collect() {
    long total = 0;
    for (int range = 0; range < rangesEnd; range += 2) {
      if (RAW.getInt(cell(ranges[range])) != 0) {
        for (int edge = ranges[range], end = ranges[range + 1]; edge < end; edge++) {
          int count = RAW.getInt(cell(edge));
          int sum = Byte.toUnsignedInt(collected[edge]) + count;
          total += count;
          collected[edge] = (byte) Math.min(sum, MOST);
          RAW.putInt(cell(edge), 0);
        }
      }
    }
    return total;
  }

  private long cell(int counter) {
    return cells + (long) Integer.BYTES * counter;
  }
}
