package dev.cordon.proof.invariant;

import dev.cordon.solver.constraint.Interval;
import dev.cordon.term.Operation;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.function.Function;

/**
 * Each order between two numbers is guessed both signed and unsigned. Where neither number is
 * negative the two are the same, and the solver need only see one.
 */
final class SignedOrder {
  private SignedOrder() {}

  static boolean isSigned(Term condition) {
    return (condition.is(Operation.NOT) ? condition.operand(0) : condition).is(Operation.SLT);
  }

  /** A condition that is equivalent within these ranges. */
  static Term simplify(Term condition, Function<Term, Interval> ranges, Terms terms) {
    if (!isSigned(condition)) {
      return condition;
    }
    if (condition.is(Operation.NOT)) {
      return terms.not(simplify(condition.operand(0), ranges, terms));
    }
    return condition.operands().stream().allMatch(number -> isNatural(number, ranges))
        ? terms.ult(condition.operand(0), condition.operand(1))
        : condition;
  }

  private static boolean isNatural(Term number, Function<Term, Interval> ranges) {
    return number.isNarrow() && ranges.apply(number).high() >>> (number.width() - 1) == 0;
  }
}
