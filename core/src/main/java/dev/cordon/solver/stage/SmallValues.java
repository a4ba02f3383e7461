package dev.cordon.solver.stage;

import dev.cordon.solver.constraint.Propagation;
import dev.cordon.solver.constraint.Variables;
import dev.cordon.solver.query.Answer;
import dev.cordon.solver.query.Query;
import dev.cordon.solver.query.Stage;
import dev.cordon.term.Model;
import dev.cordon.term.Range;
import dev.cordon.term.Term;
import java.util.ArrayList;
import java.util.List;

/**
 * Moves the numbers of a model toward zero where evaluation shows that it stays a model. Small
 * sizes and counts are quick to replay and easy to read.
 */
public record SmallValues(Stage next) implements Stage {
  /** Roughly how many operations may be evaluated for one model. */
  private static final int EFFORT = 50_000;

  private static final int BITS_PER_TRY = 4;

  @Override
  public Answer solve(Query query) {
    Answer answer = next.solve(query);
    if (!(answer instanceof Answer.Sat sat)) {
      return answer;
    }
    Model model = sat.model();
    List<Term> parts = query.parts();
    Propagation ranges = new Propagation(query.path().bounds());
    int tries = EFFORT / parts.size();
    for (Term part : parts.reversed()) {
      if (part.width() > Byte.SIZE && Variables.isVariable(part)) {
        for (long smaller : smaller(model.evaluate(part).signedValue(), ranges.range(part))) {
          if (tries-- <= 0) {
            return new Answer.Sat(model);
          }
          Model changed = Variables.assign(model, part, smaller);
          if (query.isSatisfiedBy(changed)) {
            model = changed;
            break;
          }
        }
      }
    }
    return new Answer.Sat(model);
  }

  /** The end of the range that is nearest to zero, read as signed. */
  static long nearestToZero(Range range) {
    return range.signedHigh() < 0 ? range.signedHigh() : range.low();
  }

  private static List<Long> smaller(long value, Range range) {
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
