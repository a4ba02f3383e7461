package dev.cordon.search;

import dev.cordon.ir.Instruction;
import dev.cordon.machine.state.Checkpoint;
import dev.cordon.machine.state.Frame;
import dev.cordon.machine.state.State;
import dev.cordon.machine.state.ThreadState;
import dev.cordon.memory.Shape;
import dev.cordon.memory.object.Value;
import dev.cordon.term.Terms;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Remembers paths at the places where they meet. One that equals an earlier one in its frames, its
 * memory and the constraints that bear on them has the same future, and need not go on.
 */
public final class Visited {
  private static final int MAX_PARTS = 50_000;
  private static final long MAX_KEPT_PARTS = 20_000_000;

  /** A place is given up after this many misses, and as many more for each hit. */
  private static final int PATIENCE = 24;

  private final Terms terms;
  private final Set<List<Object>> seen = new HashSet<>();
  private final IdentityHashMap<Instruction, Integer> credit = new IdentityHashMap<>();
  private long keptParts;

  /**
   * How many parts may still be looked at without a hit. It keeps misses to a share of the work.
   */
  private long allowance = MAX_PARTS;

  public Visited(Terms terms) {
    this.terms = terms;
  }

  public boolean covers(State state) {
    Instruction place = state.frame.instruction();
    int left = credit.getOrDefault(place, PATIENCE);
    if (left <= 0 || allowance <= 0) {
      return false;
    }
    List<Object> fingerprint = fingerprint(state);
    boolean covered = fingerprint != null && seen.contains(fingerprint);
    if (fingerprint != null && !covered && keptParts < MAX_KEPT_PARTS) {
      seen.add(fingerprint);
      keptParts += fingerprint.size();
    }
    credit.put(
        place, covered ? Math.min(left + PATIENCE, 1 << 20) : fingerprint == null ? 0 : left - 1);
    allowance -= covered ? 0 : fingerprint == null ? MAX_PARTS : fingerprint.size();
    return covered;
  }

  /** Tells of work that the search has done. */
  void allow(long work) {
    allowance += work;
  }

  void clear() {
    seen.clear();
  }

  private @Nullable List<Object> fingerprint(State state) {
    Shape shape = new Shape(state.memory, terms, MAX_PARTS);
    shape.add(state.running());
    for (ThreadState thread : state.threads()) {
      shape.add(thread.priority());
      for (Frame frame = thread.frame(); frame != null; frame = frame.caller) {
        if (shape.parts().size() > MAX_PARTS) {
          return null;
        }
        addFrame(shape, frame.save(thread.frame()));
      }
      if (thread.caught() != null) {
        shape.addValue(thread.caught());
      }
    }
    if (!shape.complete()) {
      return null;
    }
    shape.add(new HashSet<>(state.constraints.relevantTo(shape.symbolicTerms())));
    return shape.parts();
  }

  private static void addFrame(Shape shape, Checkpoint.Activation frame) {
    shape.add(List.of(frame.function(), frame.block(), frame.index(), frame.jumpTarget()));
    for (Map<Integer, Value> registers : List.of(frame.registers(), frame.holding())) {
      shape.add(List.copyOf(registers.keySet()));
      registers.values().forEach(shape::addValue);
    }
    shape.add(List.copyOf(frame.slots().keySet()));
    frame.slots().values().forEach(shape::addObject);
    frame.dynamic().forEach(shape::addObject);
  }
}
