package dev.cordon.jit.runtime;

import java.util.Arrays;

/**
 * Hands out the memory between the stack and the globals. A freed address can be used again at
 * once, while it is still in the cache, because a dangling pointer is known by its id.
 */
final class HeapAllocator {
  static final int ALIGNMENT = 16;

  /** Sizes up to this have a class for every 16 bytes, larger ones four for each power of two. */
  private static final int SMALL = 512;

  private static final int CLASSES = 128;

  private final Arena arena;
  private final RunState run;
  private final long limit;

  /** For each class, the first free chunk; a free chunk starts with the address of the next. */
  private final int[] freeLists = new int[CLASSES];

  private int classesUsed;
  private long top;
  private long savedTop;
  private long globalsStart;

  HeapAllocator(Arena arena, RunState run, long heapBytes) {
    this.arena = arena;
    this.run = run;
    limit = arena.stackEnd + Math.min(heapBytes, arena.size);
    top = arena.stackEnd;
    savedTop = top;
    globalsStart = arena.size - ALIGNMENT;
  }

  long take(long size, int alignment) {
    if (size < 0 || size > arena.size) {
      throw exhausted();
    }
    long rounded = round(size);
    int sizeClass = classOf(rounded);
    long address = freeLists[sizeClass];
    if (address != 0 && (address & (alignment - 1)) == 0) {
      freeLists[sizeClass] = RawMemory.RAW.getInt(arena.base + address);
      return address;
    }
    address = (top + alignment - 1) & -alignment;
    if (address + rounded > Math.min(limit, globalsStart)) {
      throw exhausted();
    }
    top = address + rounded;
    return address;
  }

  void giveBack(long address, long size) {
    if (address >= savedTop) {
      int sizeClass = classOf(round(size));
      RawMemory.RAW.putInt(arena.base + address, freeLists[sizeClass]);
      freeLists[sizeClass] = (int) address;
      classesUsed = Math.max(classesUsed, sizeClass + 1);
    }
  }

  long takeForGlobal(long size, int alignment) {
    long address = (globalsStart - Math.max(size, 1)) & -Math.max(alignment, ALIGNMENT);
    if (size < 0 || address < top) {
      throw exhausted();
    }
    globalsStart = address;
    return address;
  }

  long globalsStart() {
    return globalsStart;
  }

  /** The end of the part of the heap that belongs to the snapshot. */
  long savedTop() {
    return savedTop;
  }

  /** Later blocks start on a card of their own, so that writing them dirties nothing older. */
  void save() {
    if (top != savedTop) {
      long card = 1 << Arena.CARD_BITS;
      savedTop = Math.min((top + card - 1) & -card, globalsStart);
    }
    restore();
  }

  void restore() {
    top = savedTop;
    Arrays.fill(freeLists, 0, classesUsed, 0);
    classesUsed = 0;
  }

  private RunAbort exhausted() {
    return run.exhausted("more memory than the fuzzer allows");
  }

  private static long round(long size) {
    long step = size <= SMALL ? ALIGNMENT : Long.highestOneBit(size - 1) / 4;
    return (Math.max(size, 1) + step - 1) & -step;
  }

  private static int classOf(long rounded) {
    if (rounded <= SMALL) {
      return (int) rounded / ALIGNMENT;
    }
    int power = Long.SIZE - 1 - Long.numberOfLeadingZeros(rounded - 1);
    return 4 * power - 8 + (int) (rounded >> (power - 2));
  }
}
