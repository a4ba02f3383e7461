package dev.cordon.machine.schedule;

import dev.cordon.machine.race.HeldLock;
import dev.cordon.machine.race.Site;
import dev.cordon.machine.race.ThreadOperation;
import dev.cordon.machine.state.ExecutionState;
import dev.cordon.machine.state.Interleaving;
import dev.cordon.machine.state.ThreadState;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.StackTrace;
import dev.cordon.memory.object.Storage;
import dev.cordon.memory.object.UnsignedRange;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;

/**
 * What the threads do to each kind of object, on all paths. It needs no history of a path, so it
 * outlasts abstraction and keeps no two states apart. It errs towards conflicts.
 */
public final class LocksetTable {
  /**
   * One way in which a thread uses some bytes.
   *
   * @param rivals a bit for each thread that may run beside it
   */
  record Use(
      int thread,
      long rivals,
      ThreadOperation operation,
      UnsignedRange bytes,
      Set<Object> locks,
      Set<Object> sharedLocks,
      Site site) {
    boolean conflictsWith(Use other) {
      return thread != other.thread
          && mayRunBeside(other)
          && other.mayRunBeside(this)
          && operation.conflictsWith(other.operation)
          && bytes.overlaps(other.bytes)
          && Collections.disjoint(locks, other.locks)
          && Collections.disjoint(locks, other.sharedLocks)
          && Collections.disjoint(sharedLocks, other.locks);
    }

    private boolean mayRunBeside(Use other) {
      return (rivals >>> Math.min(other.thread, Long.SIZE - 1) & 1) != 0;
    }
  }

  final PreemptionPoints points = new PreemptionPoints();
  private final Map<Object, Set<Use>> uses = new HashMap<>();

  /** Each object has a trace of its own, which its copies in a proof share. */
  private final Map<StackTrace, Object> kinds = new WeakHashMap<>();

  private final Map<Object, Integer> kindNumbers = new HashMap<>();

  /** Whether the main thread starts all others, so that what it does earlier precedes them. */
  private boolean isOnlyMainSpawning = true;

  /** Whether the library's claims that an operation commutes still stand. */
  private boolean trustsClaims = true;

  public PreemptionPoints points() {
    return points;
  }

  /** How much has been learnt that the paths so far did not take into account. */
  public int refinements() {
    return points.count() + (isOnlyMainSpawning ? 0 : 1) + (trustsClaims ? 0 : 1);
  }

  /** Forgets the uses, for a new attempt. */
  public void clear() {
    uses.clear();
  }

  void noteClaim(Interleaving turns, boolean isClaimed) {
    trustsClaims &= isClaimed;
    if (trustsClaims) {
      turns.site = Site.COMMUTING;
    }
  }

  void noteSpawn(ExecutionState state) {
    isOnlyMainSpawning &= state.running() == 0;
  }

  /**
   * A use by the running thread. A lock counts if it is a global's, or lies in the object itself.
   */
  Use use(
      ExecutionState state,
      ThreadOperation operation,
      MemoryObject object,
      UnsignedRange bytes,
      Site site) {
    Set<Object> locks = new HashSet<>();
    Set<Object> sharedLocks = new HashSet<>();
    for (HeldLock lock : state.thread(state.running()).locks()) {
      Set<Object> names = lock.isShared() ? sharedLocks : locks;
      if (lock.object().symbol() != null) {
        names.add(List.of(lock.object(), lock.offset()));
      } else if (lock.object().equals(object)) {
        names.add(lock.offset());
      }
    }
    return new Use(state.running(), rivalsOf(state), operation, bytes, locks, sharedLocks, site);
  }

  /** Adds a use. If it is new, gives those that it conflicts with. */
  List<Use> add(Use use, MemoryObject object) {
    Set<Use> known = uses.computeIfAbsent(kindOf(object), _ -> new HashSet<>());
    return known.add(use) ? known.stream().filter(use::conflictsWith).toList() : List.of();
  }

  /** Threads beyond the last bit share that, and count as rivals of all. */
  private long rivalsOf(ExecutionState state) {
    long rivals = -1;
    for (int thread = 1; state.running() == 0 && thread < Long.SIZE - 1; thread++) {
      boolean isOrdered =
          thread < state.threadCount()
              ? state.thread(thread).status() == ThreadState.Status.JOINED
              : isOnlyMainSpawning;
      rivals &= isOrdered ? ~(1L << thread) : -1;
    }
    return rivals;
  }

  /** The same as {@link #originOf}, as something that is quick to compare. */
  public Object kindOf(MemoryObject object) {
    StackTrace created = object.created();
    return created == null
        ? object
        : kinds.computeIfAbsent(
            created, _ -> kindNumbers.computeIfAbsent(originOf(object), _ -> kindNumbers.size()));
  }

  /** What an object has in common with those that a search or a proof may take it for. */
  public static Object originOf(MemoryObject object) {
    if (object.symbol() != null) {
      return object;
    }
    List<Object> places = new ArrayList<>(List.of(object.name(), object.creator()));
    for (StackTrace call = object.created();
        call != null;
        call = object.storage() == Storage.STACK ? null : call.caller()) {
      places.add(call.function());
      places.add(call.at());
    }
    return places;
  }
}
