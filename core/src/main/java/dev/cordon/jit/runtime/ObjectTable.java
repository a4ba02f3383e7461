package dev.cordon.jit.runtime;

/**
 * The bounds and the lifetime of every object, and of every array member that a stored pointer is
 * bounded by. An access is valid if it lies between two words of its pointer's entry. Those are
 * whole pointers, so a pointer with any wrong bit fails the test.
 *
 * <p>Where pointers are paged, an object's id is that of its first page. Each later page has a copy
 * of the entry, so compiled code finds the bounds in one step from any pointer into the object.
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

  /** Added to the kind in the copy for a later page, whose note is the id of the first. */
  private static final int LATER_PAGE = 8;

  /** Added to the start of a dead entry, which no access can then pass. */
  private static final long DEAD = 1L << 62;

  /** A pointer to a member is as aligned as that to its place in the parent, up to this. */
  private static final int GREATEST_VIEW_ALIGNMENT = 1 << 16;

  private static final int LINK_SHIFT = 8;
  private static final long LINK_MASK = 0xffffff00L;

  private static final RawMemory RAW = RawMemory.RAW;

  final PointerFormat format;
  final IdAllocator ids;
  private final long entries;
  private final long displacements;

  private byte[] saved = new byte[0];
  private boolean snapshotChanged;

  ObjectTable(PointerFormat format, Arena arena, RunState run) {
    this.format = format;
    entries = arena.base + Arena.ENTRIES;
    displacements = arena.base + Arena.DISPLACEMENTS;
    RAW.setMemory(entries, (long) format.idCount() << ENTRY_BITS, (byte) 0);
    ids = new IdAllocator(this, format, run);
  }

  public long openSlot(long address, long size, int alignment) {
    return add(SLOT, 0, address, size, alignment);
  }

  public void closeSlot(long pointer) {
    end(id(pointer));
  }

  /** Where a pointer points in the arena. Any other number gives some address in the arena too. */
  public long address(long pointer) {
    long moved = format.isPaged() ? pointer + displacement(format.page(pointer)) : pointer;
    return moved & Arena.ADDRESS_MASK;
  }

  /** The entry that a pointer belongs to. */
  int id(long pointer) {
    int page = format.page(pointer);
    // The first page of a dead object may have gone to another.
    return format.isPaged()
            && kind(page) > LATER_PAGE
            && word(note(page), START) == word(page, START)
        ? note(page)
        : page;
  }

  /** The same place, reached through another entry. */
  long withId(long pointer, int id) {
    return pointer + shift(format.page(pointer), id);
  }

  /** What a pointer gains when it goes from one entry to another and keeps its address. */
  long shift(int from, int to) {
    return format.isPaged()
        ? displacement(from) - displacement(to)
        : (long) (to - from) << format.offsetBits();
  }

  long add(int kind, int note, long address, long size, int alignment) {
    int pages = format.pageCount(address, size, alignment);
    int id = ids.take(pages);
    long start = format.start(id, address, size, alignment);
    define(id, kind, note, start, size);
    map(id, pages, address - start);
    return start;
  }

  /** An entry that every run has. */
  long addPermanent(int kind, int note, long address, long size, int alignment) {
    int pages = format.pageCount(address, size, alignment);
    int id = ids.takePermanent(pages);
    long start = format.start(id, address, size, alignment);
    define(id, kind, note, start, size);
    map(id, pages, address - start);
    limitWrites(id, 1);
    return start;
  }

  /** An entry for a part of another, which ends with the object that both lie in. */
  int addView(int parent, long start, long size) {
    int root = root(parent);
    long address = address(start);
    int alignment = (int) Long.lowestOneBit(start | address | GREATEST_VIEW_ALIGNMENT);
    int view = id(add(VIEW, parent, address, size, alignment));
    if (word(parent, WRITE_END) <= 1) {
      limitWrites(view, word(parent, WRITE_END));
    }
    if (kind(root) < GLOBAL) {
      long facts = word(root, FACTS);
      set(view, FACTS, word(view, FACTS) | (facts & LINK_MASK));
      set(root, FACTS, (facts & ~LINK_MASK) | ((long) view << LINK_SHIFT));
      snapshotChanged |= root < ids.floor();
    }
    return view;
  }

  void forbidWrites(int id) {
    limitWrites(id, 0);
    snapshotChanged |= id < ids.floor();
  }

  void allowWrites(int id) {
    limitWrites(id, id < ids.floor() ? 1 : word(id, READ_END));
    snapshotChanged |= id < ids.floor();
  }

  /** Ends a view before its object ends. */
  void endView(int view) {
    snapshotChanged |= view < ids.floor();
    kill(view);
  }

  /** Ends an object and its views. */
  void end(int root) {
    if (root < ids.floor()) {
      snapshotChanged = true;
    }
    kill(root);
    if (link(root) != 0) {
      endViews(root);
    }
  }

  long word(int id, int which) {
    return RAW.getLong(entry(id) + which);
  }

  int kind(int id) {
    return (int) word(id, FACTS) & (KIND_MASK | LATER_PAGE);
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
    int id = format.page(pointer);
    return kind(id) != 0
        && pointer >= start(id) - format.reach()
        && pointer <= word(id, READ_END) + format.reach();
  }

  boolean isSnapshotChanged() {
    return snapshotChanged;
  }

  void save() {
    int first = ids.floor();
    if (ids.used() != first || snapshotChanged) {
      ids.save();
      for (int id = first; id < ids.floor(); id++) {
        set(id, WRITE_END, Math.min(word(id, WRITE_END), 1));
      }
      saved = new byte[(ids.floor() - format.spareIds()) << ENTRY_BITS];
      RAW.copyMemory(null, entry(format.spareIds()), saved, RawMemory.BYTES, saved.length);
      snapshotChanged = false;
    }
  }

  void restore() {
    for (int id = ids.floor(), end = ids.used(); id < end; id++) {
      if ((kind(id) & KIND_MASK) < GLOBAL) {
        set(id, START, 0);
        set(id, READ_END, 0);
        set(id, WRITE_END, 0);
        set(id, FACTS, 0);
      }
    }
    if (snapshotChanged) {
      RAW.copyMemory(saved, RawMemory.BYTES, null, entry(format.spareIds()), saved.length);
      snapshotChanged = false;
    }
    ids.restore();
  }

  private void define(int id, int kind, int note, long start, long size) {
    set(id, START, start);
    set(id, READ_END, start + size);
    set(id, WRITE_END, start + size);
    set(id, FACTS, kind | ((long) note << 32));
  }

  /** Gives the pages of a new entry their displacement, and the later ones their copies of it. */
  private void map(int id, int pages, long displacement) {
    if (format.isPaged()) {
      RAW.putLong(displacements + (long) id * Long.BYTES, displacement);
      for (int page = id + 1; page < id + pages; page++) {
        RAW.putLong(displacements + (long) page * Long.BYTES, displacement);
        define(page, kind(id) | LATER_PAGE, id, start(id), size(id));
      }
    }
  }

  private void kill(int id) {
    int page = id;
    do {
      set(page, START, word(page, START) | DEAD);
    } while (isLaterPage(++page, id));
  }

  private void limitWrites(int id, long end) {
    int page = id;
    do {
      set(page, WRITE_END, end);
    } while (isLaterPage(++page, id));
  }

  private boolean isLaterPage(int page, int id) {
    return format.isPaged() && kind(page) > LATER_PAGE && note(page) == id;
  }

  private long displacement(int page) {
    return RAW.getLong(displacements + (long) page * Long.BYTES);
  }

  private void endViews(int root) {
    for (int view = link(root); view != 0; view = link(view)) {
      kill(view);
    }
    set(root, FACTS, word(root, FACTS) & ~LINK_MASK);
  }

  private int link(int id) {
    return (int) word(id, FACTS) >>> LINK_SHIFT;
  }

  private long entry(int id) {
    return entries + ((long) id << ENTRY_BITS);
  }

  private void set(int id, int which, long value) {
    RAW.putLong(entry(id) + which, value);
  }
}
