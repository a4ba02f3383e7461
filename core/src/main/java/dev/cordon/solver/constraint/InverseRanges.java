package dev.cordon.solver.constraint;

import dev.cordon.term.Range;
import dev.cordon.term.RangeArithmetic;

/** Bounds on an operand, from bounds on the result of an operation that loses nothing of it. */
final class InverseRanges {
  private InverseRanges() {}

  /** What is left of a factor's range, given its product with a positive constant. */
  static Range factor(Range product, Range factor, Range multiplier) {
    long scale = multiplier.signedLow();
    if (!multiplier.isSingle() || scale <= 0) {
      return factor;
    }
    int width = factor.width();
    Range all = Range.full(width);
    if (RangeArithmetic.productFits(factor, multiplier)) {
      long first = product.low() == 0 ? 0 : Long.divideUnsigned(product.low() - 1, scale) + 1;
      return Range.between(width, first, Long.divideUnsigned(product.high(), scale));
    }
    if (factor.signedLow() >= all.signedLow() / scale
        && factor.signedHigh() <= all.signedHigh() / scale) {
      long first = Math.ceilDiv(product.signedLow(), scale);
      return Range.between(width, first, Math.floorDiv(product.signedHigh(), scale));
    }
    return factor;
  }

  /** What is left of a term's range, given a part of it. */
  static Range whole(Range part, int lowestBit, Range whole) {
    Range all = Range.full(part.width());
    if (lowestBit == 0 && Long.compareUnsigned(whole.high(), all.high()) <= 0) {
      return Range.between(whole.width(), part.low(), part.high());
    }
    if (lowestBit == 0
        && whole.signedLow() >= all.signedLow()
        && whole.signedHigh() <= all.signedHigh()) {
      return Range.between(whole.width(), part.signedLow(), part.signedHigh());
    }
    return whole;
  }
}
