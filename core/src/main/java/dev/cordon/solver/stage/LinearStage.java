package dev.cordon.solver.stage;

import dev.cordon.solver.constraint.Constraints;
import dev.cordon.solver.constraint.Interval;
import dev.cordon.solver.linear.Linear;
import dev.cordon.solver.linear.Ranges;
import dev.cordon.solver.query.Answer;
import dev.cordon.solver.query.Query;
import dev.cordon.solver.query.Stage;
import dev.cordon.term.Model;
import dev.cordon.term.Term;
import java.util.List;

/**
 * Turns to linear arithmetic when the circuit has no quick answer, and asks it first for as long as
 * it keeps answering.
 */
public final class LinearStage implements Stage {
  private static final long QUICK_NANOSECONDS = 25_000_000;
  private static final int MOST_PARTS = 1_200;

  /** So many questions in a row may be left open before the circuit comes first again. */
  private static final int CREDIT = 3;

  private final Stage next;
  private int credit;

  public LinearStage(Stage next) {
    this.next = next;
  }

  @Override
  public Answer solve(Query query) {
    if (query.parts().size() > MOST_PARTS) {
      return next.solve(query);
    }
    if (credit == 0) {
      Answer quick = next.solve(query.within(QUICK_NANOSECONDS));
      if (!(quick instanceof Answer.Unknown)) {
        return quick;
      }
    }
    long halfTime = query.deadline() - (query.deadline() - System.nanoTime()) / 2;
    Answer answer = decide(query.slice(), query.path(), query.current(), halfTime);
    credit = answer instanceof Answer.Unknown ? Math.max(0, credit - 1) : CREDIT;
    return answer instanceof Answer.Unknown ? next.solve(query) : answer;
  }

  public static Answer decide(List<Term> conditions, Constraints path, Model start, long deadline) {
    Ranges ranges =
        term -> {
          Interval range = path.range(term);
          return new Ranges.Range(range.low(), range.high());
        };
    Linear.Outcome outcome = Linear.solve(conditions, ranges, start, deadline);
    if (outcome.model().isPresent()) {
      return new Answer.Sat(outcome.model().get());
    }
    return outcome.isRefuted() ? new Answer.Unsat() : new Answer.Unknown();
  }

  @Override
  public void close() {
    next.close();
  }
}
