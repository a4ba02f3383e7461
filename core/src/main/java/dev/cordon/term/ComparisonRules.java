package dev.cordon.term;

import static dev.cordon.term.ArithmeticRules.isExactMultiple;
import static dev.cordon.term.ArithmeticRules.isNonNegative;
import static dev.cordon.term.ArithmeticRules.summands;
import static dev.cordon.term.ArithmeticRules.withConstant;
import static dev.cordon.term.Operation.ADD;
import static dev.cordon.term.Operation.EQ;
import static dev.cordon.term.Operation.SIGN_EXTEND;
import static dev.cordon.term.Operation.SLT;
import static dev.cordon.term.Operation.SUB;
import static dev.cordon.term.Operation.ULT;
import static dev.cordon.term.Operation.XOR;
import static dev.cordon.term.Operation.ZERO_EXTEND;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Simplifies comparisons whose operands are not both constant. A constant ends on the right, with
 * as little as possible between it and the input, where ranges and slicing can use it.
 */
final class ComparisonRules {

  private final Terms terms;
  private final Interner interner;
  private final ChainComparisons chains;

  ComparisonRules(Terms terms, Interner interner) {
    this.terms = terms;
    this.interner = interner;
    chains = new ChainComparisons(terms);
  }

  /** The term of that width whose extension is the given one, if that is plain to see. */
  static @Nullable Term unextended(Operation extension, Term term, int width) {
    if (term.isConstant()) {
      Term narrow = ConstantFolding.extract(term, 0, width);
      return ConstantFolding.unary(extension, narrow, term.width()).equals(term) ? narrow : null;
    }
    return term.is(extension) && term.operand(0).width() == width ? term.operand(0) : null;
  }

  Term equal(Term a, Term b) {
    if (a.isConstant()) {
      return equal(b, a);
    }
    if (a.equals(b)) {
      return Term.TRUE;
    }
    if (a.width() == 1) {
      return b.isConstant() ? terms.xor(a, terms.not(b)) : terms.not(terms.xor(a, b));
    }
    Term simple = a.lowBits().contradicts(b.lowBits()) ? Term.FALSE : anyComparison(EQ, a, b);
    if (simple == null) {
      simple = b.isConstant() ? solve(a, b) : withoutCommonSummand(a, b);
    }
    return simple != null ? simple : interner.commutative(EQ, 1, a, b);
  }

  private @Nullable Term solve(Term a, Term constant) {
    if (withConstant(ADD, a)) {
      return terms.eq(a.operand(0), terms.sub(constant, a.operand(1)));
    }
    if (withConstant(XOR, a)) {
      return terms.eq(a.operand(0), terms.xor(constant, a.operand(1)));
    }
    if (isExactMultiple(a)) {
      return terms.urem(constant, a.operand(1)).isZero()
          ? terms.eq(a.operand(0), terms.udiv(constant, a.operand(1)))
          : Term.FALSE;
    }
    if (a.is(SUB) && a.operand(0).isZero()) {
      return terms.eq(a.operand(1), terms.neg(constant));
    }
    if (constant.isZero() && (a.is(SUB) || a.is(XOR))) {
      return terms.eq(a.operand(0), a.operand(1));
    }
    return a.is(Operation.NOT) ? terms.eq(a.operand(0), terms.not(constant)) : null;
  }

  private @Nullable Term withoutCommonSummand(Term a, Term b) {
    List<Term> left = summands(a);
    List<Term> right = summands(b);
    for (int i = 0; i < 2; i++) {
      int j = left.get(i).isZero() ? -1 : right.indexOf(left.get(i));
      if (j >= 0) {
        return terms.eq(left.get(1 - i), right.get(1 - j));
      }
    }
    return withConstant(ADD, a) && withConstant(ADD, b)
        ? terms.eq(a.operand(0), terms.sub(b, a.operand(1)))
        : null;
  }

  /** {@code a < b}, where the operation says whether that is signed. */
  Term less(Operation operation, Term a, Term b) {
    if (a.equals(b)) {
      return Term.FALSE;
    }
    if (operation == SLT && isNonNegative(a) && isNonNegative(b)) {
      return less(ULT, a, b);
    }
    if (a.isConstant()) {
      Term next = terms.add(a, Term.constant(a.width(), 1));
      boolean greatest = terms.binary(operation, next, a).isTrue();
      return greatest ? Term.FALSE : terms.not(less(operation, b, next));
    }
    if (operation == ULT && b.isTrue()) {
      return equal(a, Term.constant(a.width(), 0));
    }
    Term simple = anyComparison(operation, a, b);
    if (simple == null && operation == ULT && a.isNarrow()) {
      simple = unsignedLess(a, b);
    }
    return simple != null ? simple : interner.make(operation, 1, a, b);
  }

  /** Ranges have not decided it, so a constant {@code b} lies above the least value of a. */
  private @Nullable Term unsignedLess(Term a, Term b) {
    if (b.isConstant() && isExactMultiple(a)) {
      long bound = Long.divideUnsigned(b.value() - 1, a.operand(1).value()) + 1;
      return terms.ult(a.operand(0), Term.constant(a.width(), bound));
    }
    if (b.isConstant() && isExactSum(a)) {
      return terms.ult(a.operand(0), terms.sub(b, a.operand(1)));
    }
    boolean offsetLeft = isExactSum(a);
    boolean offsetRight = isExactSum(b);
    if ((offsetLeft ? a.operand(0) : a).equals(offsetRight ? b.operand(0) : b)) {
      long left = offsetLeft ? a.operand(1).value() : 0;
      return Term.of(Bits.below(left, offsetRight ? b.operand(1).value() : 0));
    }
    return null;
  }

  private static boolean isExactSum(Term term) {
    return withConstant(ADD, term)
        && Bits.sumFits(term.operand(0).range().high(), term.operand(1).value(), term.width());
  }

  private @Nullable Term anyComparison(Operation operation, Term a, Term b) {
    if (a.isNarrow()) {
      ValueRange truth = RangeArithmetic.apply(operation, 1, 0, List.of(a.range(), b.range()));
      if (truth.isSingle()) {
        return Term.constant(1, truth.low());
      }
    }
    if (a.is(ZERO_EXTEND) || a.is(SIGN_EXTEND)) {
      Term narrow = unextended(a.operation(), b, a.operand(0).width());
      if (narrow != null) {
        boolean unsigned = operation == SLT && a.is(ZERO_EXTEND);
        return terms.binary(unsigned ? ULT : operation, a.operand(0), narrow);
      }
    }
    return b.isConstant() ? chains.compare(operation, a, b) : null;
  }
}
