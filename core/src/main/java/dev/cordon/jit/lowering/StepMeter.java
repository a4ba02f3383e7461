package dev.cordon.jit.lowering;

import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Primitive;
import dev.cordon.jit.Edge;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.RoutineBuilder;
import dev.cordon.jit.runtime.Arena;
import dev.cordon.jit.runtime.CoverageCounters;
import java.util.BitSet;
import java.util.List;

/**
 * Counts edges and steps. In the program's own code, loop iterations and calls are charged through
 * the edge counters that they increment anyway, many steps at a time.
 */
final class StepMeter {
  private static final int STEPS_AT_ONCE = 256;

  private final FunctionContext context;
  private final RoutineBuilder code;
  private final List<InlinedBody.Source> sources;

  /** The blocks whose edge counters also charge steps. */
  private final BitSet chargingBlocks = new BitSet();

  StepMeter(FunctionContext context, List<InlinedBody.Source> sources) {
    this.context = context;
    this.sources = sources;
    code = context.code;
  }

  /** Makes each pass through a block cost a step. */
  void charge(int block) {
    BitSet seen = new BitSet();
    int next = block;
    while (!seen.get(next)
        && !isEntry(next)
        && !mayRaise(next)
        && context.graph.instructions(next).getLast() instanceof Instruction.Jump jump) {
      seen.set(next);
      next = jump.target();
    }
    boolean counted =
        !seen.get(next) && !mayRaise(next) && !sources.get(next).function().isLibrary();
    if (counted && context.graph.isAtOrAfter(next, block) && !context.uses(Primitive.SETJMP)) {
      chargingBlocks.set(next);
    } else {
      spend(Expression.of(1L));
    }
  }

  void spend(Expression steps) {
    Expression fuel = context.cells.locate(Expression.of(Arena.FUEL));
    Expression left = code.copy(context.cells.read(fuel, Long.BYTES).minus(steps));
    context.cells.write(fuel, Long.BYTES, left);
    code.guard(List.of(left.isLessThan(Expression.of(0L))), context.stop("hang"));
  }

  /** Counts an edge, if it is one of the program's own. */
  void count(int block, int target) {
    InlinedBody.Source from = sources.get(block);
    if (from.function().isLibrary()) {
      return;
    }
    int counter =
        context.linkage.counter(from.function(), from.block(), sources.get(target).block());
    if (counter >= CoverageCounters.CAPACITY) {
      spend(Expression.of(1L));
      return;
    }
    Expression cell =
        context.cells.locate(Expression.of(Arena.COUNTERS + (long) Integer.BYTES * counter));
    Expression count = code.copy(context.cells.read(cell, Integer.BYTES).plus(1));
    context.cells.write(cell, Integer.BYTES, count);
    if (chargingBlocks.get(block)) {
      code.when(
          count.and(STEPS_AT_ONCE - 1).isZero(), () -> spend(Expression.of((long) STEPS_AT_ONCE)));
    }
  }

  /** Whether a block only enters a function. */
  boolean isEntry(int block) {
    return sources.get(block).block() == Edge.ENTRY;
  }

  private boolean mayRaise(int block) {
    return context.graph.instructions(block).stream()
        .anyMatch(i -> !(i instanceof Instruction.Terminator) && !Dataflow.targets(i).isEmpty());
  }
}
