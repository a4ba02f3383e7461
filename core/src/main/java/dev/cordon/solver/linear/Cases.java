package dev.cordon.solver.linear;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Searches for whole numbers that meet a claim. It splits only where the present values fail, and
 * skips the other cases of a split that took no part in a contradiction.
 */
final class Cases {
  private static final long MOST_WORK = 2_000_000;
  private static final int DEEPEST = 80;

  /** Alternatives that were required at some level of the search. */
  private record Split(Claim claim, List<Claim> cases, int level) {}

  private final List<Integers.Variable> variables;
  private final Tableau tableau;
  private final long deadline;
  private final List<Split> waiting = new ArrayList<>();
  private final Set<Claim> taken = Collections.newSetFromMap(new IdentityHashMap<>());
  private boolean isSolved;

  /** The deadline is a value of {@link System#nanoTime}. */
  Cases(List<Integers.Variable> variables, long deadline) {
    this.variables = variables;
    this.tableau = new Tableau(variables);
    this.deadline = deadline;
  }

  boolean refutes(Claim claim) {
    return refute(claim, 0) != null;
  }

  /** Whether the search ended with a solution, and not for lack of time. */
  boolean isSolved() {
    return isSolved;
  }

  /** The value of a sum, with each variable rounded down. */
  BigInteger valueOf(Sum sum) {
    BigInteger total = sum.constant();
    for (Map.Entry<Integer, BigInteger> part : sum.factors().entrySet()) {
      total = total.add(part.getValue().multiply(tableau.floorOf(part.getKey())));
    }
    return total;
  }

  /**
   * The levels whose claims contradict each other once this one is added; null if none is found.
   */
  private @Nullable BitSet refute(Claim claim, int level) {
    int mark = tableau.mark();
    int splits = waiting.size();
    BitSet contradiction =
        require(claim, level, Collections.newSetFromMap(new IdentityHashMap<>()));
    contradiction = contradiction != null ? contradiction : tableau.settle();
    if (contradiction == null) {
      Split split = nextSplit();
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
    taken.add(split.claim);
    for (Claim each : split.cases) {
      BitSet contradiction = refute(each, level);
      if (contradiction == null || !contradiction.get(level)) {
        taken.remove(split.claim);
        return contradiction;
      }
      together.or(contradiction);
    }
    taken.remove(split.claim);
    together.clear(level);
    return together;
  }

  private @Nullable BitSet require(Claim claim, int level, Set<Claim> done) {
    if (!done.add(claim)) {
      return null;
    }
    if (claim instanceof Claim.NotNegative(Sum sum)) {
      return tableau.require(sum, level);
    }
    if (claim instanceof Claim.Any(List<Claim> cases)) {
      waiting.add(new Split(claim, cases, level));
      return null;
    }
    for (Claim part : ((Claim.All) claim).parts()) {
      BitSet contradiction = require(part, level, done);
      if (contradiction != null) {
        return contradiction;
      }
    }
    return null;
  }

  private @Nullable Split nextSplit() {
    Split carry = fractional(true);
    if (carry != null) {
      return carry;
    }
    IdentityHashMap<Claim, Boolean> known = new IdentityHashMap<>();
    for (Split split : waiting.reversed()) {
      if (!taken.contains(split.claim) && !holds(split.claim, known)) {
        return split;
      }
    }
    return fractional(false);
  }

  private @Nullable Split fractional(boolean isCarry) {
    for (int number = 0; number < variables.size(); number++) {
      if (variables.get(number).isCarry() == isCarry && !tableau.isWhole(number)) {
        Sum floor = Sum.of(tableau.floorOf(number));
        Sum variable = Sum.variable(number);
        List<Claim> cases = List.of(Claim.atMost(variable, floor), Claim.below(floor, variable));
        return new Split(new Claim.Any(cases), cases, 0);
      }
    }
    return null;
  }

  private boolean holds(Claim claim, IdentityHashMap<Claim, Boolean> known) {
    Boolean result = known.get(claim);
    if (result == null) {
      result =
          switch (claim) {
            case Claim.NotNegative(Sum sum) -> valueOf(sum).signum() >= 0;
            case Claim.All(List<Claim> parts) ->
                parts.stream().allMatch(part -> holds(part, known));
            case Claim.Any(List<Claim> parts) ->
                parts.stream().anyMatch(part -> holds(part, known));
          };
      known.put(claim, result);
    }
    return result;
  }
}
