package dev.cordon.solver.linear;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Searches for integers that satisfy a formula. It splits only where the present values fail, and
 * skips the other cases of a split that took no part in a contradiction.
 */
final class CaseSplitting {
  private static final long MOST_WORK = 2_000_000;
  private static final int DEEPEST = 120;
  private static final int NEAR = 4;

  /** Alternatives that were required at some level of the search. */
  private record Split(LinearFormula formula, List<LinearFormula> cases, int level) {}

  private final List<IntegerVariables.Variable> variables;
  private final SimplexTableau tableau;
  private final long deadline;
  private final List<Split> waiting = new ArrayList<>();
  private final Set<LinearFormula> taken = Collections.newSetFromMap(new IdentityHashMap<>());
  private boolean isSolved;

  /** The deadline is a value of {@link System#nanoTime}. */
  CaseSplitting(List<IntegerVariables.Variable> variables, long deadline) {
    this.variables = variables;
    this.tableau = new SimplexTableau(variables);
    this.deadline = deadline;
  }

  boolean refutes(LinearFormula formula) {
    return refute(formula, 0) != null;
  }

  /** Whether the search ended with a solution, and not for lack of time. */
  boolean isSolved() {
    return isSolved;
  }

  /** The value of a sum, with each variable rounded down. */
  BigInteger valueOf(LinearSum sum) {
    BigInteger total = sum.constant();
    for (Map.Entry<Integer, BigInteger> part : sum.factors().entrySet()) {
      total = total.add(part.getValue().multiply(tableau.floorOf(part.getKey())));
    }
    return total;
  }

  /**
   * The levels whose formulas contradict each other once this one is added; null if none is found.
   */
  private @Nullable BitSet refute(LinearFormula formula, int level) {
    int mark = tableau.mark();
    int splits = waiting.size();
    BitSet contradiction =
        require(formula, level, Collections.newSetFromMap(new IdentityHashMap<>()));
    contradiction = contradiction != null ? contradiction : tableau.settle();
    if (contradiction == null) {
      Split split = nextSplit(level);
      isSolved = split == null;
      boolean isSpent =
          level == DEEPEST || tableau.work() > MOST_WORK || System.nanoTime() - deadline > 0;
      contradiction = split == null || isSpent ? null : refuteEach(split, level + 1);
    }
    tableau.undo(mark);
    waiting.subList(splits, waiting.size()).clear();
    return contradiction;
  }

  private @Nullable BitSet refuteEach(Split split, int level) {
    BitSet together = new BitSet();
    together.set(split.level);
    taken.add(split.formula);
    for (LinearFormula each : split.cases) {
      BitSet contradiction = refute(each, level);
      if (contradiction == null || !contradiction.get(level)) {
        taken.remove(split.formula);
        return contradiction;
      }
      together.or(contradiction);
    }
    taken.remove(split.formula);
    together.clear(level);
    return together;
  }

  private @Nullable BitSet require(LinearFormula formula, int level, Set<LinearFormula> done) {
    if (!done.add(formula)) {
      return null;
    }
    if (formula instanceof LinearFormula.NotNegative(LinearSum sum)) {
      return tableau.require(sum, level);
    }
    if (formula instanceof LinearFormula.Any(List<LinearFormula> cases)) {
      waiting.add(new Split(formula, cases, level));
      return null;
    }
    for (LinearFormula part : ((LinearFormula.All) formula).parts()) {
      BitSet contradiction = require(part, level, done);
      if (contradiction != null) {
        return contradiction;
      }
    }
    return null;
  }

  private @Nullable Split nextSplit(int level) {
    Split carry = fractional(true);
    if (carry != null) {
      return carry;
    }
    IdentityHashMap<LinearFormula, Boolean> known = new IdentityHashMap<>();
    for (Split split : waiting.reversed()) {
      if (!taken.contains(split.formula) && !holds(split.formula, known)) {
        return split;
      }
    }
    Split difference = level % 2 == 1 ? fractionalDifference() : null;
    return difference != null ? difference : fractional(false);
  }

  /**
   * Two quotients that move together span a long thin strip, which splits on either alone would
   * walk along for ever.
   */
  private @Nullable Split fractionalDifference() {
    int[] quotients =
        IntStream.range(0, variables.size())
            .filter(number -> variables.get(number).role() == IntegerVariables.Role.QUOTIENT)
            .toArray();
    Split nearest = null;
    BigInteger least = BigInteger.valueOf(NEAR);
    for (int one : quotients) {
      for (int other : quotients) {
        BigInteger floor = one < other ? tableau.floorOfFraction(one, other) : null;
        if (floor != null && floor.abs().compareTo(least) < 0) {
          least = floor.abs();
          nearest = around(LinearSum.variable(one).minus(LinearSum.variable(other)), floor);
        }
      }
    }
    return nearest;
  }

  private static Split around(LinearSum sum, BigInteger floor) {
    List<LinearFormula> cases =
        List.of(
            LinearFormula.atMost(sum, LinearSum.of(floor)),
            LinearFormula.below(LinearSum.of(floor), sum));
    return new Split(new LinearFormula.Any(cases), cases, 0);
  }

  private @Nullable Split fractional(boolean isCarry) {
    for (int number = 0; number < variables.size(); number++) {
      if ((variables.get(number).role() == IntegerVariables.Role.CARRY) == isCarry
          && !tableau.isWhole(number)) {
        return around(LinearSum.variable(number), tableau.floorOf(number));
      }
    }
    return null;
  }

  private boolean holds(LinearFormula formula, IdentityHashMap<LinearFormula, Boolean> known) {
    Boolean result = known.get(formula);
    if (result == null) {
      result =
          switch (formula) {
            case LinearFormula.NotNegative(LinearSum sum) -> valueOf(sum).signum() >= 0;
            case LinearFormula.All(List<LinearFormula> parts) ->
                parts.stream().allMatch(part -> holds(part, known));
            case LinearFormula.Any(List<LinearFormula> parts) ->
                parts.stream().anyMatch(part -> holds(part, known));
          };
      known.put(formula, result);
    }
    return result;
  }
}
