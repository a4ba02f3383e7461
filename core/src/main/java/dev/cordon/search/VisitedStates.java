package dev.cordon.search;

import dev.cordon.ir.Instruction;
import dev.cordon.machine.schedule.LocksetTable;
import dev.cordon.machine.state.Checkpoint;
import dev.cordon.machine.state.ExecutionState;
import dev.cordon.machine.state.StackFrame;
import dev.cordon.machine.state.ThreadState;
import dev.cordon.memory.CanonicalMemory;
import dev.cordon.memory.ObjectForms;
import dev.cordon.memory.object.Storage;
import dev.cordon.memory.object.Value;
import dev.cordon.term.Terms;
import java.util.BitSet;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Remembers states at the points where paths join. A state that equals an earlier one in its
 * frames, its memory and the constraints on them has the same successors, and is pruned.
 */
public final class VisitedStates {
  private static final int MAX_PARTS = 50_000;
  private static final long MAX_KEPT_PARTS = 20_000_000;

  /**
   * States are no longer compared at a point after this many misses, plus as many for each hit
   * there.
   */
  private static final int MAX_MISSES = 24;

  /** Stands for the running thread of a state in which every enabled one is tried. */
  private static final int EVERY_THREAD = -1;

  private final Terms terms;
  private final LocksetTable conflicts;
  private final Set<List<Object>> seen = new HashSet<>();
  private final IdentityHashMap<Instruction, Integer> credit = new IdentityHashMap<>();
  private ObjectForms forms;
  private long keptParts;

  /**
   * How many parts of states may still be compared without a hit. It keeps misses to a share of the
   * work.
   */
  private long allowance = MAX_PARTS;

  public VisitedStates(Terms terms, LocksetTable conflicts) {
    this.conflicts = conflicts;
    this.forms = new ObjectForms(terms);
    this.terms = terms;
  }

  public boolean covers(ExecutionState state) {
    Instruction place = state.frame.instruction();
    int left = credit.getOrDefault(place, MAX_MISSES);
    if (left <= 0 || allowance <= 0) {
      return false;
    }
    long before = forms.work();
    List<Object> fingerprint = fingerprint(state, state.running());
    boolean covered = isKnown(fingerprint);
    credit.put(
        place, covered ? Math.min(left + MAX_MISSES, 1 << 20) : fingerprint == null ? 0 : left - 1);
    long work = fingerprint == null ? MAX_PARTS : fingerprint.size() + forms.work() - before;
    allowance += covered ? work : -work;
    return covered;
  }

  /** The same for a state in which every enabled thread is tried. These are always compared. */
  boolean coversExpansion(ExecutionState state) {
    return isKnown(fingerprint(state, EVERY_THREAD));
  }

  private boolean isKnown(@Nullable List<Object> fingerprint) {
    if (fingerprint == null || keptParts + forms.keptParts() >= MAX_KEPT_PARTS) {
      return fingerprint != null && seen.contains(fingerprint);
    }
    boolean isNew = seen.add(fingerprint);
    keptParts += isNew ? fingerprint.size() : 0;
    return !isNew;
  }

  /** Adds to the allowance, in proportion to the work that the search has done. */
  void allow(long work) {
    allowance += work;
  }

  void clear() {
    seen.clear();
    credit.clear();
    forms = new ObjectForms(terms);
    keptParts = 0;
  }

  private @Nullable List<Object> fingerprint(ExecutionState state, int running) {
    CanonicalMemory canonical = new CanonicalMemory(state.memory, terms, forms, MAX_PARTS);
    canonical.add(running);
    BitSet active = new BitSet();
    int number = 0;
    for (ThreadState thread : state.threads()) {
      active.set(number++, !thread.hasEnded());
      canonical.add(
          List.of(
              thread.isRunnable() ? ThreadState.Status.READY : thread.status(),
              thread.atomicSections()));
      for (StackFrame frame = thread.hasEnded() ? null : thread.frame();
          frame != null;
          frame = frame.caller) {
        if (canonical.parts().size() > MAX_PARTS) {
          return null;
        }
        addFrame(canonical, frame.save(thread.frame()));
      }
      if (thread.caught() != null) {
        canonical.addValue(thread.caught());
      }
    }
    if (!canonical.complete()) {
      return null;
    }
    if (state.interleaving == null) {
      canonical.addOverlaps(_ -> true);
    } else {
      // Ada's run time keeps stale pointers to local variables, which it never looks at.
      canonical.addOverlaps(storage -> storage != Storage.STACK);
      canonical.objects().forEach(object -> canonical.add(conflicts.kindOf(object)));
      state.interleaving.history.describe(
          canonical, state.memory, active, conflicts.points()::contains);
    }
    canonical.add(new HashSet<>(state.constraints.relevantTo(canonical.symbolicTerms())));
    return canonical.parts();
  }

  private static void addFrame(CanonicalMemory canonical, Checkpoint.Activation frame) {
    canonical.add(List.of(frame.function(), frame.block(), frame.index(), frame.jumpTarget()));
    for (Map<Integer, Value> registers : List.of(frame.registers(), frame.holding())) {
      canonical.add(List.copyOf(registers.keySet()));
      registers.values().forEach(canonical::addValue);
    }
    canonical.add(List.copyOf(frame.slots().keySet()));
    frame.slots().values().forEach(canonical::addObject);
    frame.dynamic().forEach(canonical::addObject);
  }
}
