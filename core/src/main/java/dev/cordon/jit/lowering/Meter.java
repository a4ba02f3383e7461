package dev.cordon.jit.lowering;

import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Primitive;
import dev.cordon.jit.Edge;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.RoutineBuilder;
import dev.cordon.jit.runtime.Arena;
import dev.cordon.jit.runtime.Counters;
import java.util.BitSet;
import java.util.List;

/**
 * Counts edges and steps. A turn of a loop, or a call, in the program's own code is paid for
 * through a counter that it increments anyway, many steps at a time.
 */
final class Meter {
  private static final int STEPS_AT_ONCE = 256;

  private final Unit unit;
  private final RoutineBuilder code;
  private final List<Expansion.Source> sources;

  /** The blocks whose edges pay for steps. */
  private final BitSet tolls = new BitSet();

  Meter(Unit unit, List<Expansion.Source> sources) {
    this.unit = unit;
    this.sources = sources;
    code = unit.code;
  }

  /** Makes each pass through a block cost a step. */
  void charge(int block) {
    BitSet seen = new BitSet();
    int next = block;
    while (!seen.get(next)
        && !isEntry(next)
        && !mayRaise(next)
        && unit.graph.instructions(next).getLast() instanceof Instruction.Jump jump) {
      seen.set(next);
      next = jump.target();
    }
    boolean counted =
        !seen.get(next) && !mayRaise(next) && !sources.get(next).function().isLibrary();
    if (counted && unit.graph.isAtOrAfter(next, block) && !unit.uses(Primitive.SETJMP)) {
      tolls.set(next);
    } else {
      spend(Expression.of(1L));
    }
  }

  void spend(Expression steps) {
    Expression fuel = unit.cells.locate(Expression.of(Arena.FUEL));
    Expression left = code.copy(unit.cells.read(fuel, Long.BYTES).minus(steps));
    unit.cells.write(fuel, Long.BYTES, left);
    code.guard(List.of(left.isLessThan(Expression.of(0L))), unit.stop("hang"));
  }

  /** Counts an edge, if it is one of the program's own. */
  void count(int block, int target) {
    Expansion.Source from = sources.get(block);
    if (from.function().isLibrary()) {
      return;
    }
    int counter = unit.linkage.counter(from.function(), from.block(), sources.get(target).block());
    if (counter >= Counters.CAPACITY) {
      spend(Expression.of(1L));
      return;
    }
    Expression cell =
        unit.cells.locate(Expression.of(Arena.COUNTERS + (long) Integer.BYTES * counter));
    Expression count = code.copy(unit.cells.read(cell, Integer.BYTES).plus(1));
    unit.cells.write(cell, Integer.BYTES, count);
    if (tolls.get(block)) {
      code.when(
          count.and(STEPS_AT_ONCE - 1).isZero(), () -> spend(Expression.of((long) STEPS_AT_ONCE)));
    }
  }

  /** Whether a block only enters a function. */
  boolean isEntry(int block) {
    return sources.get(block).block() == Edge.ENTRY;
  }

  private boolean mayRaise(int block) {
    return unit.graph.instructions(block).stream()
        .anyMatch(i -> !(i instanceof Instruction.Terminator) && !Dataflow.targets(i).isEmpty());
  }
}
