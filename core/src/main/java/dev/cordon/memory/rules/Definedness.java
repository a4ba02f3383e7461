package dev.cordon.memory.rules;

import dev.cordon.ir.Operator;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.object.Value.Unset;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * Which bits of a result depend on uninitialised bits. Masks and shifts are exact, so that
 * bit-fields and flags raise no alarm; arithmetic errs toward uninitialised.
 */
final class Definedness {
  private final Terms terms;

  Definedness(Terms terms) {
    this.terms = terms;
  }

  /** The uninitialised bits of a binary operation whose result has {@code width} bits. */
  @Nullable Unset of(Operator operator, Value left, Value right, int width) {
    Unset blamed = left.unset() != null ? left.unset() : right.unset();
    if (blamed == null) {
      return null;
    }
    Term leftMask = left.unsetMask();
    Term rightMask = right.unsetMask();
    Term either = terms.or(leftMask, rightMask);
    return blamed.with(
        switch (operator) {
          case AND -> terms.and(either, terms.and(mayBeOne(left), mayBeOne(right)));
          case OR -> terms.and(either, terms.and(mayBeZero(left), mayBeZero(right)));
          case XOR -> either;
          case ADD, SUB, MUL, POINTER_ADD -> terms.or(either, terms.neg(either));
          case SHL, LSHR, ASHR ->
              terms.or(
                  ValueArithmetic.apply(terms, operator, leftMask, right.bits()),
                  allIfAny(rightMask, width));
          case EQ, NE ->
              terms.and(allIfAny(either, 1), terms.not(surelyDiffer(left, right, either)));
          case ULT, ULE, SLT, SLE ->
              terms.and(allIfAny(either, 1), mayGoEitherWay(operator, left, right));
          default -> allIfAny(either, width);
        });
  }

  /** Ones if the mask has any bit set, and else zeros. */
  Term allIfAny(Term mask, int width) {
    return terms.signExtend(terms.ne(mask, Term.constant(mask.width(), 0)), width);
  }

  /**
   * Whether an order holds for the least value that the unset bits allow, and not for the greatest.
   */
  private Term mayGoEitherWay(Operator order, Value left, Value right) {
    if (left.origin() != null || right.origin() != null) {
      return Term.TRUE;
    }
    boolean isSigned = order == Operator.SLT || order == Operator.SLE;
    Term sign =
        isSigned
            ? Term.constant(left.width(), BigInteger.ONE.shiftLeft(left.width() - 1))
            : Term.constant(left.width(), 0);
    Term possible = ValueArithmetic.apply(terms, order, least(left, sign), greatest(right, sign));
    Term certain = ValueArithmetic.apply(terms, order, greatest(left, sign), least(right, sign));
    return terms.and(possible, terms.not(certain));
  }

  private Term least(Value value, Term sign) {
    Term unset = value.unsetMask();
    return terms.or(terms.and(value.bits(), terms.not(unset)), terms.and(unset, sign));
  }

  private Term greatest(Value value, Term sign) {
    return terms.xor(least(value, sign), value.unsetMask());
  }

  private Term surelyDiffer(Value left, Value right, Term unknown) {
    if (left.origin() != null || right.origin() != null) {
      return Term.FALSE;
    }
    return allIfAny(terms.and(terms.xor(left.bits(), right.bits()), terms.not(unknown)), 1);
  }

  private Term mayBeOne(Value value) {
    return value.origin() != null
        ? Term.ones(value.width())
        : terms.or(value.bits(), value.unsetMask());
  }

  private Term mayBeZero(Value value) {
    return value.origin() != null
        ? Term.ones(value.width())
        : terms.or(terms.not(value.bits()), value.unsetMask());
  }
}
