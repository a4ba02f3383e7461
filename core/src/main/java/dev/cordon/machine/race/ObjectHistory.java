package dev.cordon.machine.race;

import dev.cordon.memory.contents.CopyOnWriteMap;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.UnsignedRange;
import dev.cordon.term.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;

/**
 * The accesses to one object that a later one could still conflict with, and its released clocks.
 */
public final class ObjectHistory {
  private static final int WORD = 8;
  private static final int LONGEST_BY_WORDS = 64;

  /** An access, and a bit for each byte of a word for which no later access has replaced it. */
  record Part(RecordedAccess access, int bytes) {}

  final MemoryObject object;
  final CopyOnWriteMap<List<Part>> words;

  /** The accesses that are long, or whose place depends on input. */
  List<RecordedAccess> ranges = List.of();

  /** By offset, what happens before an acquisition there. */
  Map<Long, VectorClock> released = Map.of();

  ObjectHistory(MemoryObject object) {
    this(object, new CopyOnWriteMap<>(parts -> parts));
  }

  private ObjectHistory(MemoryObject object, CopyOnWriteMap<List<Part>> words) {
    this.object = object;
    this.words = words;
  }

  ObjectHistory copy() {
    ObjectHistory twin = new ObjectHistory(object, words.fork());
    twin.ranges = ranges;
    twin.released = released;
    return twin;
  }

  /** The accesses that may share a byte with these, and that do not happen before the moment. */
  public List<RecordedAccess> concurrentWith(VectorClock moment, UnsignedRange bytes) {
    List<RecordedAccess> found = new ArrayList<>();
    words.forEach(
        new UnsignedRange(
            Long.divideUnsigned(bytes.first(), WORD), Long.divideUnsigned(bytes.last(), WORD)),
        (word, parts) -> {
          for (Part part : parts) {
            if (!part.access.happensBefore(moment) && (part.bytes & maskOf(bytes, word)) != 0) {
              found.add(part.access);
            }
          }
        });
    for (RecordedAccess access : ranges) {
      if (!access.happensBefore(moment)) {
        found.add(access);
      }
    }
    return found;
  }

  /** Forgets the earlier accesses that this one stands for. */
  public void supersede(ThreadOperation operation, Term offset, Term size, VectorClock moment) {
    Predicate<RecordedAccess> isSuperseded =
        earlier -> earlier.happensBefore(moment) && operation.subsumes(earlier.operation());
    if (!isByWords(offset, size)) {
      List<RecordedAccess> kept = new ArrayList<>(ranges);
      kept.removeIf(
          each ->
              each.offset().equals(offset) && each.size().equals(size) && isSuperseded.test(each));
      ranges = kept;
      return;
    }
    UnsignedRange bytes = bytesOf(offset, size);
    for (long word = bytes.first() / WORD; word <= bytes.last() / WORD; word++) {
      List<Part> parts = words.get(word);
      if (parts != null) {
        List<Part> kept = new ArrayList<>();
        for (Part part : parts) {
          int left =
              isSuperseded.test(part.access) ? part.bytes & ~maskOf(bytes, word) : part.bytes;
          if (left != 0) {
            kept.add(left == part.bytes ? part : new Part(part.access, left));
          }
        }
        words.put(word, kept);
      }
    }
  }

  public void add(RecordedAccess access) {
    if (!isByWords(access.offset(), access.size())) {
      ranges = with(ranges, access);
      return;
    }
    UnsignedRange bytes = bytesOf(access.offset(), access.size());
    for (long word = bytes.first() / WORD; word <= bytes.last() / WORD; word++) {
      List<Part> parts = words.get(word);
      words.put(
          word, with(parts == null ? List.of() : parts, new Part(access, maskOf(bytes, word))));
    }
  }

  public VectorClock releasedAt(long offset) {
    return released.getOrDefault(offset, VectorClock.ZERO);
  }

  public void release(long offset, VectorClock clock) {
    Map<Long, VectorClock> more = new HashMap<>(released);
    more.put(offset, clock);
    released = more;
  }

  private static boolean isByWords(Term offset, Term size) {
    return offset.isConstant()
        && size.isConstant()
        && size.value() > 0
        && size.value() <= LONGEST_BY_WORDS;
  }

  private static UnsignedRange bytesOf(Term offset, Term size) {
    return new UnsignedRange(offset.value(), offset.value() + size.value() - 1);
  }

  /** A bit for each byte of a word that lies in the range. */
  private static int maskOf(UnsignedRange bytes, long word) {
    int mask = 0;
    for (int i = 0; i < WORD; i++) {
      mask |= bytes.contains(word * WORD + i) ? 1 << i : 0;
    }
    return mask;
  }

  private static <T> List<T> with(List<T> items, T another) {
    List<T> more = new ArrayList<>(items);
    more.add(another);
    return more;
  }
}
