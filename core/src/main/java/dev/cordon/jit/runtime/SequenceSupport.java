package dev.cordon.jit.runtime;

import dev.cordon.ir.Primitive.Pointers;

/** The primitives with which a driver looks at the state between two calls. */
public final class SequenceSupport {
  private final Arena arena;
  private final ObjectTable table;
  private final Snapshot snapshot;
  private final Snapshot.RangeAction comparing;
  private boolean hasChanged;

  SequenceSupport(Arena arena, ObjectTable table, Snapshot snapshot, GlobalPlacement globals) {
    this.comparing =
        (address, length) ->
            hasChanged =
                hasChanged || !snapshot.isGlobal(address) || globals.hasChanged(address, length);
    this.arena = arena;
    this.table = table;
    this.snapshot = snapshot;
  }

  /** A block that is older than the run counts as the program's. */
  public int hasState() {
    hasChanged = false;
    snapshot.forEachWritten(comparing);
    return hasChanged ? 1 : 0;
  }

  /** Any aligned word that points near an object counts as a pointer. */
  public int inspect(long start, long size) {
    if (!table.isLive(table.id(start))) {
      return Pointers.DANGLING_POINTERS.code();
    }
    Pointers answer = Pointers.NO_POINTERS;
    PointerFormat format = table.format;
    int word = format.bytes();
    long first = table.address(start);
    for (long at = first; at + word <= first + size; at += word) {
      long value = arena.number(at, word);
      if (value < format.lowest() || !arena.isInitialised(at, word)) {
        continue;
      }
      long pointer = format.withoutTag(value);
      if (!table.ids.isUntouched(format.page(pointer)) && table.isNear(pointer)) {
        if (!table.isLive(table.id(pointer))) {
          return Pointers.DANGLING_POINTERS.code();
        }
        answer = Pointers.LIVE_POINTERS;
      }
    }
    return answer.code();
  }
}
