package dev.cordon.term;

import java.math.BigInteger;

/** The value of an integer operation on constants. */
final class ConstantFolding {
  private ConstantFolding() {}

  /** Any operation on two operands, floating ones too. */
  static Term binary(Operation operation, Term left, Term right) {
    if (operation.isFloating()) {
      return FloatFolding.binary(operation, left, right);
    }
    if (operation == Operation.CONCAT) {
      return concat(left, right);
    }
    if (!left.isNarrow()) {
      return wide(operation, left, right);
    }
    int width = left.width();
    long a = left.value();
    long b = right.value();
    return switch (operation) {
      case ADD -> Term.constant(width, a + b);
      case SUB -> Term.constant(width, a - b);
      case MUL -> Term.constant(width, a * b);
      case AND -> Term.constant(width, a & b);
      case OR -> Term.constant(width, a | b);
      case XOR -> Term.constant(width, a ^ b);
      case EQ -> Term.of(a == b);
      case ULT -> Term.of(Bits.below(a, b));
      case SLT -> Term.of(left.signedValue() < right.signedValue());
      default -> Term.constant(width, divideOrShift(operation, left, right));
    };
  }

  /** Any operation on one operand but an extraction, floating ones too. */
  static Term unary(Operation operation, Term operand, int width) {
    boolean narrow = width <= Long.SIZE;
    return switch (operation) {
      case NOT -> binary(Operation.XOR, operand, Term.ones(width));
      case ZERO_EXTEND ->
          narrow ? Term.constant(width, operand.value()) : Term.constant(width, operand.unsigned());
      case SIGN_EXTEND ->
          narrow
              ? Term.constant(width, operand.signedValue())
              : Term.constant(width, operand.signed());
      default -> FloatFolding.unary(operation, operand, width);
    };
  }

  static Term extract(Term whole, int low, int width) {
    return low + width <= Long.SIZE
        ? Term.constant(width, whole.value() >>> low)
        : Term.constant(width, whole.unsigned().shiftRight(low));
  }

  static Term concat(Term high, Term low) {
    int width = high.width() + low.width();
    return width <= Long.SIZE
        ? Term.constant(width, (high.value() << low.width()) | low.value())
        : Term.constant(width, high.unsigned().shiftLeft(low.width()).or(low.unsigned()));
  }

  private static long divideOrShift(Operation operation, Term left, Term right) {
    long a = left.value();
    long b = right.value();
    long signed = left.signedValue();
    return switch (operation) {
      case UDIV -> b == 0 ? -1 : Long.divideUnsigned(a, b);
      case UREM -> b == 0 ? a : Long.remainderUnsigned(a, b);
      case SDIV -> b == 0 ? quotientByZero(Long.signum(signed)) : signed / right.signedValue();
      case SREM -> b == 0 ? a : signed % right.signedValue();
      case SHL -> Bits.below(b, Long.SIZE) ? a << b : 0;
      case LSHR -> Bits.below(b, Long.SIZE) ? a >>> b : 0;
      case ASHR -> signed >> Bits.min(b, Long.SIZE - 1);
      default -> throw new IllegalArgumentException("not binary: " + operation);
    };
  }

  private static long quotientByZero(int dividendSign) {
    return dividendSign < 0 ? 1 : -1;
  }

  private static Term wide(Operation operation, Term left, Term right) {
    int width = left.width();
    BigInteger a = left.unsigned();
    BigInteger b = right.unsigned();
    int distance = b.min(BigInteger.valueOf(width)).intValue();
    return switch (operation) {
      case ADD -> Term.constant(width, a.add(b));
      case SUB -> Term.constant(width, a.subtract(b));
      case MUL -> Term.constant(width, a.multiply(b));
      case UDIV -> right.isZero() ? Term.ones(width) : Term.constant(width, a.divide(b));
      case UREM -> right.isZero() ? left : Term.constant(width, a.remainder(b));
      case SDIV ->
          right.isZero()
              ? Term.constant(width, quotientByZero(left.signed().signum()))
              : Term.constant(width, left.signed().divide(right.signed()));
      case SREM ->
          right.isZero() ? left : Term.constant(width, left.signed().remainder(right.signed()));
      case AND -> Term.constant(width, a.and(b));
      case OR -> Term.constant(width, a.or(b));
      case XOR -> Term.constant(width, a.xor(b));
      case SHL -> Term.constant(width, a.shiftLeft(distance));
      case LSHR -> Term.constant(width, a.shiftRight(distance));
      case ASHR -> Term.constant(width, left.signed().shiftRight(distance));
      case EQ -> Term.of(a.equals(b));
      case ULT -> Term.of(a.compareTo(b) < 0);
      case SLT -> Term.of(left.signed().compareTo(right.signed()) < 0);
      default -> throw new IllegalArgumentException("not binary: " + operation);
    };
  }
}
