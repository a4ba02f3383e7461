package dev.cordon.solver.stage;

import dev.cordon.solver.query.Query;
import dev.cordon.solver.query.SolverAnswer;
import dev.cordon.solver.query.SolverStage;
import dev.cordon.term.Model;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.HashMap;
import java.util.Map;

/**
 * Repairs the current model: takes a constraint that fails, changes inputs so that it holds, and
 * goes on with whatever that broke. Most branches of a program are one or two such steps apart.
 */
public record LocalSearchStage(Terms terms, SolverStage next) implements SolverStage {
  /** A constraint that has to be repaired this often is in a conflict that needs real search. */
  private static final int MOST_REPAIRS = 4;

  @Override
  public SolverAnswer solve(Query query) {
    ValuePropagation propagation = new ValuePropagation(terms, query.path().bounds());
    Map<Term, Integer> repairs = new HashMap<>();
    Model model = query.current();
    while (model != null && !query.isLate()) {
      Term violated = Query.latestViolated(query.slice(), model);
      if (violated == null) {
        return new SolverAnswer.Sat(model);
      }
      int count = repairs.getOrDefault(violated, 0);
      repairs.put(violated, count + 1);
      model = count < MOST_REPAIRS ? propagation.steer(model, violated, Term.TRUE) : null;
    }
    return next.solve(query);
  }

  @Override
  public void close() {
    next.close();
  }
}
