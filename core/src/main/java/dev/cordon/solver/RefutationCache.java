package dev.cordon.solver;

import dev.cordon.solver.constraint.PathAncestry;
import dev.cordon.solver.constraint.PathCondition;
import dev.cordon.solver.query.SolverAnswer;
import dev.cordon.term.Model;
import dev.cordon.term.Term;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/**
 * Remembers on which path each condition was last refuted. A path condition only grows stronger, so
 * a check that a loop makes in every iteration is solved once.
 */
final class RefutationCache implements Solver {
  private static final int CAPACITY = 20_000;

  private final Map<Term, PathAncestry> refuted = new HashMap<>();
  private final Solver next;

  RefutationCache(Solver next) {
    this.next = next;
  }

  @Override
  public SolverAnswer solve(PathCondition path, Term condition, Model current, Duration limit) {
    PathAncestry earlier = refuted.get(condition);
    if (earlier != null && path.ancestry().descendsFrom(earlier)) {
      return new SolverAnswer.Unsat();
    }
    SolverAnswer answer = next.solve(path, condition, current, limit);
    if (answer instanceof SolverAnswer.Unsat) {
      if (refuted.size() == CAPACITY) {
        refuted.clear();
      }
      refuted.put(condition, path.ancestry());
    }
    return answer;
  }

  @Override
  public void close() {
    next.close();
  }
}
