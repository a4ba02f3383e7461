package dev.cordon.jit.runtime;

import dev.cordon.ir.Primitive;
import dev.cordon.property.Doubt;
import dev.cordon.property.Property;
import dev.cordon.property.Specification;
import java.nio.charset.StandardCharsets;

/**
 * The primitives that read memory, with their checks, and the slow path of a failed inline check.
 */
public final class AccessChecks {
  /** Tells this fault from those of {@link #invalid} at the same site. */
  private static final int OVERLAP = 3;

  private static final long SIZE_MAX_OF_32_BITS = 0xffff_ffffL;

  private final boolean checksOverlap;
  private final Arena arena;
  private final ObjectTable table;
  private final PointerFormat format;
  private final RunState run;

  /** Labels that lie in constants, by a hash of their pointer. */
  private final String[] labels = new String[1024];

  private final long[] labelPointers = new long[labels.length];

  AccessChecks(Arena arena, ObjectTable table, RunState run, Specification.Rules rules) {
    checksOverlap = rules == Specification.Rules.STRICT;
    this.arena = arena;
    this.table = table;
    this.run = run;
    format = table.format;
  }

  /** What a failed access through a pointer, or one derived from it, amounts to. */
  public RunAbort invalid(long pointer, int site) {
    run.reach(site);
    int id = table.id(pointer);
    if (table.kind(id) == ObjectTable.MISSING && table.isNear(pointer)) {
      return run.giveUp(Doubt.Reason.UNSUPPORTED, "a variable that has no definition here");
    }
    int circumstance = id == 0 ? 0 : table.isLive(id) || !table.isNear(pointer) ? 1 : 2;
    return run.suspect(Property.VALID_DEREF, circumstance);
  }

  /** Checks a read at a distance from an anchor, which must still have its object's id. */
  public void read(long anchor, long distance, long size, int site) {
    int id = table.id(anchor);
    long pointer = anchor + distance;
    if (pointer < table.word(id, ObjectTable.START)
        || pointer > table.word(id, ObjectTable.READ_END) - size
        || distance != (int) distance) {
      throw invalid(anchor, site);
    }
  }

  /** The same for a write, whose cards it marks. */
  public void write(long anchor, long distance, long size, int site) {
    read(anchor, distance, size, site);
    if (table.word(table.id(anchor), ObjectTable.WRITE_END) == 0) {
      throw invalid(anchor, site);
    }
    arena.markWritten(table.address(anchor + distance), size);
  }

  /**
   * Checks a read through a paged pointer, and gives its address. Arithmetic can take an anchor off
   * its object's pages and the distance can bring it back, so one that is near no object leaves the
   * decision to the place that is read.
   */
  public long translateRead(long anchor, long distance, long size, int site) {
    long pointer = format.withoutTag(anchor + distance);
    long origin = isAstray(anchor) ? pointer : anchor;
    read(origin, pointer - origin, size, site);
    return table.address(pointer);
  }

  /** The same for a write. */
  public long translateWrite(long anchor, long distance, long size, int site) {
    long pointer = format.withoutTag(anchor + distance);
    long origin = isAstray(anchor) ? pointer : anchor;
    write(origin, pointer - origin, size, site);
    return table.address(pointer);
  }

  public void checkAccess(long pointer, long size, int access) {
    if (access == Primitive.Access.READ.code()) {
      check(pointer, size);
    } else {
      writable(pointer, size);
    }
  }

  public void checkApart(long target, long targetSize, long source, long sourceSize, int allowed) {
    long distance = table.address(target) - table.address(source);
    if (distance < sourceSize
        && -distance < targetSize
        && targetSize != 0
        && sourceSize != 0
        && checksOverlap
        && (distance != 0 || allowed == Primitive.Overlap.DISJOINT.code())) {
      throw run.suspect(Property.VALID_DEREF, OVERLAP);
    }
  }

  /** Only writes to the whole of a library object are refused here; the rest is left to replays. */
  public int protect(long pointer, long size, int protection) {
    int id = table.root(table.id(pointer));
    boolean isWhole = size == -1 || size == SIZE_MAX_OF_32_BITS;
    if (!table.isLive(id) || (!isWhole && (size < 0 || size > room(pointer)))) {
      return 0;
    }
    if (table.kind(id) == ObjectTable.AUXILIARY) {
      if (protection == Primitive.Protection.READ_WRITE.code()) {
        table.allowWrites(id);
      } else if (isWhole) {
        table.forbidWrites(id);
      }
    }
    return 1;
  }

  public void observeBytes(long pointer, long size) {
    readable(pointer, size);
  }

  /** How many bytes can be read from a pointer on. */
  long room(long pointer) {
    int id = table.id(pointer);
    return pointer < table.word(id, ObjectTable.START)
        ? 0
        : Math.max(0, table.word(id, ObjectTable.READ_END) - pointer);
  }

  /** The address of bytes that must be readable and initialised. */
  long readable(long pointer, long size) {
    long address = check(pointer, size);
    run.spend(size / 32);
    if (!arena.isInitialised(address, size)) {
      throw run.uninitialised(RunState.LIBRARY_SITE);
    }
    return address;
  }

  long writable(long pointer, long size) {
    if (size != 0 && table.word(table.id(pointer), ObjectTable.WRITE_END) == 0) {
      throw invalid(pointer, RunState.LIBRARY_SITE);
    }
    return check(pointer, size);
  }

  byte[] bytes(long pointer, long size) {
    long address = readable(pointer, size);
    byte[] bytes = new byte[(int) size];
    arena.get(address, bytes, bytes.length);
    return bytes;
  }

  /** The interned string that a pointer points to. */
  String label(long pointer) {
    int hash = (int) ((pointer * 0x9e3779b97f4a7c15L) >>> 54);
    if (pointer != 0 && labelPointers[hash] == pointer) {
      return labels[hash];
    }
    long length = 0;
    while (arena.number(readable(pointer + length, 1), 1) != 0) {
      length++;
    }
    byte[] bytes = bytes(pointer, length);
    String label = new String(bytes, StandardCharsets.UTF_8).intern();
    int id = table.id(pointer);
    if (table.kind(id) == ObjectTable.GLOBAL && table.word(id, ObjectTable.WRITE_END) == 0) {
      labelPointers[hash] = pointer;
      labels[hash] = label;
    }
    return label;
  }

  private boolean isAstray(long anchor) {
    return format.page(anchor) != 0 && !table.isNear(anchor);
  }

  private long check(long pointer, long size) {
    if (size < 0 || size > room(pointer)) {
      throw invalid(pointer, RunState.LIBRARY_SITE);
    }
    return table.address(pointer);
  }
}
