package dev.cordon.machine.schedule;

import dev.cordon.ir.AccessAttributes;
import dev.cordon.ir.AccessAttributes.Ordering;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Primitive.Access;
import dev.cordon.machine.race.AccessHistory.Clocks;
import dev.cordon.machine.race.HeldLock;
import dev.cordon.machine.race.ObjectHistory;
import dev.cordon.machine.race.RecordedAccess;
import dev.cordon.machine.race.Site;
import dev.cordon.machine.race.ThreadOperation;
import dev.cordon.machine.race.VectorClock;
import dev.cordon.machine.state.ExecutionState;
import dev.cordon.machine.state.Machine;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Origin;
import dev.cordon.memory.object.Storage;
import dev.cordon.memory.object.UnsignedRange;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.rules.Fault;
import dev.cordon.memory.rules.Halt;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds the races of one path exactly, with vector clocks, and the sites of its other conflicts.
 * The library's own operations go to a table instead, since their history would tell many states
 * apart that only differ in the order of past calls.
 */
public final class HappensBeforeDetector extends ConflictDetector {
  /** GCC's numbers of the memory orders. */
  private static final int RELAXED = 0;

  private static final int ACQUIRE = 2;
  private static final int RELEASE = 3;

  private static final int EXACT_BYTES = 512;

  private final @Nullable LocksetTable table;
  private final @Nullable PreemptionPoints points;
  private final Set<List<Site>> reported = new HashSet<>();

  /** Without a table it looks only for races. */
  public HappensBeforeDetector(Machine machine, @Nullable LocksetTable table) {
    super(machine);
    this.table = table;
    this.points = table == null ? null : table.points;
  }

  @Override
  void operate(ThreadOperation operation, MemoryObject object, Term offset, Term size) {
    boolean mayRace = checksRaces() && !operation.isInternal();
    if (table != null) {
      tabulate(table, operation, object, offset, size);
    } else if (!mayRace) {
      return;
    }
    VectorClock now = clocks().now();
    ObjectHistory history = turns().history.find(object);
    if (history != null) {
      UnsignedRange bytes = machine.range(offset).spanning(machine.range(size).last());
      for (RecordedAccess earlier : history.concurrentWith(now, bytes)) {
        if (operation.conflictsWith(earlier.operation())) {
          judge(earlier, access(operation, offset, size), object);
        }
      }
    }
    boolean isWanted = mayRace || (points != null && !points.contains(site()));
    if (!operation.isInternal() && (history != null || isWanted)) {
      history = turns().history.edit(object);
      history.supersede(operation, offset, size, now);
      if (isWanted) {
        history.add(access(operation, offset, size));
      }
    }
  }

  /**
   * A plain operation needs no more than its kind there: it only shows which internal ones matter.
   */
  private void tabulate(
      LocksetTable table, ThreadOperation operation, MemoryObject object, Term offset, Term size) {
    UnsignedRange bytes = machine.range(offset).spanning(machine.range(size).last());
    LocksetTable.Use use =
        table.use(
            machine.state(),
            operation,
            object,
            operation.isInternal() ? bytes : coarse(bytes),
            site());
    for (LocksetTable.Use other : table.add(use, object)) {
      for (LocksetTable.Use each : List.of(use, other)) {
        if (each.operation().isInternal()) {
          table.points.add(each.site());
        }
      }
    }
  }

  /** Lets the races that have been reported be reported again. */
  public void forgetRaces() {
    reported.clear();
  }

  /** An access to an object that has ended is never made, and yet conflicts with that end. */
  public void failed(MemoryObject object) {
    if (table != null) {
      ThreadOperation any =
          new ThreadOperation(ThreadOperation.Kind.READ, ThreadOperation.Exposure.INTERNAL);
      table
          .add(table.use(machine.state(), any, object, UnsignedRange.ALL, site()), object)
          .forEach(other -> table.points.add(other.site()));
    }
  }

  /** Far into an object, all places count as one, so that an array fills no table. */
  private static UnsignedRange coarse(UnsignedRange bytes) {
    return Long.compareUnsigned(bytes.first(), EXACT_BYTES) < 0
        ? bytes
        : new UnsignedRange(EXACT_BYTES, -1);
  }

  private void judge(RecordedAccess earlier, RecordedAccess later, MemoryObject object) {
    List<Site> pair = List.of(earlier.site(), later.site());
    boolean isNewRace =
        checksRaces()
            && later.operation().mayRaceWith(earlier.operation())
            && !reported.contains(pair);
    boolean isNewPoint = points != null && !points.contains(earlier.site());
    if (!(isNewRace || isNewPoint)
        || !(isWhole(later, object) || machine.decide(overlap(earlier, later)))) {
      return;
    }
    if (points != null) {
      points.add(earlier.site());
    }
    if (isNewRace) {
      reported.add(pair);
      machine
          .branching()
          .goesOnAfter(
              machine.state(), new Fault.Race(object, participant(earlier), participant(later)));
    }
  }

  private static boolean isWhole(RecordedAccess access, MemoryObject object) {
    return access.offset().isZero() && access.size().equals(object.size());
  }

  private Term overlap(RecordedAccess one, RecordedAccess other) {
    Terms terms = machine.terms();
    Term zero = Term.constant(one.size().width(), 0);
    return terms.and(
        terms.and(terms.ne(one.size(), zero), terms.ne(other.size(), zero)),
        terms.or(
            terms.ult(terms.sub(one.offset(), other.offset()), other.size()),
            terms.ult(terms.sub(other.offset(), one.offset()), one.size())));
  }

  private static Fault.Race.Participant participant(RecordedAccess access) {
    return new Fault.Race.Participant(
        access.thread(),
        access.operation().kind() == ThreadOperation.Kind.READ ? "read" : "write",
        access.place(),
        access.locks().stream().map(HeldLock::taken).toList());
  }

  private RecordedAccess access(ThreadOperation operation, Term offset, Term size) {
    ExecutionState state = machine.state();
    int thread = state.running();
    return new RecordedAccess(
        thread,
        clocks().now().of(thread),
        operation,
        offset,
        size,
        site(),
        state.frame.trace(),
        state.thread(thread).locks());
  }

  /** A model's store ends a read-modify-write, which continues a release sequence (C17 5.1.2.4). */
  @Override
  void order(Access access, MemoryObject object, Term offset, Ordering ordering) {
    ObjectHistory history = turns().history.edit(object);
    VectorClock released = history.releasedAt(offset.value());
    Clocks clocks = clocks();
    if (access == Access.READ && ordering == Ordering.RELAXED) {
      setClocks(new Clocks(clocks.now(), clocks.fenced(), clocks.seen().joined(released)));
    } else if (access == Access.READ) {
      acquire(released);
    } else {
      VectorClock published = ordering == Ordering.RELAXED ? clocks.fenced() : release();
      history.release(
          offset.value(),
          machine.state().frame.function.isLibrary() ? released.joined(published) : published);
    }
  }

  /** Readers release into the second byte of a lock, which only writers acquire. */
  @Override
  public void synchronising(Primitive.Synchronisation operation, MemoryObject object, long offset) {
    super.synchronising(operation, object, offset);
    ObjectHistory history = turns().history.edit(object);
    switch (operation) {
      case LOCK -> acquire(history.releasedAt(offset).joined(history.releasedAt(offset + 1)));
      case SHARED_LOCK, ACQUIRE -> acquire(history.releasedAt(offset));
      case UNLOCK, RELEASE -> history.release(offset, history.releasedAt(offset).joined(release()));
      case SHARED_UNLOCK ->
          history.release(offset + 1, history.releasedAt(offset + 1).joined(release()));
      case CONTEND, PROBE, UNGUARDED_WRITE -> {}
    }
  }

  @Override
  public void fencing(int order) {
    if (order != RELAXED && order != RELEASE) {
      acquire(clocks().seen());
    }
    if (order > ACQUIRE) {
      VectorClock fenced = release();
      setClocks(new Clocks(clocks().now(), fenced, clocks().seen()));
    }
  }

  @Override
  public void spawned(Value argument) {
    if (table != null) {
      table.noteSpawn(machine.state());
    }
    publishing(argument, AccessAttributes.PLAIN);
    turns().history.addThread(release());
  }

  @Override
  public void commuting(boolean isClaimed) {
    if (table != null) {
      table.noteClaim(turns(), isClaimed);
    }
  }

  @Override
  public void joining(int thread) {
    acquire(turns().history.clocksOf(thread).now());
  }

  /** A local variable gets a history once a pointer to it stands in memory. */
  @Override
  public void publishing(Value pointer, AccessAttributes attributes) {
    for (Origin.Provenance source : Origin.sourcesOf(pointer.origin())) {
      if (isPrivate(source.object())) {
        if (attributes.ordering() == Ordering.RELAXED && checksRaces()) {
          throw Halt.unsupported("a local variable that a relaxed store hands to other threads");
        }
        turns().history.edit(source.object());
      }
    }
  }

  @Override
  public void ending(MemoryObject object) {
    super.ending(object);
    turns().history.noteEnding(machine.memory());
  }

  @Override
  boolean mayBeShared(MemoryObject object) {
    return super.mayBeShared(object) && !isPrivate(object);
  }

  private boolean isPrivate(MemoryObject object) {
    return object.storage() == Storage.STACK
        && object.birth() > turns().firstSharedBirth
        && turns().history.find(object) == null;
  }

  private void acquire(VectorClock released) {
    setClocks(clocks().at(clocks().now().joined(released)));
  }

  /** Ends the running thread's epoch, and gives the moment of its end. */
  private VectorClock release() {
    VectorClock now = clocks().now();
    setClocks(clocks().at(now.ticked(machine.state().running())));
    return now;
  }

  private Clocks clocks() {
    return turns().history.clocksOf(machine.state().running());
  }

  private void setClocks(Clocks clocks) {
    turns().history.setClocks(machine.state().running(), clocks);
  }
}
