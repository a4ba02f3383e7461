package dev.cordon.solver.stage;

import dev.cordon.solver.constraint.Propagation;
import dev.cordon.solver.constraint.Subterms;
import dev.cordon.solver.constraint.Variables;
import dev.cordon.solver.query.Answer;
import dev.cordon.solver.query.Query;
import dev.cordon.solver.query.Stage;
import dev.cordon.term.Model;
import dev.cordon.term.Range;
import dev.cordon.term.Term;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Decides a condition on a single input with few possible values by trying each of them. */
public record Enumeration(Stage next) implements Stage {
  private static final int MOST_VALUES = 256;

  /** Roughly how many operations may be evaluated for one query. */
  private static final int EFFORT = 500_000;

  @Override
  public Answer solve(Query query) {
    Term input = loneInput(Subterms.of(List.of(query.slice().getLast())));
    if (input == null) {
      return next.solve(query);
    }
    Range range = new Propagation(query.path().bounds()).range(input);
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
      Model model = Variables.assign(query.current(), input, first + step);
      if (Query.latestViolated(own, model) == null) {
        return query.isSatisfiedBy(model) ? new Answer.Sat(model) : next.solve(query);
      }
    }
    return new Answer.Unsat();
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
