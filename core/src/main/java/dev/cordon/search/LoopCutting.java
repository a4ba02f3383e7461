package dev.cordon.search;

import dev.cordon.machine.schedule.ReducingScheduler;
import dev.cordon.machine.state.Checkpoint;
import dev.cordon.machine.state.ExecutionState;
import dev.cordon.machine.state.StackFrame;
import dev.cordon.memory.object.Value;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Decides at which arrival at a loop head the path of a proof is cut, and which it follows. */
final class LoopCutting {
  /**
   * A loop that has not forked the path is executed without abstraction for up to this many steps.
   */
  private static final long CONCRETE_STEPS = 200_000;

  /** The lower limit for a path that has constraints, whose steps are likely to build terms. */
  private static final long SYMBOLIC_STEPS = 20_000;

  /** The limit for short loops and the rounds of a cipher, which are cheaper to follow. */
  private static final long MOST_STEPS = 400_000;

  private static final int FEW_TURNS = 100;

  private static final int SPLITS_OF_ARITHMETIC = 10;

  private final CutPointExecutor.Abstraction abstraction;
  private final Terms terms;
  private @Nullable Checkpoint resumed;

  LoopCutting(CutPointExecutor.Abstraction abstraction, Terms terms) {
    this.abstraction = abstraction;
    this.terms = terms;
  }

  /** Prepares a path that starts from a checkpoint, in a frame that has been cut before. */
  void resume(Checkpoint checkpoint, ExecutionState state) {
    resumed = checkpoint;
    state.frame.splits =
        abstraction.librarySplits() + (state.frame.function.isLibrary() ? 0 : SPLITS_OF_ARITHMETIC);
  }

  /** Counts a backward jump, and says whether the path is cut there. */
  boolean cuts(ExecutionState state) {
    state.frame.turns++;
    return !isCounting(state)
        && (hasForked(state)
            || (isBesideThreads(state) && isRepeating(state))
            || shouldCutUnforkedLoop(state))
        && (!state.frame.function.isLibrary() || state.frame.splits > abstraction.librarySplits())
        && !(state.frame.splits <= SPLITS_OF_ARITHMETIC
            && state.steps < SYMBOLIC_STEPS
            && state.interleaving == null
            && abstraction.isArithmetic(state.frame.function))
        && abstraction.isLoopHead(state.frame.function, state.frame.block);
  }

  static boolean isBesideThreads(ExecutionState state) {
    return state.interleaving != null && !state.frame.function.isLibrary();
  }

  /**
   * Whether to follow a short loop although the path has split before it. A cut would lose the
   * guard that makes all of its accesses safe, such as {@code done + 16 <= size}.
   */
  private boolean isCounting(ExecutionState state) {
    StackFrame frame = state.frame;
    boolean hasSplitInLoop = frame.lastHead == frame.block && frame.forksAtHead != state.forks;
    frame.lastHead = frame.block;
    frame.forksAtHead = state.forks;
    return !hasSplitInLoop
        && state.forks > 0
        && frame.turns <= FEW_TURNS
        && state.interleaving == null
        && !frame.function.isLibrary()
        && abstraction.counterOfStraightLoop(frame.function, frame.block).stream()
            .mapToObj(counter -> frame.registers[counter])
            .anyMatch(value -> value != null && value.bits().isConstant());
  }

  /** A loop in a call that has not split the path is followed for a while, as a short one ends. */
  private boolean hasForked(ExecutionState state) {
    return state.forks > 0
        && (state.forks > state.frame.forksAtEntry || state.interleaving != null || isLong(state));
  }

  /** The main thread's first loops are followed, since they may start the other threads. */
  private static boolean isRepeating(ExecutionState state) {
    return state.running() != 0
        || ReducingScheduler.isOverdue(Objects.requireNonNull(state.interleaving));
  }

  /**
   * Whether to cut a loop that has not forked the path. That is so once it has run for too many
   * steps, or when an iteration has only added a constant to a symbolic register, since more
   * iterations would show nothing new.
   */
  private boolean shouldCutUnforkedLoop(ExecutionState state) {
    if (resumed == null) {
      return state.steps > CONCRETE_STEPS && isLong(state);
    }
    StackFrame frame = state.frame;
    Checkpoint.Activation before = resumed.stack().getLast();
    if (frame.depth == resumed.stack().size() - 1
        && frame.function.equals(before.function())
        && frame.block == before.block()) {
      for (Map.Entry<Integer, Value> register : before.registers().entrySet()) {
        Term was = register.getValue().bits();
        Value now = frame.registers[register.getKey()];
        if (!was.isConstant() && now != null && isMoved(now.bits(), was)) {
          return true;
        }
      }
    }
    return isLong(state) && (state.constraints.size() > 0 || state.steps > CONCRETE_STEPS);
  }

  /** A long path is cut in the loop that makes it long, and not in a short one that it passes. */
  private boolean isLong(ExecutionState state) {
    boolean isBusy = state.frame.turns > FEW_TURNS && !abstraction.takesBytesForData();
    return state.steps > (isBusy ? SYMBOLIC_STEPS : MOST_STEPS);
  }

  private boolean isMoved(Term now, Term was) {
    return !now.equals(was) && terms.sub(now, was).isConstant();
  }
}
