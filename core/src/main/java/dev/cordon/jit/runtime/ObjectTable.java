package dev.cordon.jit.runtime;

/**
 * The bounds and the life of every object, and of every array member that a stored pointer is
 * bounded by. An access is valid if it lies between two words of its pointer's entry; those are
 * whole pointers, so a stray bit anywhere fails. Ids are handed out in a circle, so that a dangling
 * pointer's id stays dead for as long as possible. Globals take theirs from the top.
 */
public final class ObjectTable {
  /** An entry has four words, at these offsets. */
  public static final int ENTRY_BITS = 5;

  public static final int START = 0;
  public static final int READ_END = 8;

  /** Zero for a constant, and one for what is in the snapshot, where a write must mark its card. */
  public static final int WRITE_END = 16;

  /** The kind in the low bits, then the id of the next view, and a note in the upper half. */
  public static final int FACTS = 24;

  public static final int KIND_MASK = 7;

  /** An array member; its note is the id of what it lies in. */
  public static final int VIEW = 1;

  static final int SLOT = 2;

  /** Its note is the site that allocated it. */
  static final int HEAP = 3;

  /** Lies in the heap's memory but is not to be freed. */
  static final int AUXILIARY = 4;

  static final int GLOBAL = 5;
  static final int MISSING = 6;

  /** Its note numbers the functions whose address was taken. */
  static final int FUNCTION = 7;

  /** Added to the start of a dead entry, which no access can then pass. */
  private static final long DEAD = 1L << 62;

  private static final int LINK_SHIFT = 8;
  private static final long LINK_MASK = 0xffffff00L;

  private static final RawMemory RAW = RawMemory.RAW;

  final PointerFormat format;
  private final Run run;
  private final long entries;

  /** Ids below this belong to the snapshot, and are not used again. */
  private int floor = 1;

  /** Ids from this up belong to globals and functions. */
  private int ceiling;

  /** The ids from {@code next} up to {@code free} can be handed out. */
  private int next = 1;

  private int free;

  /** How far the ids had got when they began again from the floor; zero before that. */
  private int lap;

  private byte[] saved = new byte[0];
  private boolean snapshotChanged;

  ObjectTable(PointerFormat format, Arena arena, Run run) {
    this.format = format;
    this.run = run;
    entries = arena.base + Arena.ENTRIES;
    RAW.setMemory(entries, (long) format.idCount() << ENTRY_BITS, (byte) 0);
    ceiling = format.idCount();
    free = ceiling;
  }

  public long openSlot(long address, long size) {
    return add(SLOT, 0, address, size);
  }

  public void closeSlot(long pointer) {
    end(format.id(pointer));
  }

  long add(int kind, int note, long address, long size) {
    int id = next < free ? next : findFree();
    next = id + 1;
    return define(id, kind, note, address, size);
  }

  /** An entry that every run has. */
  long addPermanent(int kind, int note, long address, long size) {
    do {
      if (--ceiling <= floor) {
        ceiling++;
        throw run.exhausted("more globals than the fuzzer can number");
      }
    } while (isLive(ceiling));
    free = Math.min(free, ceiling);
    long pointer = define(ceiling, kind, note, address, size);
    watchWrites(ceiling);
    return pointer;
  }

  /** An entry for a part of another, which ends with the object that both lie in. */
  int addView(int parent, long address, long size) {
    int root = root(parent);
    int view = format.id(add(VIEW, parent, address, size));
    if (word(parent, WRITE_END) <= 1) {
      set(view, WRITE_END, word(parent, WRITE_END));
    }
    if (kind(root) < GLOBAL) {
      long facts = word(root, FACTS);
      set(view, FACTS, word(view, FACTS) | (facts & LINK_MASK));
      set(root, FACTS, (facts & ~LINK_MASK) | ((long) view << LINK_SHIFT));
      snapshotChanged |= root < floor;
    }
    return view;
  }

  void forbidWrites(int id) {
    set(id, WRITE_END, 0);
  }

  /** Ends an object and its views. */
  void end(int root) {
    if (root < floor) {
      snapshotChanged = true;
    }
    set(root, START, word(root, START) | DEAD);
    if (link(root) != 0) {
      endViews(root);
    }
  }

  long word(int id, int which) {
    return RAW.getLong(entries + ((long) id << ENTRY_BITS) + which);
  }

  int kind(int id) {
    return (int) word(id, FACTS) & KIND_MASK;
  }

  int note(int id) {
    return (int) (word(id, FACTS) >>> 32);
  }

  boolean isLive(int id) {
    long start = word(id, START);
    return start != 0 && start < DEAD;
  }

  /** The pointer to the first byte, live or not. */
  long start(int id) {
    return word(id, START) & ~DEAD;
  }

  long size(int id) {
    return word(id, READ_END) - start(id);
  }

  /** The object that an entry describes or lies in. */
  int root(int id) {
    int root = id;
    while (kind(root) == VIEW && isLive(root)) {
      root = note(root);
    }
    return root;
  }

  /** Whether a number points into or close to what its id describes, and so is no accident. */
  boolean isNear(long pointer) {
    int id = format.id(pointer);
    return kind(id) != 0
        && pointer >= start(id) - format.reach()
        && pointer <= word(id, READ_END) + format.reach();
  }

  int floor() {
    return floor;
  }

  /** The end of the ids that this run has used. */
  int used() {
    return Math.max(next, lap);
  }

  boolean isSnapshotChanged() {
    return snapshotChanged;
  }

  /** Whether enough ids would be left if those used so far were kept. */
  boolean canSave() {
    return used() < ceiling / 4;
  }

  void save() {
    if (next != floor || snapshotChanged) {
      for (; floor < next; floor++) {
        watchWrites(floor);
      }
      saved = new byte[floor << ENTRY_BITS];
      RAW.copyMemory(null, entries, saved, RawMemory.BYTES, saved.length);
      snapshotChanged = false;
    }
  }

  void restore() {
    for (int id = floor, end = used(); id < end; id++) {
      if (kind(id) < GLOBAL) {
        set(id, START, 0);
        set(id, READ_END, 0);
        set(id, WRITE_END, 0);
        set(id, FACTS, 0);
      }
    }
    if (snapshotChanged) {
      RAW.copyMemory(saved, RawMemory.BYTES, null, entries, saved.length);
      snapshotChanged = false;
    }
    next = floor;
    free = ceiling;
    lap = 0;
  }

  private long define(int id, int kind, int note, long address, long size) {
    long start = format.pointer(id, address);
    set(id, START, start);
    set(id, READ_END, start + size);
    set(id, WRITE_END, start + size);
    set(id, FACTS, kind | ((long) note << 32));
    return start;
  }

  private void endViews(int root) {
    for (int view = link(root); view != 0; view = link(view)) {
      set(view, START, word(view, START) | DEAD);
    }
    set(root, FACTS, word(root, FACTS) & ~LINK_MASK);
  }

  private int findFree() {
    lap = used();
    int id = next;
    for (int tried = 0; tried < ceiling - floor; tried++, id++) {
      id = id < ceiling ? id : floor;
      if (!isLive(id)) {
        run.spend(tried / 8);
        free = id + 1;
        while (free < ceiling && !isLive(free)) {
          free++;
        }
        return id;
      }
    }
    throw run.exhausted("more live objects than the fuzzer can number");
  }

  private int link(int id) {
    return (int) word(id, FACTS) >>> LINK_SHIFT;
  }

  private void watchWrites(int id) {
    set(id, WRITE_END, Math.min(word(id, WRITE_END), 1));
  }

  private void set(int id, int which, long value) {
    RAW.putLong(entries + ((long) id << ENTRY_BITS) + which, value);
  }
}
