package dev.cordon.solver.stage;

import dev.cordon.solver.constraint.Propagation;
import dev.cordon.solver.query.Answer;
import dev.cordon.solver.query.Query;
import dev.cordon.solver.query.Stage;
import dev.cordon.term.Term;
import java.util.List;

/**
 * Refutes by ranges. The path has drawn its conclusions from each constraint when that was added;
 * here the earlier constraints are read again in the light of the later ones.
 */
public record IntervalCheck(Stage next) implements Stage {
  private static final int MOST_CONSTRAINTS = 200;

  @Override
  public Answer solve(Query query) {
    Propagation propagation = new Propagation(query.path().bounds());
    List<Term> slice = query.slice();
    for (int i = slice.size() - 1; i >= Math.max(0, slice.size() - MOST_CONSTRAINTS); i--) {
      propagation.assume(slice.get(i));
    }
    return propagation.bounds().contradictory() ? new Answer.Unsat() : next.solve(query);
  }

  @Override
  public void close() {
    next.close();
  }
}
