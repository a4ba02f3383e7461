package dev.cordon.jit.runtime;

import dev.cordon.ir.Conversion;
import dev.cordon.ir.Operator;
import dev.cordon.jit.code.Int128;
import dev.cordon.number.MathFunction;
import dev.cordon.number.SoftFloat;
import java.math.BigInteger;
import java.util.List;

/**
 * Floats, as their bits. The hardware does those of 32 and 64 bits, and {@link SoftFloat} the rest.
 * Either way there is one NaN.
 */
public final class Floats {
  private static final List<MathFunction> FUNCTIONS = List.of(MathFunction.values());

  private Floats() {}

  public static long math(int function, long x, long y) {
    return Double.doubleToLongBits(
        FUNCTIONS.get(function).apply(Double.longBitsToDouble(x), Double.longBitsToDouble(y)));
  }

  /** Cuts toward zero. Outside the range from low up to high, it gives the fallback. */
  public static long toInteger(double value, double low, double high, long fallback) {
    if (value < 0x1p63) {
      return (value > low - 1 || value == low) && value < high ? (long) value : fallback;
    }
    return value < high ? (long) (value - 0x1p63) + Long.MIN_VALUE : fallback;
  }

  /** Any operator on floats; a comparison gives zero or one. */
  public static Int128 apply(Operator operator, int width, Int128 left, Int128 right) {
    BigInteger a = left.toUnsigned();
    BigInteger b = right.toUnsigned();
    return switch (operator) {
      case FADD -> Int128.of(SoftFloat.add(width, a, b));
      case FSUB -> Int128.of(SoftFloat.subtract(width, a, b));
      case FMUL -> Int128.of(SoftFloat.multiply(width, a, b));
      case FDIV -> Int128.of(SoftFloat.divide(width, a, b));
      default -> Int128.signed(holds(operator, SoftFloat.compare(width, a, b)) ? 1 : 0);
    };
  }

  /** Any conversion from or to a float. */
  public static Int128 convert(Conversion conversion, int from, int to, Int128 value) {
    BigInteger bits = value.toUnsigned();
    BigInteger top = BigInteger.ONE.shiftLeft(to - 1);
    return Int128.of(
        switch (conversion) {
          case SIGNED_TO_FLOAT ->
              SoftFloat.fromInteger(to, value.shiftLeft(-from).shiftRightSigned(-from).toSigned());
          case UNSIGNED_TO_FLOAT -> SoftFloat.fromInteger(to, bits);
          case FLOAT_TO_SIGNED ->
              SoftFloat.toInteger(from, bits).filter(n -> n.bitLength() < to).orElse(top);
          case FLOAT_TO_UNSIGNED ->
              SoftFloat.toInteger(from, bits)
                  .filter(n -> n.signum() >= 0 && n.bitLength() <= to)
                  .orElse(top);
          default -> SoftFloat.convert(from, bits, to);
        });
  }

  private static boolean holds(Operator comparison, SoftFloat.Order order) {
    return switch (order) {
      case LESS -> comparison == Operator.FLT || comparison == Operator.FLE;
      case EQUAL -> comparison == Operator.FEQ || comparison == Operator.FLE;
      case GREATER -> false;
      case UNORDERED -> comparison == Operator.FUNORDERED;
    };
  }
}
