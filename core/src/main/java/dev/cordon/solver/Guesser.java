package dev.cordon.solver;

import dev.cordon.term.Model;
import dev.cordon.term.Operation;
import dev.cordon.term.Range;
import dev.cordon.term.Term;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Repairs the current model one constraint at a time, by giving one variable a likely value: an end
 * of its range, or a neighbour of a constant or of a value that the constraint compares.
 */
record Guesser(Stage next) implements Stage {
  /** Roughly how many operations may be evaluated for one query. */
  private static final int EFFORT = 30_000;

  private static final int MOST_CANDIDATES = 32;

  @Override
  public Answer solve(Query query) {
    Model model = new Repair(query).run();
    return model != null ? new Answer.Sat(model) : next.solve(query);
  }

  @Override
  public void close() {
    next.close();
  }

  private static final class Repair {
    private final Query query;
    private final Propagation ranges;
    private final List<Term> satisfied = new ArrayList<>();
    private Model model;
    private int effort = EFFORT;

    Repair(Query query) {
      this.query = query;
      ranges = new Propagation(query.path().bounds());
      model = query.current();
    }

    @Nullable Model run() {
      List<Term> violated = new ArrayList<>();
      for (Term constraint : query.slice()) {
        (model.satisfies(constraint) ? satisfied : violated).add(constraint);
      }
      for (Term goal : violated) {
        if (!model.satisfies(goal) && !achieve(goal)) {
          return null;
        }
        satisfied.add(goal);
      }
      return query.isSatisfiedBy(model) ? model : null;
    }

    private boolean achieve(Term goal) {
      List<Term> parts = Subterms.of(List.of(goal));
      Set<Long> likely = likelyValues(parts);
      for (Term part : parts.reversed()) {
        if (Variables.isVariable(part) && tryValues(part, likely, goal, parts.size())) {
          return true;
        }
      }
      return false;
    }

    private boolean tryValues(Term variable, Set<Long> likely, Term goal, int cost) {
      Range range = ranges.range(variable);
      Set<Long> candidates = new LinkedHashSet<>();
      candidates.add(SmallValues.nearestToZero(range));
      candidates.addAll(likely);
      candidates.addAll(List.of(range.low(), range.signedHigh(), range.signedLow(), range.high()));
      for (long candidate : candidates) {
        long value = Term.constant(variable.width(), candidate).value();
        if (effort > 0 && range.contains(value)) {
          effort -= cost;
          Model changed = Variables.assign(model, variable, value);
          if (changed.satisfies(goal) && keepsSatisfied(changed, variable)) {
            model = changed;
            return true;
          }
        }
      }
      return false;
    }

    private boolean keepsSatisfied(Model changed, Term variable) {
      for (Term constraint : satisfied.reversed()) {
        if (constraint.support().overlaps(variable.support())) {
          effort -= 4;
          if (!changed.satisfies(constraint)) {
            return false;
          }
        }
      }
      return true;
    }

    private Set<Long> likelyValues(List<Term> parts) {
      Set<Long> values = new LinkedHashSet<>(List.of(1L));
      for (Term part : parts.reversed()) {
        if (values.size() >= MOST_CANDIDATES) {
          break;
        }
        for (Term operand : part.operands()) {
          boolean compared = part.width() == 1 && operand.width() > 1;
          if (!part.is(Operation.INPUT) && (compared || operand.isConstant())) {
            long value = model.evaluate(operand).signedValue();
            values.addAll(List.of(value, value + 1, value - 1));
          }
        }
      }
      return values;
    }
  }
}
