package dev.cordon.solver;

import dev.cordon.term.Model;
import dev.cordon.term.Term;
import java.util.ArrayList;
import java.util.List;

/** Decides a condition on a single byte by trying every value. */
record ByteEnumeration(Stage next) implements Stage {
  private static final int MOST_TERMS = 2000;

  @Override
  public Answer solve(Query query) {
    List<Term> inputs = Subterms.inputs(List.of(query.slice().getLast()));
    Term input = inputs.getFirst();
    if (inputs.size() > 1 || input.width() > Byte.SIZE) {
      return next.solve(query);
    }
    List<Term> own = new ArrayList<>();
    for (Term constraint : query.slice()) {
      if (input.support().includes(constraint.support())) {
        own.add(constraint);
      }
    }
    if (Subterms.of(own).size() > MOST_TERMS || Subterms.inputs(own).size() > 1) {
      return next.solve(query);
    }
    for (int value = 0; value < 1 << input.width(); value++) {
      Model model = Variables.assign(query.current(), input, value);
      if (Query.allHold(own, model)) {
        return query.isSatisfiedBy(model) ? new Answer.Sat(model) : next.solve(query);
      }
    }
    return new Answer.Unsat();
  }

  @Override
  public void close() {
    next.close();
  }
}
