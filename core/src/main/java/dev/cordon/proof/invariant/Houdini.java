package dev.cordon.proof.invariant;

import dev.cordon.memory.rules.Halt;
import dev.cordon.proof.numeric.CandidateFact;
import dev.cordon.proof.numeric.ImplicationChains;
import dev.cordon.property.Doubt;
import dev.cordon.search.CutPointExecutor;
import dev.cordon.solver.constraint.Interval;
import dev.cordon.solver.constraint.PathCondition;
import dev.cordon.solver.query.SolverAnswer;
import dev.cordon.term.Model;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the candidates that some constraints imply, after Flanagan and Leino (2001): the solver is
 * asked for a counterexample to all of them, and each counterexample removes at least one. Of facts
 * that imply each other only a few are asked for, and a question that is too hard is halved.
 */
final class Houdini {
  private static final int LARGEST_GROUP = 48;
  private static final int MOST_FAILURES = 12;

  private final CandidateFact.View view;
  private final CutPointExecutor executor;
  private final PathCondition constraints;
  private final Function<Term, Interval> ranges;
  private final Model start;
  private final List<Chain> open = new ArrayList<>();
  private int failures;

  private Houdini(
      CandidateFact.View view, CutPointExecutor executor, PathCondition constraints, Model start) {
    this.view = view;
    this.executor = executor;
    this.constraints = constraints;
    this.ranges = constraints.ranges();
    this.start = start;
  }

  static List<CandidateFact> implied(
      List<CandidateFact> candidates,
      CandidateFact.View view,
      CutPointExecutor executor,
      PathCondition constraints,
      Model start) {
    return impliedOfChains(ImplicationChains.of(candidates), view, executor, constraints, start);
  }

  /** The same for candidates that are already sorted into {@link ImplicationChains}. */
  static List<CandidateFact> impliedOfChains(
      List<List<CandidateFact>> candidates,
      CandidateFact.View view,
      CutPointExecutor executor,
      PathCondition constraints,
      Model start) {
    return new Houdini(view, executor, constraints, start).decide(candidates);
  }

  /** The candidates that one example does not refute. Those on contents take too long to ask. */
  static List<CandidateFact> satisfied(
      List<CandidateFact> candidates, CandidateFact.View view, Model example) {
    List<CandidateFact> left = new ArrayList<>();
    for (List<CandidateFact> chain : ImplicationChains.of(candidates)) {
      int first =
          chain.getFirst().isOnContents()
              ? 0
              : firstSatisfied(0, chain.size(), at -> example.satisfies(chain.get(at).holds(view)));
      left.addAll(chain.subList(first, chain.size()));
    }
    return left;
  }

  /** The index in a chain from which on an example satisfies the facts, by bisection. */
  private static int firstSatisfied(int from, int to, IntPredicate isSatisfied) {
    int low = from;
    for (int high = to; low < high; ) {
      int middle = (low + high) / 2;
      if (isSatisfied.test(middle)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }

  private List<CandidateFact> decide(List<List<CandidateFact>> candidates) {
    List<Chain> chains = candidates.stream().map(Chain::new).toList();
    for (Chain chain : chains) {
      chain.refuteBy(start);
      if (!chain.isDecided()) {
        open.add(chain);
      }
    }
    while (true) {
      open.removeIf(Chain::isDecided);
      if (open.isEmpty()) {
        break;
      }
      settle(open.subList(0, Math.min(LARGEST_GROUP, open.size())));
    }
    List<CandidateFact> implied = new ArrayList<>();
    chains.forEach(chain -> implied.addAll(chain.facts.subList(chain.proved, chain.facts.size())));
    return implied;
  }

  /** Proves or refutes at least one fact of the chains. */
  private void settle(List<Chain> some) {
    List<Chain> group = some.stream().filter(chain -> !chain.isDecided()).toList();
    Terms terms = executor.execution().terms();
    Term all = Term.TRUE;
    for (Chain chain : group) {
      all = terms.and(all, chain.holds(chain.probe()));
    }
    SolverAnswer answer = executor.attempt(constraints, terms.not(all), start);
    if (answer instanceof SolverAnswer.Unsat) {
      group.forEach(chain -> chain.proved = chain.probe());
    } else if (answer instanceof SolverAnswer.Sat(Model example)) {
      open.forEach(chain -> chain.setbacks += chain.refuteBy(example) ? 1 : 0);
    } else if (++failures > MOST_FAILURES) {
      throw new Halt(new Halt.GaveUp(Doubt.Reason.SOLVER, "a condition that is too hard"));
    } else if (group.size() == 1) {
      group.getFirst().refuted = group.getFirst().probe() + 1;
      group.getFirst().setbacks++;
    } else {
      settle(group.subList(0, group.size() / 2));
      settle(group.subList(group.size() / 2, group.size()));
    }
  }

  /** Facts of which each implies the next. The first few are refuted, and the last few proved. */
  private final class Chain {
    final List<CandidateFact> facts;
    private final @Nullable Term[] terms;

    /** The facts from the one index up to the other are undecided. */
    int refuted;

    int proved;
    int setbacks;

    Chain(List<CandidateFact> facts) {
      this.facts = facts;
      terms = new Term[facts.size()];
      proved = facts.size();
    }

    Term holds(int index) {
      Term term = terms[index];
      if (term == null) {
        term = SignedOrder.simplify(facts.get(index).holds(view), ranges, view.execution().terms());
        terms[index] = term;
      }
      return term;
    }

    /** Also takes what the path says in so many words, or by the ranges of its numbers. */
    boolean isDecided() {
      if (refuted < proved
          && (constraints.contains(holds(refuted)) || ranges.apply(holds(refuted)).low() == 1)) {
        proved = refuted;
      }
      return refuted >= proved;
    }

    /**
     * The fact to ask for: the strongest, as that mostly still holds; then the weakest, as a number
     * that has passed two bounds often has none; and then the middle one.
     */
    int probe() {
      if (setbacks < 2) {
        return refuted;
      }
      return proved == facts.size() ? proved - 1 : (refuted + proved - 1) / 2;
    }

    /** Says whether the example refutes a fact that was undecided. */
    boolean refuteBy(Model example) {
      if (refuted >= proved || example.satisfies(holds(refuted))) {
        return false;
      }
      refuted = firstSatisfied(refuted + 1, proved, at -> example.satisfies(holds(at)));
      return true;
    }
  }
}
