package dev.cordon.solver.constraint;

import dev.cordon.term.RangeArithmetic;
import dev.cordon.term.ValueRange;

/** Bounds on an operand, from bounds on the result of an operation that loses nothing of it. */
final class InverseRanges {
  private InverseRanges() {}

  /** What is left of a factor's range, given its product with a positive constant. */
  static ValueRange factor(ValueRange product, ValueRange factor, ValueRange multiplier) {
    long scale = multiplier.signedLow();
    if (!multiplier.isSingle() || scale <= 0) {
      return factor;
    }
    int width = factor.width();
    ValueRange all = ValueRange.full(width);
    if (RangeArithmetic.productFits(factor, multiplier)) {
      long first = product.low() == 0 ? 0 : Long.divideUnsigned(product.low() - 1, scale) + 1;
      return ValueRange.between(width, first, Long.divideUnsigned(product.high(), scale));
    }
    if (factor.signedLow() >= all.signedLow() / scale
        && factor.signedHigh() <= all.signedHigh() / scale) {
      long first = Math.ceilDiv(product.signedLow(), scale);
      return ValueRange.between(width, first, Math.floorDiv(product.signedHigh(), scale));
    }
    return factor;
  }

  /** What is left of a term's range, given a part of it. */
  static ValueRange whole(ValueRange part, int lowestBit, ValueRange whole) {
    ValueRange all = ValueRange.full(part.width());
    if (lowestBit == 0 && Long.compareUnsigned(whole.high(), all.high()) <= 0) {
      return ValueRange.between(whole.width(), part.low(), part.high());
    }
    if (lowestBit == 0
        && whole.signedLow() >= all.signedLow()
        && whole.signedHigh() <= all.signedHigh()) {
      return ValueRange.between(whole.width(), part.signedLow(), part.signedHigh());
    }
    return whole;
  }
}
