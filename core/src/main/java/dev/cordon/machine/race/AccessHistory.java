package dev.cordon.machine.race;

import dev.cordon.memory.AddressSpace;
import dev.cordon.memory.CanonicalMemory;
import dev.cordon.memory.contents.CopyOnWriteMap;
import dev.cordon.memory.object.Lifetime;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.UnsignedRange;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The clocks of a path's threads, and the histories of the objects that they may share. */
public final class AccessHistory {
  private static final int ENDINGS_PER_SWEEP = 1024;

  /**
   * The clocks of one thread.
   *
   * @param fenced what its last release fence makes a relaxed store publish
   * @param seen what its relaxed loads have read, which an acquire fence makes it know
   */
  public record Clocks(VectorClock now, VectorClock fenced, VectorClock seen) {
    public Clocks at(VectorClock moment) {
      return new Clocks(moment, fenced, seen);
    }
  }

  private final CopyOnWriteMap<ObjectHistory> objects;
  private final List<Clocks> threads;
  private int endings;

  public AccessHistory() {
    this(new CopyOnWriteMap<>(ObjectHistory::copy), List.of());
    addThread(VectorClock.ZERO);
  }

  private AccessHistory(CopyOnWriteMap<ObjectHistory> objects, List<Clocks> threads) {
    this.objects = objects;
    this.threads = new ArrayList<>(threads);
  }

  public AccessHistory fork() {
    return new AccessHistory(objects.fork(), threads);
  }

  /** Adds a thread that starts after this moment. */
  public void addThread(VectorClock start) {
    threads.add(new Clocks(start.ticked(threads.size()), VectorClock.ZERO, VectorClock.ZERO));
  }

  public Clocks clocksOf(int thread) {
    return threads.get(thread);
  }

  public void setClocks(int thread, Clocks clocks) {
    threads.set(thread, clocks);
  }

  /** The history, which must not be changed; null if there is none yet. */
  public @Nullable ObjectHistory find(MemoryObject object) {
    return objects.get(object.id());
  }

  public ObjectHistory edit(MemoryObject object) {
    ObjectHistory history = objects.edit(object.id());
    if (history == null) {
      history = new ObjectHistory(object);
      objects.put(object.id(), history);
    }
    return history;
  }

  /** Counts an object that ends, and now and then forgets those that have. */
  public void noteEnding(AddressSpace memory) {
    if (++endings % ENDINGS_PER_SWEEP == 0) {
      objects.retainIf(history -> memory.lifetimeOf(history.object) == Lifetime.LIVE);
    }
  }

  /**
   * Adds what decides the conflicts that are still to come: for each access, which threads and
   * which released clocks it happens before. Unlike the clocks themselves, that has few values.
   *
   * @param active the threads that may still act
   * @param isKnown whether a site is a preemption point already
   */
  public void describe(
      CanonicalMemory canonical, AddressSpace memory, BitSet active, Predicate<Site> isKnown) {
    objects.retainIf(history -> memory.lifetimeOf(history.object) == Lifetime.LIVE);
    Map<Object, VectorClock> clocks = namedClocks(canonical);
    Map<List<Integer>, Set<Object>> successors = new HashMap<>();
    Set<Object> accesses = new HashSet<>();
    objects.forEach(
        UnsignedRange.ALL,
        (_, history) -> {
          Object name = Objects.requireNonNull(canonical.nameOf(history.object));
          BiConsumer<RecordedAccess, Object> describing =
              (access, bytes) -> {
                Set<Object> after =
                    successors.computeIfAbsent(
                        List.of(access.thread(), access.epoch()),
                        _ -> successorsOf(access, clocks, active));
                if (!after.isEmpty()) {
                  accesses.add(
                      List.of(name, bytes, access.operation(), isKnown.test(access.site()), after));
                  canonical.relyOn(access.offset());
                  canonical.relyOn(access.size());
                }
              };
          history.words.forEach(
              UnsignedRange.ALL,
              (word, parts) ->
                  parts.forEach(
                      part -> describing.accept(part.access(), word << Byte.SIZE | part.bytes())));
          history.ranges.forEach(
              access -> describing.accept(access, List.of(access.offset(), access.size())));
        });
    canonical.add(accesses);
  }

  private Map<Object, VectorClock> namedClocks(CanonicalMemory canonical) {
    Map<Object, VectorClock> clocks = new HashMap<>();
    for (int thread = 0; thread < threads.size(); thread++) {
      clocks.put(thread, threads.get(thread).now);
      clocks.put(List.of("fenced", thread), threads.get(thread).fenced);
      clocks.put(List.of("seen", thread), threads.get(thread).seen);
    }
    objects.forEach(
        UnsignedRange.ALL,
        (_, history) ->
            history.released.forEach(
                (offset, clock) ->
                    clocks.put(
                        List.of(Objects.requireNonNull(canonical.nameOf(history.object)), offset),
                        clock)));
    return clocks;
  }

  /** Empty for an access that happens before all that is to come. */
  private Set<Object> successorsOf(
      RecordedAccess access, Map<Object, VectorClock> clocks, BitSet active) {
    Set<Object> names = new HashSet<>();
    if (!active.stream().allMatch(thread -> access.happensBefore(threads.get(thread).now))) {
      clocks.forEach(
          (name, clock) -> {
            if (access.happensBefore(clock)) {
              names.add(name);
            }
          });
    }
    return names;
  }
}
