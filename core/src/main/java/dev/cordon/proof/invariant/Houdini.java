package dev.cordon.proof.invariant;

import dev.cordon.memory.rules.Halt;
import dev.cordon.proof.numeric.CandidateFact;
import dev.cordon.property.Doubt;
import dev.cordon.search.CutPointExecutor;
import dev.cordon.solver.constraint.Interval;
import dev.cordon.solver.constraint.PathCondition;
import dev.cordon.solver.query.SolverAnswer;
import dev.cordon.term.Model;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;

/**
 * Finds the candidates that some constraints imply, after Flanagan and Leino (2001): the solver is
 * asked for a counterexample to all of them, and each counterexample removes at least one. A
 * question that is too hard is halved.
 */
final class Houdini {
  private static final int LARGEST_GROUP = 48;
  private static final int MOST_FAILURES = 12;

  private final CutPointExecutor executor;
  private final PathCondition constraints;
  private final Model start;
  private final Map<CandidateFact, Term> open = new LinkedHashMap<>();
  private final Set<CandidateFact> refuted = new HashSet<>();
  private int failures;

  private Houdini(CutPointExecutor executor, PathCondition constraints, Model start) {
    this.executor = executor;
    this.constraints = constraints;
    this.start = start;
  }

  static List<CandidateFact> implied(
      List<CandidateFact> candidates,
      CandidateFact.View view,
      CutPointExecutor executor,
      PathCondition constraints,
      Model start) {
    Houdini search = new Houdini(executor, constraints, start);
    Function<Term, Interval> ranges = constraints.ranges();
    for (CandidateFact fact : candidates) {
      Term holds = fact.holds(view);
      if (!constraints.contains(holds) && ranges.apply(holds).low() == 0) {
        search.open.put(fact, holds);
      }
    }
    search.refuteBy(start);
    while (!search.open.isEmpty()) {
      List<CandidateFact> strongest =
          CandidateFact.Bound.tightest(List.copyOf(search.open.keySet()));
      if (search.settle(strongest.subList(0, Math.min(LARGEST_GROUP, strongest.size())))) {
        search
            .open
            .keySet()
            .removeIf(
                fact ->
                    fact instanceof CandidateFact.Bound weak
                        && strongest.stream()
                            .anyMatch(
                                proved -> search.isProved(proved) && weak.followsFrom(proved)));
      }
    }
    List<CandidateFact> result = new ArrayList<>(candidates);
    result.removeAll(search.refuted);
    return result;
  }

  private boolean isProved(CandidateFact fact) {
    return !open.containsKey(fact) && !refuted.contains(fact);
  }

  /** Proves or refutes at least one of the group, and says whether it has proved any. */
  private boolean settle(List<CandidateFact> group) {
    Terms terms = executor.execution().terms();
    Term all = Term.TRUE;
    for (CandidateFact fact : group) {
      all = terms.and(all, open.getOrDefault(fact, Term.TRUE));
    }
    SolverAnswer answer = executor.attempt(constraints, terms.not(all), start);
    if (answer instanceof SolverAnswer.Unsat) {
      group.forEach(open::remove);
      return true;
    }
    if (answer instanceof SolverAnswer.Sat(Model example)) {
      refuteBy(example);
      return false;
    }
    if (++failures > MOST_FAILURES) {
      throw new Halt(new Halt.GaveUp(Doubt.Reason.SOLVER, "a condition that is too hard"));
    }
    if (group.size() == 1) {
      refuted.add(group.getFirst());
      open.remove(group.getFirst());
      return false;
    }
    boolean hasProved = settle(group.subList(0, group.size() / 2));
    return settle(group.subList(group.size() / 2, group.size())) || hasProved;
  }

  private void refuteBy(Model example) {
    open.forEach(
        (fact, holds) -> {
          if (!example.satisfies(holds)) {
            refuted.add(fact);
          }
        });
    open.keySet().removeAll(refuted);
  }
}
