package dev.cordon.jit.runtime;

import dev.cordon.jit.RunEnding;
import dev.cordon.property.Property;
import java.util.Arrays;
import java.util.BitSet;

/**
 * Looks for lost blocks when a run has ended. Any aligned word that points near a block holds it. A
 * block from this run can only be held by what this run wrote, so the rest of the snapshot is
 * searched only if the run may have let go of an older block.
 */
public final class LeakDetector {
  private static final int SMALL_BLOCK = 1024;

  private static final class IdStack {
    int[] ids = new int[64];
    int count;

    void push(int id) {
      if (count == ids.length) {
        ids = Arrays.copyOf(ids, 2 * count);
      }
      ids[count++] = id;
    }
  }

  private final Arena arena;
  private final ObjectTable table;
  private final PointerFormat format;
  private final HeapAllocator space;
  private final Snapshot snapshot;
  private final RunState run;
  private final Snapshot.RangeAction scanning = this::scan;
  private final Snapshot.RangeAction comparing = this::compareWithSnapshot;
  private final BitSet reached = new BitSet();

  /** What is still to be scanned. Large objects mostly hold no pointers, and are seldom needed. */
  private final IdStack small = new IdStack();

  private final IdStack large = new IdStack();
  private boolean olderAtRisk;

  /** Whether a search of everything has shown that the snapshot itself has lost nothing. */
  private boolean snapshotCleared;

  LeakDetector(
      Arena arena, ObjectTable table, HeapAllocator space, Snapshot snapshot, RunState run) {
    this.arena = arena;
    this.table = table;
    this.space = space;
    this.snapshot = snapshot;
    this.run = run;
    format = table.format;
  }

  /** Tells of a value that a variable held when the program ended. */
  public void hold(long value) {
    int id = blockOf(value);
    if (id != 0 && !reached.get(id)) {
      reached.set(id);
      (table.size(id) > SMALL_BLOCK ? large : small).push(id);
    }
  }

  /** Tells of bytes that were in scope when the program ended. */
  public void scan(long address, long length) {
    int word = format.bytes();
    for (long at = address; at + word <= address + length; at += word) {
      long value = arena.number(at, word);
      if (value >= format.lowest() && arena.isInitialised(at, word)) {
        hold(value);
      }
    }
  }

  void restore() {
    reached.clear();
    small.count = 0;
    large.count = 0;
  }

  void judge() {
    if (run.checks(Property.VALID_MEMTRACK)) {
      if (suspectUnreached(search(), Property.VALID_MEMTRACK)) {
        return;
      }
      snapshotCleared = true;
    }
    if (run.checks(Property.VALID_MEMCLEANUP) && run.ending() == RunEnding.OK) {
      reached.clear();
      suspectUnreached(format.spareIds(), Property.VALID_MEMCLEANUP);
    }
  }

  /** Marks what is reachable, and gives the first id that the marks can be trusted for. */
  private int search() {
    olderAtRisk = !snapshotCleared;
    snapshot.forEachWritten(comparing);
    int first = olderAtRisk || table.isSnapshotChanged() ? format.spareIds() : table.ids.floor();
    if (first == format.spareIds()) {
      scan(space.globalsStart(), arena.size - space.globalsStart());
    } else {
      snapshot.forEachWritten(scanning);
    }
    for (int id = first; id < table.ids.used(); id++) {
      if (table.kind(id) == ObjectTable.AUXILIARY && table.isLive(id)) {
        (table.size(id) > SMALL_BLOCK ? large : small).push(id);
      }
    }
    int unreached = table.ids.used() - 1;
    while (small.count > 0
        || (large.count > 0 && (unreached = lastUnreached(unreached, first)) >= first)) {
      IdStack next = small.count > 0 ? small : large;
      int id = next.ids[--next.count];
      if (id >= first) {
        scanObject(id);
      }
    }
    return first;
  }

  /**
   * The last live block up to {@code last} that has not been reached, or an id before the first.
   */
  private int lastUnreached(int last, int first) {
    int id = last;
    while (id >= first
        && !(table.kind(id) == ObjectTable.HEAP && table.isLive(id) && !reached.get(id))) {
      id--;
    }
    return id;
  }

  private boolean suspectUnreached(int first, Property property) {
    int id = lastUnreached(table.ids.used() - 1, first);
    if (id >= first) {
      run.site = table.note(id);
      RunAbort _ = run.suspect(property, 0);
    }
    return id >= first;
  }

  private void scanObject(int id) {
    scan(table.address(table.start(id)), table.size(id));
  }

  private void compareWithSnapshot(long address, long length) {
    int word = format.bytes();
    for (long at = address; at + word <= address + length; at += word) {
      long before = arena.number(arena.pristine + at, word);
      olderAtRisk |= before != arena.number(at, word) && blockOf(before) != 0;
    }
  }

  /** The live heap block that a value points to, or zero. */
  private int blockOf(long value) {
    long pointer = format.withoutTag(value);
    if (table.ids.isUntouched(format.page(pointer))) {
      return 0;
    }
    int id = table.root(table.id(pointer));
    return table.kind(id) == ObjectTable.HEAP && table.isLive(id) && table.isNear(pointer) ? id : 0;
  }
}
