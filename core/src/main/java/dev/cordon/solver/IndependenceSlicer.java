package dev.cordon.solver;

import dev.cordon.solver.constraint.PathCondition;
import dev.cordon.solver.constraint.Subterms;
import dev.cordon.solver.query.Query;
import dev.cordon.solver.query.SolverAnswer;
import dev.cordon.solver.query.SolverStage;
import dev.cordon.term.Model;
import dev.cordon.term.Operation;
import dev.cordon.term.Term;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/**
 * Reduces a query to the constraints that the current model violates and those that share inputs
 * with them.
 */
record IndependenceSlicer(SolverStage next) implements Solver {
  private static final Duration LONGEST_LIMIT = Duration.ofDays(365);

  @Override
  public SolverAnswer solve(PathCondition path, Term condition, Model current, Duration limit) {
    if (current.satisfies(condition)) {
      return new SolverAnswer.Sat(current);
    }
    if (condition.isFalse()
        || (condition.is(Operation.NOT) && path.contains(condition.operand(0)))) {
      return new SolverAnswer.Unsat();
    }
    long deadline =
        System.nanoTime() + (limit.compareTo(LONGEST_LIMIT) < 0 ? limit : LONGEST_LIMIT).toNanos();
    PathCondition extended = path.and(condition);
    if (extended.bounds().contradictory()) {
      return new SolverAnswer.Unsat();
    }
    List<Term> violated = new ArrayList<>();
    for (Term conjunct : Subterms.conjuncts(condition)) {
      if (!current.satisfies(conjunct)) {
        violated.add(conjunct);
      }
    }
    Query query = new Query(condition, extended, extended.relevantTo(violated), current, deadline);
    SolverAnswer answer = next.solve(query);
    if (answer instanceof SolverAnswer.Sat sat
        && !(query.isSatisfiedBy(sat.model()) && sat.model().satisfies(condition))) {
      return new SolverAnswer.Unknown();
    }
    return answer;
  }

  @Override
  public void close() {
    next.close();
  }
}
