package dev.cordon.solver.stage;

import dev.cordon.solver.constraint.Interval;
import dev.cordon.solver.constraint.PathCondition;
import dev.cordon.solver.linear.LinearSolver;
import dev.cordon.solver.linear.TermRanges;
import dev.cordon.solver.query.Query;
import dev.cordon.solver.query.SolverAnswer;
import dev.cordon.solver.query.SolverStage;
import dev.cordon.term.Model;
import dev.cordon.term.Term;
import java.util.List;
import java.util.function.Function;

/**
 * Tries linear arithmetic when Bitwuzla has no quick answer, and then tries it first for as long as
 * it keeps answering.
 */
public final class LinearStage implements SolverStage {
  private static final long QUICK_NANOSECONDS = 25_000_000;
  private static final int MOST_PARTS = 1_200;

  /** After this many unanswered queries in a row, Bitwuzla is asked first again. */
  private static final int CREDIT = 3;

  private final SolverStage next;
  private int credit;

  public LinearStage(SolverStage next) {
    this.next = next;
  }

  @Override
  public SolverAnswer solve(Query query) {
    if (query.parts().size() > MOST_PARTS) {
      return next.solve(query);
    }
    if (credit == 0) {
      SolverAnswer quick = next.solve(query.within(QUICK_NANOSECONDS));
      if (!(quick instanceof SolverAnswer.Unknown)) {
        return quick;
      }
    }
    long halfTime = query.deadline() - (query.deadline() - System.nanoTime()) / 2;
    SolverAnswer answer = decide(query.slice(), query.path(), query.current(), halfTime);
    credit = answer instanceof SolverAnswer.Unknown ? Math.max(0, credit - 1) : CREDIT;
    return answer instanceof SolverAnswer.Unknown ? next.solve(query) : answer;
  }

  public static SolverAnswer decide(
      List<Term> conditions, PathCondition path, Model start, long deadline) {
    Function<Term, Interval> known = path.ranges();
    TermRanges ranges =
        term -> {
          Interval range = known.apply(term);
          return new TermRanges.Range(range.low(), range.high());
        };
    LinearSolver.Outcome outcome = LinearSolver.solve(conditions, ranges, start, deadline);
    if (outcome.model().isPresent()) {
      return new SolverAnswer.Sat(outcome.model().get());
    }
    return outcome.isRefuted() ? new SolverAnswer.Unsat() : new SolverAnswer.Unknown();
  }

  @Override
  public void close() {
    next.close();
  }
}
