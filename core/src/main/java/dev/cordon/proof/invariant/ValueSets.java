package dev.cordon.proof.invariant;

import dev.cordon.proof.numeric.CandidateFact;
import dev.cordon.search.CutPointExecutor;
import dev.cordon.solver.constraint.PathCondition;
import dev.cordon.solver.query.SolverAnswer;
import dev.cordon.term.Model;
import dev.cordon.term.Operation;
import dev.cordon.term.Term;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Learns from counterexamples the few values that a character or a choice among constants takes, or
 * the bytes of a small array such as a parser's stack.
 */
final class ValueSets {
  private static final int MOST_VALUES = 4;
  private static final int LARGEST_ARRAY = 256;

  private ValueSets() {}

  /** The claim that a prefix has no bytes at all, for a fact that is worth learning from. */
  static Optional<CandidateFact.ValueSet> seed(CandidateFact fact) {
    return fact instanceof CandidateFact.Initialised prefix
            && prefix.isPrefix()
            && !prefix.isWhole()
            && prefix.scale() == 1
            && prefix.node().terminator == null
            && prefix.node().size.bits().isConstant()
            && prefix.node().size.bits().value() <= LARGEST_ARRAY
        ? Optional.of(new CandidateFact.Elements(prefix, List.of()))
        : Optional.empty();
  }

  /** The fact with as many more values as make it hold, unless they are too many. */
  static Optional<CandidateFact.ValueSet> widened(
      CandidateFact.ValueSet fact,
      CandidateFact.View view,
      CutPointExecutor executor,
      PathCondition constraints,
      Model start) {
    Term element = fact.element(view);
    if (element.width() > Byte.SIZE && !element.isConstant() && !element.is(Operation.INPUT)) {
      // A counter would take a turn of its loop for each value.
      return Optional.empty();
    }
    for (CandidateFact.ValueSet wider = fact; wider.values().size() <= MOST_VALUES; ) {
      SolverAnswer answer =
          executor.attempt(constraints, view.execution().terms().not(wider.holds(view)), start);
      if (!(answer instanceof SolverAnswer.Sat(Model example))) {
        return answer instanceof SolverAnswer.Unsat ? Optional.of(wider) : Optional.empty();
      }
      long value = example.evaluate(wider.element(view)).value();
      if (wider.values().contains(value)) {
        break;
      }
      wider =
          wider.withValues(
              Stream.concat(wider.values().stream(), Stream.of(value)).sorted().toList());
    }
    return Optional.empty();
  }
}
