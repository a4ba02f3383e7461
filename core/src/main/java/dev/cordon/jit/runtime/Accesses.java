package dev.cordon.jit.runtime;

import dev.cordon.property.Doubt;
import dev.cordon.property.Property;
import java.nio.charset.StandardCharsets;

/** The primitives that read memory, with their checks, and the judge of a failed inline check. */
public final class Accesses {
  private final Arena arena;
  private final ObjectTable table;
  private final PointerFormat format;
  private final Run run;

  /** Labels that lie in constants, by a hash of their pointer. */
  private final String[] labels = new String[1024];

  private final long[] labelPointers = new long[labels.length];

  Accesses(Arena arena, ObjectTable table, Run run) {
    this.arena = arena;
    this.table = table;
    this.run = run;
    format = table.format;
  }

  /** What a failed access through a pointer, or one derived from it, amounts to. */
  public Stop invalid(long pointer, int site) {
    run.reach(site);
    int id = format.id(pointer);
    if (table.kind(id) == ObjectTable.MISSING && table.isNear(pointer)) {
      return run.giveUp(Doubt.Reason.UNSUPPORTED, "a variable that has no definition here");
    }
    int circumstance = id == 0 ? 0 : table.isLive(id) || !table.isNear(pointer) ? 1 : 2;
    return run.suspect(Property.VALID_DEREF, circumstance);
  }

  public void checkAccess(long pointer, long size, int access) {
    check(pointer, size, access == 0 ? ObjectTable.READ_END : ObjectTable.WRITE_END);
  }

  public void observeBytes(long pointer, long size) {
    readable(pointer, size);
  }

  public long stringLength(long text, int unit, long limit) {
    long room = room(text) / unit;
    long most = limit >= 0 && limit < room ? limit : room;
    long address = format.address(text);
    long length = 0;
    while (length < most && arena.number(address + length * unit, unit) != 0) {
      length++;
    }
    readable(text, (length == limit ? length : length + 1) * unit);
    return length;
  }

  /** How many bytes can be read from a pointer on. */
  long room(long pointer) {
    int id = format.id(pointer);
    return pointer < table.word(id, ObjectTable.START)
        ? 0
        : Math.max(0, table.word(id, ObjectTable.READ_END) - pointer);
  }

  /** The address of bytes that must be readable and initialised. */
  long readable(long pointer, long size) {
    long address = check(pointer, size, ObjectTable.READ_END);
    run.spend(size / 32);
    if (!arena.isInitialised(address, size)) {
      throw run.uninitialised(Run.LIBRARY_SITE);
    }
    return address;
  }

  long writable(long pointer, long size) {
    return check(pointer, size, ObjectTable.WRITE_END);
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
    byte[] bytes = bytes(pointer, stringLength(pointer, 1, -1));
    String label = new String(bytes, StandardCharsets.UTF_8).intern();
    int id = format.id(pointer);
    if (table.kind(id) == ObjectTable.GLOBAL && table.word(id, ObjectTable.WRITE_END) == 0) {
      labelPointers[hash] = pointer;
      labels[hash] = label;
    }
    return label;
  }

  private long check(long pointer, long size, int end) {
    int id = format.id(pointer);
    if (size != 0
        && (size < 0
            || pointer < table.word(id, ObjectTable.START)
            || pointer > table.word(id, end) - size)) {
      throw invalid(pointer, Run.LIBRARY_SITE);
    }
    return format.address(pointer);
  }
}
