package dev.cordon.solver.stage;

import dev.cordon.solver.constraint.FreeVariables;
import dev.cordon.solver.constraint.IntervalPropagation;
import dev.cordon.solver.query.Query;
import dev.cordon.solver.query.SolverAnswer;
import dev.cordon.solver.query.SolverStage;
import dev.cordon.term.Model;
import dev.cordon.term.Term;
import dev.cordon.term.ValueRange;
import java.util.ArrayList;
import java.util.List;

/**
 * Moves the numbers of a model toward zero where evaluation shows that it stays a model. Small
 * sizes and counts are quick to replay and easy to read.
 */
public record ModelMinimizer(SolverStage next) implements SolverStage {
  /** Roughly how many operations may be evaluated for one model. */
  private static final int EFFORT = 50_000;

  private static final int BITS_PER_TRY = 4;

  @Override
  public SolverAnswer solve(Query query) {
    SolverAnswer answer = next.solve(query);
    if (!(answer instanceof SolverAnswer.Sat sat)) {
      return answer;
    }
    Model model = sat.model();
    List<Term> parts = query.parts();
    IntervalPropagation ranges = new IntervalPropagation(query.path().bounds());
    int tries = EFFORT / parts.size();
    for (Term part : parts.reversed()) {
      if (part.width() > Byte.SIZE && FreeVariables.isVariable(part)) {
        for (long smaller : smaller(model.evaluate(part).signedValue(), ranges.range(part))) {
          if (tries-- <= 0) {
            return new SolverAnswer.Sat(model);
          }
          Model changed = FreeVariables.assign(model, part, smaller);
          if (query.isSatisfiedBy(changed)) {
            model = changed;
            break;
          }
        }
      }
    }
    return new SolverAnswer.Sat(model);
  }

  /** The end of the range that is nearest to zero, read as signed. */
  static long nearestToZero(ValueRange range) {
    return range.signedHigh() < 0 ? range.signedHigh() : range.low();
  }

  private static List<Long> smaller(long value, ValueRange range) {
    List<Long> candidates = new ArrayList<>(List.of(nearestToZero(range)));
    int length = Long.SIZE - Long.numberOfLeadingZeros(Math.abs(value));
    for (int bits = BITS_PER_TRY; bits < length; bits += BITS_PER_TRY) {
      candidates.add(value & ((1L << bits) - 1));
      if (value < 0) {
        candidates.add(value | (-1L << bits));
      }
    }
    return candidates;
  }

  @Override
  public void close() {
    next.close();
  }
}
