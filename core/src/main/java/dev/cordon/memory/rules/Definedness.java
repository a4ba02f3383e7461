package dev.cordon.memory.rules;

import dev.cordon.ir.Operator;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.object.Value.Unset;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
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
          default -> allIfAny(either, width);
        });
  }

  /** Ones if the mask has any bit set, and else zeros. */
  Term allIfAny(Term mask, int width) {
    return terms.signExtend(terms.ne(mask, Term.constant(mask.width(), 0)), width);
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
