package dev.cordon.jit.runtime;

/**
 * The primitives that search and compare. Each finds its answer among the bytes that may be read,
 * and then checks all that the answer depends on.
 */
public final class ScanPrimitives {
  private static final long LOW_BITS = 0x0101010101010101L;
  private static final long HIGH_BITS = 0x8080808080808080L;

  private final Arena arena;
  private final ObjectTable table;
  private final AccessChecks accesses;

  ScanPrimitives(Arena arena, ObjectTable table, AccessChecks accesses) {
    this.arena = arena;
    this.table = table;
    this.accesses = accesses;
  }

  public long stringLength(long text, int unit, long limit) {
    return find(text, unit, limit, 0, 0);
  }

  public long find(long start, int unit, long limit, long first, long second) {
    long most = readableUnits(start, unit, limit);
    long address = table.address(start);
    long index = 0;
    while (unit == 1 && index < most) {
      long word = arena.bytes(address + index, Long.BYTES);
      long hits = zeroBytes(word ^ (first * LOW_BITS)) | zeroBytes(word ^ (second * LOW_BITS));
      index = Math.min(most, index + Long.numberOfTrailingZeros(hits) / Byte.SIZE);
      if (hits != 0) {
        break;
      }
    }
    for (; index < most; index++) {
      long value = arena.number(address + index * unit, unit);
      if (value == first || value == second) {
        break;
      }
    }
    accesses.readable(start, (index == limit ? index : index + 1) * unit);
    return index;
  }

  public int compare(long left, long right, int unit, long limit, int content) {
    long most = Math.min(readableUnits(left, unit, limit), readableUnits(right, unit, limit));
    long index = 0;
    int a = 0;
    int b = 0;
    for (; index < most; index++) {
      a = (int) arena.number(table.address(left) + index * unit, unit);
      b = (int) arena.number(table.address(right) + index * unit, unit);
      if (a != b || (a == 0 && content == InputReader.TEXT)) {
        break;
      }
    }
    long seen = (index == limit ? index : index + 1) * unit;
    accesses.readable(left, seen);
    accesses.readable(right, seen);
    return unit == Integer.BYTES ? Integer.compare(a, b) : a - b;
  }

  private long readableUnits(long pointer, int unit, long limit) {
    long room = accesses.room(pointer) >> Integer.numberOfTrailingZeros(unit);
    return limit >= 0 && limit < room ? limit : room;
  }

  /** The lowest set bit of the result lies in the first byte that is zero. */
  private static long zeroBytes(long word) {
    return (word - LOW_BITS) & ~word & HIGH_BITS;
  }
}
