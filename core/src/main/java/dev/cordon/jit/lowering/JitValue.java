package dev.cordon.jit.lowering;

import dev.cordon.jit.code.Expression;
import org.jspecify.annotations.Nullable;

/**
 * What an operand holds. Its expressions are literals, or variables that are assigned once, so what
 * is learnt about them stays true.
 *
 * @param bits zero-extended to the carrier
 * @param shadow the uninitialised bits
 * @param place how a pointer was derived, where that is known
 */
record JitValue(Expression bits, Expression shadow, @Nullable DerivedPointer place) {
  static JitValue initialised(Expression bits) {
    return new JitValue(bits, bits.literal(0), null);
  }

  /** A pointer of which nothing is known is its own anchor. */
  DerivedPointer asPlace() {
    return place != null ? place : DerivedPointer.at(new DerivedPointer.Unknown(bits));
  }
}
