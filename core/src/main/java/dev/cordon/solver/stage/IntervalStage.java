package dev.cordon.solver.stage;

import dev.cordon.solver.constraint.IntervalPropagation;
import dev.cordon.solver.query.Query;
import dev.cordon.solver.query.SolverAnswer;
import dev.cordon.solver.query.SolverStage;
import dev.cordon.term.Term;
import java.util.List;

/**
 * Refutes by ranges. The path has drawn its conclusions from each constraint when that was added;
 * here the earlier constraints are read again in the light of the later ones.
 */
public record IntervalStage(SolverStage next) implements SolverStage {
  private static final int MOST_CONSTRAINTS = 200;

  @Override
  public SolverAnswer solve(Query query) {
    IntervalPropagation propagation = new IntervalPropagation(query.path().bounds());
    List<Term> slice = query.slice();
    for (int i = slice.size() - 1; i >= Math.max(0, slice.size() - MOST_CONSTRAINTS); i--) {
      propagation.assume(slice.get(i));
    }
    return propagation.bounds().contradictory() ? new SolverAnswer.Unsat() : next.solve(query);
  }

  @Override
  public void close() {
    next.close();
  }
}
