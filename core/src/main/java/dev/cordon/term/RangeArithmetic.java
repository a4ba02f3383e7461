package dev.cordon.term;

import java.util.List;

/** Bounds on the result of an operation, from bounds on its operands. Arithmetic wraps. */
public final class RangeArithmetic {
  private RangeArithmetic() {}

  public static ValueRange apply(
      Operation operation, int width, int lowestBit, List<ValueRange> operands) {
    ValueRange a = operands.getFirst();
    ValueRange b = operands.getLast();
    if (operands.size() == 2 && a.isSingle() && b.isSingle()) {
      Term left = Term.constant(a.width(), a.low());
      return ConstantFolding.binary(operation, left, Term.constant(b.width(), b.low())).range();
    }
    return switch (operation) {
      case ADD -> add(a, b);
      case SUB -> subtract(a, b);
      case MUL -> multiply(a, b);
      case UDIV -> b.low() == 0 ? ValueRange.full(width) : divide(a, b);
      case UREM ->
          ValueRange.between(width, 0, b.low() == 0 ? a.high() : Bits.min(a.high(), b.high() - 1));
      case SDIV -> b.signedLow() > 0 ? divideSigned(a, b) : ValueRange.full(width);
      case SREM -> signedRemainder(a, b);
      case AND -> ValueRange.between(width, 0, Bits.min(a.high(), b.high()));
      case OR ->
          ValueRange.between(width, Bits.max(a.low(), b.low()), Bits.fill(a.high() | b.high()));
      case XOR -> ValueRange.between(width, 0, Bits.fill(a.high() | b.high()));
      case NOT -> subtract(ValueRange.exactly(width, -1), a);
      case SHL ->
          Bits.below(b.high(), width)
              ? multiply(a, ValueRange.between(width, 1L << b.low(), 1L << b.high()))
              : ValueRange.full(width);
      case LSHR ->
          ValueRange.between(width, shifted(a.low(), b.high()), shifted(a.high(), b.low()));
      case ASHR -> shiftSigned(a, b);
      case EQ -> ValueRange.between(1, 0, a.meet(b) == null ? 0 : 1);
      case ULT -> truth(Bits.below(a.high(), b.low()), !Bits.below(a.low(), b.high()));
      case SLT -> truth(a.signedHigh() < b.signedLow(), a.signedLow() >= b.signedHigh());
      case ITE -> choose(a, operands.get(1), b);
      case EXTRACT -> extract(a, lowestBit, width);
      case CONCAT ->
          ValueRange.between(
              width, (a.low() << b.width()) | b.low(), (a.high() << b.width()) | b.high());
      case ZERO_EXTEND -> ValueRange.between(width, a.low(), a.high());
      case SIGN_EXTEND -> ValueRange.between(width, a.signedLow(), a.signedHigh());
      default -> ValueRange.full(width);
    };
  }

  public static ValueRange add(ValueRange a, ValueRange b) {
    return sum(a.width(), a.low() + b.low(), span(a), span(b))
        .tightenedBy(sum(a.width(), a.signedLow() + b.signedLow(), signedSpan(a), signedSpan(b)));
  }

  public static ValueRange subtract(ValueRange a, ValueRange b) {
    return sum(a.width(), a.low() - b.high(), span(a), span(b))
        .tightenedBy(sum(a.width(), a.signedLow() - b.signedHigh(), signedSpan(a), signedSpan(b)));
  }

  public static ValueRange extract(ValueRange whole, int low, int width) {
    long first = whole.low() >>> low;
    long signedFirst = whole.signedLow() >> low;
    return sum(width, first, (whole.high() >>> low) - first, 0)
        .tightenedBy(sum(width, signedFirst, (whole.signedHigh() >> low) - signedFirst, 0));
  }

  /** Whether no two values of the ranges have a product that wraps, read as unsigned. */
  public static boolean productFits(ValueRange a, ValueRange b) {
    return Bits.productFits(a.high(), b.high(), a.width());
  }

  private static ValueRange sum(int width, long first, long span, long furtherSpan) {
    return Bits.sumFits(span, furtherSpan, width)
        ? ValueRange.between(width, first, first + span + furtherSpan)
        : ValueRange.full(width);
  }

  private static long span(ValueRange range) {
    return range.high() - range.low();
  }

  private static long signedSpan(ValueRange range) {
    return range.signedHigh() - range.signedLow();
  }

  private static ValueRange multiply(ValueRange a, ValueRange b) {
    int width = a.width();
    ValueRange unsigned =
        productFits(a, b)
            ? ValueRange.between(width, a.low() * b.low(), a.high() * b.high())
            : ValueRange.full(width);
    long least = Long.MAX_VALUE;
    long greatest = Long.MIN_VALUE;
    for (int corner = 0; corner < 4; corner++) {
      long x = corner < 2 ? a.signedLow() : a.signedHigh();
      long y = corner % 2 == 0 ? b.signedLow() : b.signedHigh();
      if (Math.multiplyHigh(x, y) != (x * y) >> (Long.SIZE - 1)) {
        return unsigned;
      }
      least = Math.min(least, x * y);
      greatest = Math.max(greatest, x * y);
    }
    return unsigned.tightenedBy(sum(width, least, greatest - least, 0));
  }

  private static ValueRange divide(ValueRange a, ValueRange b) {
    return ValueRange.between(
        a.width(), Long.divideUnsigned(a.low(), b.high()), Long.divideUnsigned(a.high(), b.low()));
  }

  private static ValueRange divideSigned(ValueRange a, ValueRange positive) {
    return ValueRange.between(
        a.width(),
        Math.min(a.signedLow() / positive.signedLow(), a.signedLow() / positive.signedHigh()),
        Math.max(a.signedHigh() / positive.signedLow(), a.signedHigh() / positive.signedHigh()));
  }

  /** The remainder has the dividend's sign, and is no further from zero than either operand. */
  private static ValueRange signedRemainder(ValueRange a, ValueRange b) {
    long first = Math.min(a.signedLow(), 0);
    long last = Math.max(a.signedHigh(), 0);
    return b.signedLow() > 0
        ? ValueRange.between(
            a.width(), Math.max(first, 1 - b.signedHigh()), Math.min(last, b.signedHigh() - 1))
        : ValueRange.between(a.width(), first, last);
  }

  private static long shifted(long value, long distance) {
    return Bits.below(distance, Long.SIZE) ? value >>> distance : 0;
  }

  private static ValueRange shiftSigned(ValueRange a, ValueRange distance) {
    long least = Bits.min(distance.low(), Long.SIZE - 1);
    long most = Bits.min(distance.high(), Long.SIZE - 1);
    return ValueRange.between(
        a.width(),
        Math.min(a.signedLow() >> least, a.signedLow() >> most),
        Math.max(a.signedHigh() >> least, a.signedHigh() >> most));
  }

  private static ValueRange choose(ValueRange condition, ValueRange ifTrue, ValueRange ifFalse) {
    if (!condition.isSingle()) {
      return ifTrue.join(ifFalse);
    }
    return condition.low() == 1 ? ifTrue : ifFalse;
  }

  private static ValueRange truth(boolean always, boolean never) {
    return ValueRange.between(1, always ? 1 : 0, never ? 0 : 1);
  }
}
