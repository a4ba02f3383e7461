package dev.cordon.solver;

import dev.cordon.solver.constraint.Constraints;
import dev.cordon.solver.constraint.Lineage;
import dev.cordon.solver.query.Answer;
import dev.cordon.term.Model;
import dev.cordon.term.Term;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/**
 * Remembers on which path each condition was last refuted. Paths only grow stronger, so the check
 * that a loop makes at every turn is answered once.
 */
final class Refutations implements Solver {
  private static final int CAPACITY = 20_000;

  private final Map<Term, Lineage> refuted = new HashMap<>();
  private final Solver next;

  Refutations(Solver next) {
    this.next = next;
  }

  @Override
  public Answer solve(Constraints path, Term condition, Model current, Duration limit) {
    Lineage earlier = refuted.get(condition);
    if (earlier != null && path.lineage().descendsFrom(earlier)) {
      return new Answer.Unsat();
    }
    Answer answer = next.solve(path, condition, current, limit);
    if (answer instanceof Answer.Unsat) {
      if (refuted.size() == CAPACITY) {
        refuted.clear();
      }
      refuted.put(condition, path.lineage());
    }
    return answer;
  }

  @Override
  public void close() {
    next.close();
  }
}
