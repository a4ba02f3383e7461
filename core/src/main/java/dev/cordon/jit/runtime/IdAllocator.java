package dev.cordon.jit.runtime;

/**
 * Hands out runs of consecutive ids for the {@link ObjectTable}. They go round in a circle, so that
 * a dangling pointer's id stays dead for as long as possible. Globals take theirs from the top.
 *
 * <p>After one lap, small objects may be scattered all over the circle. Paged pointers therefore
 * have a reserve above it, for large objects alone.
 */
final class IdAllocator {
  /** An object with more ids than this is large. */
  private static final int SMALL = 2;

  private final ObjectTable table;
  private final RunState run;
  private final int reserveStart;

  /** Ids below this belong to the snapshot, and are not used again. */
  private int floor;

  /** Ids from this up belong to globals and functions. */
  private int ceiling;

  /** The ids from {@code next} up to {@code free} can be handed out. */
  private int next;

  private int free;
  private int nextInReserve;

  /** How far the ids had got when they last went back; zero before that. */
  private int lap;

  IdAllocator(ObjectTable table, PointerFormat format, RunState run) {
    this.table = table;
    this.run = run;
    floor = format.spareIds();
    ceiling = format.idCount() - format.spareIds();
    reserveStart = format.isPaged() ? format.idCount() / 8 * 5 : ceiling;
    restore();
  }

  int take(int count) {
    int id = next;
    if (id + count > free) {
      return count > SMALL ? takeFromReserve(count) : takeFromNextGap(count);
    }
    next = id + count;
    return id;
  }

  /** Ids that no later run hands out again. */
  int takePermanent(int count) {
    int id = ceiling;
    for (int found = 0; found < count; found = table.isLive(id) ? 0 : found + 1) {
      if (--id <= floor) {
        throw run.exhausted("more globals than the fuzzer can number");
      }
    }
    ceiling = id;
    free = Math.min(free, ceiling);
    return id;
  }

  int floor() {
    return floor;
  }

  /** The end of the ids that this run has used. */
  int used() {
    return Math.max(next, lap);
  }

  /** Whether an id lies between those of this run and those of the globals. */
  boolean isUntouched(int id) {
    return id >= used() && id < ceiling;
  }

  /** Whether enough ids would be left if those used so far were kept. */
  boolean canSave() {
    return used() < ceiling / 4;
  }

  void save() {
    floor = next;
  }

  void restore() {
    next = floor;
    free = circleEnd();
    nextInReserve = reserveStart;
    lap = 0;
  }

  private int takeFromNextGap(int count) {
    lap = used();
    int id = findGap(floor, circleEnd(), next, count);
    next = id + count;
    free = next;
    while (free < circleEnd() && !table.isLive(free)) {
      free++;
    }
    return id;
  }

  private int takeFromReserve(int count) {
    int id = findGap(reserveStart, ceiling, nextInReserve, count);
    nextInReserve = id + count;
    lap = Math.max(lap, nextInReserve);
    return id;
  }

  /** The first of so many dead ids in a range, which is searched in a circle from a cursor. */
  private int findGap(int start, int end, int cursor, int count) {
    int found = 0;
    for (int tried = 0, id = cursor; start < end && tried < end - start + count; tried++, id++) {
      if (id >= end) {
        id = start;
        found = 0;
      }
      found = table.isLive(id) ? 0 : found + 1;
      if (found == count) {
        run.spend(tried / 8);
        return id + 1 - count;
      }
    }
    throw run.exhausted("more live objects than the fuzzer can number");
  }

  private int circleEnd() {
    return Math.min(reserveStart, ceiling);
  }
}
