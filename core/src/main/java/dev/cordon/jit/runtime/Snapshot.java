package dev.cordon.jit.runtime;

/**
 * The bytes that every run starts with: the globals, the first part of the heap and the outermost
 * frame. Only the cards that a run marked are copied back.
 */
final class Snapshot {
  /** Does something with a range of addresses. */
  interface RangeAction {
    void accept(long address, long length);
  }

  private static final long CARD = 1 << Arena.CARD_BITS;

  private final Arena arena;
  private final HeapAllocator space;
  private final RangeAction keeping =
      (address, length) -> {
        keep(address, length);
        clean(address);
      };
  private final RangeAction resetting =
      (address, length) -> {
        reset(address, length);
        clean(address);
      };
  private long frameBytes;

  Snapshot(Arena arena, HeapAllocator space) {
    this.arena = arena;
    this.space = space;
  }

  void save(long outermostFrameBytes) {
    frameBytes = outermostFrameBytes;
    long oldTop = space.savedTop();
    space.save();
    keep(oldTop, space.savedTop() - oldTop);
    keep(Arena.STACK_START, frameBytes);
    forEachWritten(keeping);
  }

  void restore() {
    space.restore();
    reset(Arena.STACK_START, frameBytes);
    forEachWritten(resetting);
  }

  /** Whether this run has changed a byte from {@code start} up to {@code end}. */
  boolean differs(long start, long end) {
    for (long at = start; at < end; at++) {
      if (arena.number(at, 1) != arena.number(arena.pristine + at, 1)) {
        return true;
      }
    }
    return false;
  }

  boolean isGlobal(long address) {
    return address >= space.globalsStart();
  }

  /** Takes present contents into the snapshot. */
  void keep(long address, long length) {
    arena.move(arena.base + arena.pristine + address, arena.base + address, length);
  }

  /** Visits the parts of the heap and the globals in the snapshot that may have changed. */
  void forEachWritten(RangeAction action) {
    forEachWritten(arena.stackEnd, space.savedTop(), action);
    forEachWritten(space.globalsStart(), arena.size, action);
  }

  private void forEachWritten(long start, long end, RangeAction action) {
    int last = (int) ((end + CARD - 1) >> Arena.CARD_BITS);
    for (int card = (int) (start >> Arena.CARD_BITS); card < last; card++) {
      long marks = arena.number(Arena.CARDS + card, Long.BYTES);
      if (marks == 0) {
        card += Long.BYTES - 1;
      } else if ((marks & 0xff) != 0) {
        long from = Math.max(start, card * CARD);
        action.accept(from, Math.min(end, (card + 1) * CARD + Arena.CARD_OVERHANG) - from);
      }
    }
  }

  private void reset(long address, long length) {
    arena.move(arena.base + address, arena.base + arena.pristine + address, length);
  }

  private void clean(long address) {
    RawMemory.RAW.putByte(arena.base + Arena.CARDS + (address >> Arena.CARD_BITS), (byte) 0);
  }
}
