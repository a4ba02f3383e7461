package dev.cordon.term;

import dev.cordon.number.FloatFormat;
import dev.cordon.number.SoftFloat;
import dev.cordon.number.SoftFloat.Order;
import dev.cordon.number.SoftFloat.Rounding;
import java.math.BigInteger;

/**
 * The value of a floating operation on constants. Floats of 32 bits are computed as doubles, which
 * are precise enough that rounding twice does no harm.
 */
final class FloatFolding {
  /** Integers of smaller magnitude are exact as doubles. */
  private static final long EXACT = 1L << 53;

  private FloatFolding() {}

  static Term binary(Operation operation, Term left, Term right) {
    int width = left.width();
    if (!FloatFormat.isNative(width)) {
      return softBinary(operation, width, left.unsigned(), right.unsigned());
    }
    double a = decode(left);
    double b = decode(right);
    return switch (operation) {
      case FADD -> encode(width, a + b);
      case FSUB -> encode(width, a - b);
      case FMUL -> encode(width, a * b);
      case FDIV -> encode(width, a / b);
      case FEQ -> Term.of(a == b);
      case FLT -> Term.of(a < b);
      case FLE -> Term.of(a <= b);
      case FUNORDERED -> Term.of(Double.isNaN(a) || Double.isNaN(b));
      default -> throw new IllegalArgumentException("not binary: " + operation);
    };
  }

  static Term unary(Operation operation, Term operand, int width) {
    boolean takesFloat =
        operation != Operation.SIGNED_TO_FLOAT && operation != Operation.UNSIGNED_TO_FLOAT;
    boolean givesFloat =
        operation != Operation.FLOAT_TO_SIGNED && operation != Operation.FLOAT_TO_UNSIGNED;
    if (!(takesFloat ? FloatFormat.isNative(operand.width()) : operand.isNarrow())
        || !(givesFloat ? FloatFormat.isNative(width) : width <= Long.SIZE)) {
      return softUnary(operation, operand, width);
    }
    return switch (operation) {
      case FSQRT -> encode(width, Math.sqrt(decode(operand)));
      case FFLOOR -> encode(width, Math.floor(decode(operand)));
      case FCEIL -> encode(width, Math.ceil(decode(operand)));
      case FRINT -> encode(width, Math.rint(decode(operand)));
      case FLOAT_TO_FLOAT -> encode(width, decode(operand));
      case SIGNED_TO_FLOAT, UNSIGNED_TO_FLOAT -> {
        long integer =
            operation == Operation.SIGNED_TO_FLOAT
                ? operand.signedValue()
                : Bits.min(operand.value(), EXACT);
        yield -EXACT < integer && integer < EXACT
            ? encode(width, (double) integer)
            : softUnary(operation, operand, width);
      }
      default -> {
        double real = decode(operand);
        boolean plain = real >= 0 && real < Math.scalb(1.0, width - 1);
        yield plain ? Term.constant(width, (long) real) : softUnary(operation, operand, width);
      }
    };
  }

  private static double decode(Term bits) {
    return switch (bits.width()) {
      case Float.SIZE -> Float.intBitsToFloat((int) bits.value());
      case Double.SIZE -> Double.longBitsToDouble(bits.value());
      default -> throw new IllegalArgumentException("not a float: " + bits);
    };
  }

  private static Term encode(int width, double real) {
    return width == Float.SIZE
        ? Term.constant(width, Float.floatToIntBits((float) real))
        : Term.constant(width, Double.doubleToLongBits(real));
  }

  private static Term softBinary(Operation operation, int width, BigInteger a, BigInteger b) {
    return switch (operation) {
      case FADD -> Term.constant(width, SoftFloat.add(width, a, b));
      case FSUB -> Term.constant(width, SoftFloat.subtract(width, a, b));
      case FMUL -> Term.constant(width, SoftFloat.multiply(width, a, b));
      case FDIV -> Term.constant(width, SoftFloat.divide(width, a, b));
      case FEQ -> Term.of(SoftFloat.compare(width, a, b) == Order.EQUAL);
      case FLT -> Term.of(SoftFloat.compare(width, a, b) == Order.LESS);
      case FLE -> {
        Order order = SoftFloat.compare(width, a, b);
        yield Term.of(order == Order.LESS || order == Order.EQUAL);
      }
      case FUNORDERED -> Term.of(SoftFloat.compare(width, a, b) == Order.UNORDERED);
      default -> throw new IllegalArgumentException("not binary: " + operation);
    };
  }

  private static Term softUnary(Operation operation, Term operand, int width) {
    BigInteger bits = operand.unsigned();
    return Term.constant(
        width,
        switch (operation) {
          case FSQRT -> SoftFloat.squareRoot(width, bits);
          case FFLOOR -> SoftFloat.roundToIntegral(width, bits, Rounding.DOWN);
          case FCEIL -> SoftFloat.roundToIntegral(width, bits, Rounding.UP);
          case FRINT -> SoftFloat.roundToIntegral(width, bits, Rounding.NEAREST);
          case FLOAT_TO_FLOAT -> SoftFloat.convert(operand.width(), bits, width);
          case SIGNED_TO_FLOAT -> SoftFloat.fromInteger(width, operand.signed());
          case UNSIGNED_TO_FLOAT -> SoftFloat.fromInteger(width, bits);
          case FLOAT_TO_SIGNED, FLOAT_TO_UNSIGNED -> truncate(operation, operand, width);
          default -> throw new IllegalArgumentException("not unary: " + operation);
        });
  }

  private static BigInteger truncate(Operation operation, Term real, int width) {
    BigInteger whole = SoftFloat.toInteger(real.width(), real.unsigned()).orElse(null);
    if (whole != null
        && (operation == Operation.FLOAT_TO_SIGNED
            ? whole.bitLength() < width
            : whole.signum() >= 0 && whole.bitLength() <= width)) {
      return whole;
    }
    return BigInteger.ONE.shiftLeft(width - 1);
  }
}
