package dev.cordon.term;

import static dev.cordon.term.ArithmeticRules.withConstant;
import static dev.cordon.term.Operation.AND;
import static dev.cordon.term.Operation.EQ;
import static dev.cordon.term.Operation.ITE;
import static dev.cordon.term.Operation.NOT;
import static dev.cordon.term.Operation.OR;
import static dev.cordon.term.Operation.XOR;
import static dev.cordon.term.Operation.ZERO_EXTEND;

/**
 * Simplifies bitwise operations and choices whose operands are not all constant. A disjunction of
 * conditions becomes a negated conjunction, so that its negation splits into separate constraints.
 */
final class LogicRules {
  private final Terms terms;
  private final Interner interner;

  LogicRules(Terms terms, Interner interner) {
    this.terms = terms;
    this.interner = interner;
  }

  Term not(Term a) {
    return a.is(NOT) ? a.operand(0) : interner.make(NOT, a.width(), a);
  }

  Term and(Term a, Term b) {
    if (a.isConstant()) {
      return and(b, a);
    }
    if (b.isZero() || areComplements(a, b)) {
      return Term.constant(a.width(), 0);
    }
    if (b.isOnes() || a.equals(b) || (a.is(AND) && a.operands().contains(b))) {
      return a;
    }
    if (b.is(AND) && b.operands().contains(a)) {
      return b;
    }
    if (b.isConstant() && a.isNarrow()) {
      long possible = Bits.fill(a.range().high()) & ~a.lowBits().clear();
      if ((possible & ~b.value()) == 0) {
        return a;
      }
      if ((possible & b.value() & ~Bits.mask(a.lowBits().count())) == 0) {
        return Term.constant(a.width(), a.lowBits().value() & b.value());
      }
      if (withConstant(OR, a) && terms.and(a.operand(1), b).isZero()) {
        return terms.and(a.operand(0), b);
      }
    }
    return combine(AND, a, b);
  }

  Term or(Term a, Term b) {
    if (a.width() == 1) {
      return terms.not(terms.and(terms.not(a), terms.not(b)));
    }
    if (a.isConstant()) {
      return or(b, a);
    }
    if (b.isOnes() || areComplements(a, b)) {
      return Term.ones(a.width());
    }
    return b.isZero() || a.equals(b) ? a : combine(OR, a, b);
  }

  Term xor(Term a, Term b) {
    if (a.isConstant()) {
      return xor(b, a);
    }
    if (b.isZero()) {
      return a;
    }
    if (b.isOnes()) {
      return not(a);
    }
    if (a.equals(b)) {
      return Term.constant(a.width(), 0);
    }
    if (a.is(XOR) && a.operands().contains(b)) {
      return a.operand(1 - a.operands().indexOf(b));
    }
    if (b.is(XOR) && b.operands().contains(a)) {
      return b.operand(1 - b.operands().indexOf(a));
    }
    return combine(XOR, a, b);
  }

  /** What holds for all three: constants gather, and extension by zeros comes last. */
  private Term combine(Operation operation, Term a, Term b) {
    if (b.isConstant() && withConstant(operation, a)) {
      return terms.binary(operation, a.operand(0), terms.binary(operation, a.operand(1), b));
    }
    if (a.is(ZERO_EXTEND)) {
      Term narrow = ComparisonRules.unextended(ZERO_EXTEND, b, a.operand(0).width());
      if (narrow != null) {
        return terms.zeroExtend(terms.binary(operation, a.operand(0), narrow), a.width());
      }
    }
    return interner.commutative(operation, a.width(), a, b);
  }

  private static boolean areComplements(Term a, Term b) {
    return (a.is(NOT) && a.operand(0).equals(b)) || (b.is(NOT) && b.operand(0).equals(a));
  }

  Term choose(Term condition, Term a, Term b) {
    if (a.equals(b)) {
      return a;
    }
    if (condition.is(NOT)) {
      return choose(condition.operand(0), b, a);
    }
    if (a.is(ITE) && a.operand(0).equals(condition)) {
      return choose(condition, a.operand(1), b);
    }
    if (b.is(ITE) && b.operand(0).equals(condition)) {
      return choose(condition, a, b.operand(2));
    }
    if (condition.is(EQ) && condition.operands().contains(a) && condition.operands().contains(b)) {
      return b;
    }
    int width = a.width();
    if (width == 1 && a.isConstant()) {
      return a.isTrue() ? terms.or(condition, b) : terms.and(not(condition), b);
    }
    if (width == 1 && b.isConstant()) {
      return b.isTrue() ? terms.or(not(condition), a) : terms.and(condition, a);
    }
    if (a.isTrue() && b.isZero()) {
      return terms.zeroExtend(condition, width);
    }
    if (a.isZero() && b.isTrue()) {
      return terms.zeroExtend(not(condition), width);
    }
    return interner.make(ITE, width, condition, a, b);
  }
}
