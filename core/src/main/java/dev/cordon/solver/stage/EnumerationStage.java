package dev.cordon.solver.stage;

import dev.cordon.solver.constraint.FreeVariables;
import dev.cordon.solver.constraint.IntervalPropagation;
import dev.cordon.solver.constraint.Subterms;
import dev.cordon.solver.query.Query;
import dev.cordon.solver.query.SolverAnswer;
import dev.cordon.solver.query.SolverStage;
import dev.cordon.term.Model;
import dev.cordon.term.Term;
import dev.cordon.term.ValueRange;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides a condition on a single input with few possible values by trying each of them. */
public record EnumerationStage(SolverStage next) implements SolverStage {
  private static final int MOST_VALUES = 256;

  /** Roughly how many operations may be evaluated for one query. */
  private static final int EFFORT = 500_000;

  @Override
  public SolverAnswer solve(Query query) {
    Term input = loneInput(Subterms.of(List.of(query.slice().getLast())));
    if (input == null) {
      return next.solve(query);
    }
    ValueRange range = new IntervalPropagation(query.path().bounds()).range(input);
    long span = range.high() - range.low();
    long first = range.low();
    if (Long.compareUnsigned(range.signedHigh() - range.signedLow(), span) < 0) {
      span = range.signedHigh() - range.signedLow();
      first = range.signedLow();
    }
    if (Long.compareUnsigned(span, MOST_VALUES) >= 0) {
      return next.solve(query);
    }
    List<Term> own = new ArrayList<>();
    for (Term constraint : query.slice()) {
      if (input.support().includes(constraint.support())) {
        own.add(constraint);
      }
    }
    List<Term> parts = own.size() == query.slice().size() ? query.parts() : Subterms.of(own);
    if (span * parts.size() > EFFORT || loneInput(parts) == null) {
      return next.solve(query);
    }
    for (long step = 0; step <= span; step++) {
      Model model = FreeVariables.assign(query.current(), input, first + step);
      if (Query.latestViolated(own, model) == null) {
        return query.isSatisfiedBy(model) ? new SolverAnswer.Sat(model) : next.solve(query);
      }
    }
    return new SolverAnswer.Unsat();
  }

  private static @Nullable Term loneInput(List<Term> parts) {
    List<Term> inputs = Subterms.inputs(parts);
    return inputs.size() == 1 ? inputs.getFirst() : null;
  }

  @Override
  public void close() {
    next.close();
  }
}
