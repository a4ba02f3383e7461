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
  private final Arena arena;
  private final ObjectTable table;
  private final PointerFormat format;
  private final HeapAllocator space;
  private final Snapshot snapshot;
  private final RunState run;
  private final Snapshot.RangeAction scanning = this::scan;
  private final Snapshot.RangeAction comparing = this::compareWithSnapshot;
  private final BitSet reached = new BitSet();
  private int[] unscanned = new int[64];
  private int unscannedCount;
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
      if (unscannedCount == unscanned.length) {
        unscanned = Arrays.copyOf(unscanned, 2 * unscannedCount);
      }
      unscanned[unscannedCount++] = id;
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
    unscannedCount = 0;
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
        scanObject(id);
      }
    }
    while (unscannedCount > 0) {
      int id = unscanned[--unscannedCount];
      if (id >= first) {
        scanObject(id);
      }
    }
    return first;
  }

  private boolean suspectUnreached(int first, Property property) {
    for (int id = table.ids.used() - 1; id >= first; id--) {
      if (table.kind(id) == ObjectTable.HEAP && table.isLive(id) && !reached.get(id)) {
        run.site = table.note(id);
        RunAbort _ = run.suspect(property, 0);
        return true;
      }
    }
    return false;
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
