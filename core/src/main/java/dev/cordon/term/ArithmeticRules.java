package dev.cordon.term;

import static dev.cordon.term.Operation.ADD;
import static dev.cordon.term.Operation.ASHR;
import static dev.cordon.term.Operation.LSHR;
import static dev.cordon.term.Operation.MUL;
import static dev.cordon.term.Operation.SDIV;
import static dev.cordon.term.Operation.SHL;
import static dev.cordon.term.Operation.SREM;
import static dev.cordon.term.Operation.SUB;
import static dev.cordon.term.Operation.UDIV;
import static dev.cordon.term.Operation.UREM;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Simplifies arithmetic whose operands are not all constant. A sum keeps its constant outermost and
 * on the right, so that two addresses in one object differ only there.
 */
final class ArithmeticRules {
  private final Terms terms;
  private final Interner interner;

  ArithmeticRules(Terms terms, Interner interner) {
    this.terms = terms;
    this.interner = interner;
  }

  /** Whether the term is the operation with a constant on its right. */
  static boolean withConstant(Operation operation, Term term) {
    return term.is(operation) && term.operand(1).isConstant();
  }

  static boolean isNonNegative(Term term) {
    return term.isNarrow() && term.range().isNonNegative();
  }

  /** Whether the term is a product with a constant that never wraps, read as unsigned. */
  static boolean isExactMultiple(Term term) {
    return withConstant(MUL, term)
        && term.isNarrow()
        && RangeArithmetic.productFits(term.operand(0).range(), term.operand(1).range());
  }

  Term add(Term a, Term b) {
    if (a.isConstant()) {
      return add(b, a);
    }
    if (b.isZero()) {
      return a;
    }
    if (withConstant(ADD, a)) {
      return b.isConstant()
          ? terms.add(a.operand(0), terms.add(a.operand(1), b))
          : terms.add(terms.add(a.operand(0), b), a.operand(1));
    }
    if (withConstant(ADD, b)) {
      return terms.add(terms.add(a, b.operand(0)), b.operand(1));
    }
    if (a.is(SUB) && a.operand(1).equals(b)) {
      return a.operand(0);
    }
    if (b.is(SUB) && b.operand(1).equals(a)) {
      return b.operand(0);
    }
    if (isNegation(b)) {
      return terms.sub(a, b.operand(1));
    }
    if (isNegation(a) && !b.isConstant()) {
      return terms.sub(b, a.operand(1));
    }
    return interner.commutative(ADD, a.width(), a, b);
  }

  Term subtract(Term a, Term b) {
    if (a.equals(b)) {
      return Term.constant(a.width(), 0);
    }
    if (b.isConstant()) {
      return terms.add(a, terms.neg(b));
    }
    if (a.isConstant() && !a.isZero()) {
      return terms.add(terms.neg(b), a);
    }
    if (withConstant(ADD, a)) {
      return terms.add(terms.sub(a.operand(0), b), a.operand(1));
    }
    if (withConstant(ADD, b)) {
      return terms.sub(terms.sub(a, b.operand(0)), b.operand(1));
    }
    if (b.is(SUB) && b.operand(0).equals(a)) {
      return b.operand(1);
    }
    if (a.is(SUB) && a.operand(0).equals(b)) {
      return terms.neg(a.operand(1));
    }
    Term cancelled = cancel(a, b);
    return cancelled != null ? cancelled : interner.make(SUB, a.width(), a, b);
  }

  /** {@code a - b} without a summand that both have, or null if there is none. */
  private @Nullable Term cancel(Term a, Term b) {
    List<Term> left = summands(a);
    List<Term> right = summands(b);
    for (int i = 0; i < 2; i++) {
      int j = left.get(i).isConstant() ? -1 : right.indexOf(left.get(i));
      if (j >= 0) {
        return terms.sub(left.get(1 - i), right.get(1 - j));
      }
    }
    return null;
  }

  static List<Term> summands(Term term) {
    return term.is(ADD) ? term.operands() : List.of(term, Term.constant(term.width(), 0));
  }

  private static boolean isNegation(Term term) {
    return term.is(SUB) && term.operand(0).isZero();
  }

  Term multiply(Term a, Term b) {
    if (a.isConstant()) {
      return multiply(b, a);
    }
    if (b.isZero()) {
      return b;
    }
    if (b.isTrue()) {
      return a;
    }
    if (b.isOnes()) {
      return terms.neg(a);
    }
    if (b.isConstant() && withConstant(MUL, a)) {
      return terms.mul(a.operand(0), terms.mul(a.operand(1), b));
    }
    if (b.isConstant() && withConstant(ADD, a)) {
      return terms.add(terms.mul(a.operand(0), b), terms.mul(a.operand(1), b));
    }
    return interner.commutative(MUL, a.width(), a, b);
  }

  Term divide(Operation operation, Term a, Term b) {
    int width = a.width();
    boolean quotient = operation == UDIV || operation == SDIV;
    if (b.isTrue()) {
      return quotient ? a : Term.constant(width, 0);
    }
    if (operation == SDIV || operation == SREM) {
      return isNonNegative(a) && isNonNegative(b)
          ? divide(quotient ? UDIV : UREM, a, b)
          : interner.make(operation, width, a, b);
    }
    if (!a.isNarrow()) {
      return interner.make(operation, width, a, b);
    }
    if (Bits.below(a.range().high(), b.range().low())) {
      return quotient ? Term.constant(width, 0) : a;
    }
    if (b.isConstant() && !b.isZero()) {
      if (isExactMultiple(a) && terms.urem(a.operand(1), b).isZero()) {
        return quotient
            ? terms.mul(a.operand(0), terms.udiv(a.operand(1), b))
            : Term.constant(width, 0);
      }
      if (Long.bitCount(b.value()) == 1) {
        return quotient
            ? interner.make(LSHR, width, a, Term.constant(width, b.trailingZeros()))
            : terms.and(a, Term.constant(width, b.value() - 1));
      }
    }
    return interner.make(operation, width, a, b);
  }

  /** Whether two such distances add up without wrapping. */
  private static boolean isShort(Term distance) {
    return distance.isNarrow()
        && distance.width() >= Byte.SIZE
        && Bits.below(distance.value(), distance.width());
  }

  Term shift(Operation operation, Term a, Term distance) {
    if (a.isZero() || distance.isZero()) {
      return a;
    }
    if (operation == ASHR) {
      return isNonNegative(a)
          ? shift(LSHR, a, distance)
          : interner.make(ASHR, a.width(), a, distance);
    }
    if (!distance.isConstant()) {
      return interner.make(operation, a.width(), a, distance);
    }
    if (operation == LSHR && withConstant(LSHR, a) && isShort(distance) && isShort(a.operand(1))) {
      return shift(LSHR, a.operand(0), terms.add(a.operand(1), distance));
    }
    Term power = terms.shl(Term.constant(a.width(), 1), distance);
    if (operation == SHL || power.isZero()) {
      return terms.mul(a, power);
    }
    return a.isNarrow() ? terms.udiv(a, power) : interner.make(LSHR, a.width(), a, distance);
  }
}
