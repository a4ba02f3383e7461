package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.TreeType;
import dev.cordon.frontend.tree.UnsupportedConstructException;
import dev.cordon.ir.CheckKind;
import dev.cordon.ir.Conversion;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operator;
import dev.cordon.ir.Type;

/** GCC's operations on scalars, by the names of their tree codes. */
final class ArithmeticLowering {
  private final BodyBuilder code;

  ArithmeticLowering(BodyBuilder code) {
    this.code = code;
  }

  /** How an integer of this type becomes a wider one. */
  static Conversion extension(TreeType type) {
    return type.isSigned() && !type.isReal() ? Conversion.SIGNED : Conversion.UNSIGNED;
  }

  Operand convert(Operand value, TreeType from, TreeType to) {
    return convert(value, extension(from), to);
  }

  /** Converts a float, or an integer that extends in the given way. */
  Operand convert(Operand value, Conversion extension, TreeType to) {
    boolean isFloat = value.type().kind() == Type.Kind.FLOAT;
    Conversion conversion = extension;
    if (isFloat && to.isReal()) {
      conversion = Conversion.FLOAT_TO_FLOAT;
    } else if (isFloat) {
      conversion = to.isSigned() ? Conversion.FLOAT_TO_SIGNED : Conversion.FLOAT_TO_UNSIGNED;
    } else if (to.isReal()) {
      conversion =
          extension == Conversion.SIGNED
              ? Conversion.SIGNED_TO_FLOAT
              : Conversion.UNSIGNED_TO_FLOAT;
    }
    Operand result = code.convert(conversion, value, to.scalar());
    boolean saturates =
        isFloat && !to.isReal() && code.target().architecture().saturatesConversions();
    return saturates ? saturated(value, result, to) : result;
  }

  /** Replaces the result of a conversion where the float lies outside the integer's range. */
  private Operand saturated(Operand number, Operand converted, TreeType to) {
    Type type = converted.type();
    Operand least = to.isSigned() ? signBit(converted) : BodyBuilder.constant(type, 0);
    Operand greatest = code.not(least);
    Conversion back = to.isSigned() ? Conversion.SIGNED_TO_FLOAT : Conversion.UNSIGNED_TO_FLOAT;
    Operand isLow = code.compare(Operator.FLE, number, code.convert(back, least, number.type()));
    Operand isHigh =
        code.compare(Operator.FLE, code.convert(back, greatest, number.type()), number);
    Operand isNan = code.compare(Operator.FUNORDERED, number, number);
    Operand bounded = code.select(isLow, least, code.select(isHigh, greatest, converted));
    return code.select(isNan, BodyBuilder.constant(type, 0), bounded);
  }

  Operand unary(String operation, TreeType type, Operand value) {
    Operand bits = code.bitsOf(value);
    Operand result =
        switch (operation) {
          case "bit_not_expr" -> code.not(bits);
          case "negate_expr" ->
              type.isReal() ? code.binary(Operator.XOR, bits, signBit(bits)) : negated(bits);
          case "abs_expr", "absu_expr" -> type.isReal() ? withoutSign(bits) : magnitude(type, bits);
          default -> throw new UnsupportedConstructException("the operation " + operation);
        };
    return code.retype(result, value.type());
  }

  Operand binary(String operation, TreeType type, Operand left, Operand right) {
    if (operation.equals("min_expr") || operation.equals("max_expr")) {
      Operand isLess = new ComparisonLowering(code).compare("lt_expr", type, left, right);
      return operation.equals("min_expr")
          ? code.select(isLess, left, right)
          : code.select(isLess, right, left);
    }
    if (type.isReal()) {
      return code.binary(floatOperator(operation), left, right);
    }
    return code.retype(
        integer(operation, type, code.bitsOf(left), code.bitsOf(right)), type.scalar());
  }

  /** The magnitude of one float with the sign of another. */
  Operand copySign(Operand magnitude, Operand sign) {
    Operand signBits = code.bitsOf(sign);
    Operand onlySign = code.binary(Operator.AND, signBits, signBit(signBits));
    return code.retype(
        code.binary(Operator.OR, withoutSign(code.bitsOf(magnitude)), onlySign), magnitude.type());
  }

  private static Operator floatOperator(String operation) {
    return switch (operation) {
      case "plus_expr" -> Operator.FADD;
      case "minus_expr" -> Operator.FSUB;
      case "mult_expr" -> Operator.FMUL;
      case "rdiv_expr" -> Operator.FDIV;
      default -> throw new UnsupportedConstructException("the operation " + operation);
    };
  }

  private Operand integer(String operation, TreeType type, Operand left, Operand right) {
    return switch (operation) {
      case "plus_expr" -> code.binary(Operator.ADD, left, right);
      case "minus_expr", "pointer_diff_expr" -> code.binary(Operator.SUB, left, right);
      case "mult_expr" -> code.binary(Operator.MUL, left, right);
      case "bit_and_expr", "truth_and_expr", "truth_andif_expr" ->
          code.binary(Operator.AND, left, right);
      case "bit_ior_expr", "truth_or_expr", "truth_orif_expr" ->
          code.binary(Operator.OR, left, right);
      case "bit_xor_expr", "truth_xor_expr" -> code.binary(Operator.XOR, left, right);
      case "lshift_expr" -> shift(Operator.SHL, left, right);
      case "rshift_expr" -> shift(type.isSigned() ? Operator.ASHR : Operator.LSHR, left, right);
      case "lrotate_expr" -> rotate(Operator.SHL, Operator.LSHR, left, right);
      case "rrotate_expr" -> rotate(Operator.LSHR, Operator.SHL, left, right);
      case "trunc_div_expr", "exact_div_expr" -> quotient(type, left, right);
      case "trunc_mod_expr" -> remainder(type, left, right);
      case "floor_div_expr", "ceil_div_expr", "round_div_expr" ->
          code.binary(
              Operator.ADD, quotient(type, left, right), rounding(operation, type, left, right));
      case "floor_mod_expr", "ceil_mod_expr", "round_mod_expr" -> {
        Operand step = rounding(operation, type, left, right);
        yield code.binary(
            Operator.SUB, remainder(type, left, right), code.binary(Operator.MUL, step, right));
      }
      default -> throw new UnsupportedConstructException("the operation " + operation);
    };
  }

  /** The IR heeds five bits of a 32-bit shift's count. A target may heed more. */
  private Operand shift(Operator operator, Operand value, Operand count) {
    Operand shifted = code.binary(operator, value, count);
    int width = value.type().bits();
    long furtherBits = ((1L << code.target().architecture().shiftCountBits()) - 1) & -Integer.SIZE;
    if (furtherBits == 0 || width > Integer.SIZE) {
      return shifted;
    }
    Operand emptied =
        operator == Operator.ASHR
            ? code.binary(operator, value, width - 1)
            : BodyBuilder.constant(value.type(), 0);
    return code.select(
        code.isNotZero(code.binary(Operator.AND, count, furtherBits)), emptied, shifted);
  }

  private Operand quotient(TreeType type, Operand left, Operand right) {
    checkDivision(type, left, right);
    return code.binary(type.isSigned() ? Operator.SDIV : Operator.UDIV, left, right);
  }

  private Operand remainder(TreeType type, Operand left, Operand right) {
    checkDivision(type, left, right);
    return code.binary(type.isSigned() ? Operator.SREM : Operator.UREM, left, right);
  }

  private void checkDivision(TreeType type, Operand left, Operand right) {
    code.check(right, CheckKind.DIVISOR);
    if (type.isSigned()) {
      checkQuotient(left, right, CheckKind.QUOTIENT);
    }
  }

  /** Makes it a fault of this kind to divide the least integer by -1. */
  void checkQuotient(Operand left, Operand right, CheckKind kind) {
    Operand least = signBit(left);
    Operand minusOne = BodyBuilder.constant(right.type(), -1);
    if ((left instanceof Operand.Constant && !left.equals(least))
        || (right instanceof Operand.Constant && !right.equals(minusOne))) {
      return;
    }
    code.check(
        code.binary(
            Operator.OR,
            code.compare(Operator.NE, left, least),
            code.compare(Operator.NE, right, minusOne)),
        kind);
  }

  /** What to add to the truncated quotient, -1, 0 or 1, to round it as the operation does. */
  private Operand rounding(String operation, TreeType type, Operand left, Operand right) {
    Operand zero = BodyBuilder.constant(left.type(), 0);
    boolean isFloor = operation.startsWith("floor");
    if (isFloor && !type.isSigned()) {
      return zero;
    }
    Operand rest = remainder(type, left, right);
    Operand isNegative = isNegative(type, code.binary(Operator.XOR, left, right));
    Operand one = BodyBuilder.constant(left.type(), 1);
    Operand minusOne = BodyBuilder.constant(left.type(), -1);
    if (operation.startsWith("round")) {
      Operand below = magnitude(type, rest);
      Operand above = code.binary(Operator.SUB, magnitude(type, right), below);
      return code.select(
          code.compare(Operator.ULE, above, below), code.select(isNegative, minusOne, one), zero);
    }
    Operand step =
        isFloor ? code.select(isNegative, minusOne, zero) : code.select(isNegative, zero, one);
    return code.select(code.isNotZero(rest), step, zero);
  }

  private Operand rotate(Operator forward, Operator backward, Operand value, Operand count) {
    int width = value.type().bits();
    Operand distance = code.binary(Operator.UREM, count, width);
    Operand rest = code.binary(Operator.SUB, BodyBuilder.constant(value.type(), width), distance);
    Operand wrapped = code.binary(backward, value, code.binary(Operator.UREM, rest, width));
    return code.binary(Operator.OR, code.binary(forward, value, distance), wrapped);
  }

  private Operand isNegative(TreeType type, Operand value) {
    return type.isSigned()
        ? code.compare(Operator.SLT, value, 0)
        : BodyBuilder.constant(Type.BOOLEAN, 0);
  }

  private Operand magnitude(TreeType type, Operand value) {
    return code.select(isNegative(type, value), negated(value), value);
  }

  private Operand negated(Operand value) {
    return code.binary(Operator.SUB, BodyBuilder.constant(value.type(), 0), value);
  }

  private Operand withoutSign(Operand bits) {
    Operand.Constant sign = signBit(bits);
    return code.binary(
        Operator.AND, bits, BodyBuilder.constant(bits.type(), ~sign.low(), ~sign.high()));
  }

  /** Only the top bit, which as a signed integer is the least. */
  static Operand.Constant signBit(Operand bits) {
    int top = bits.type().bits() - 1;
    return top < 64
        ? BodyBuilder.constant(bits.type(), 1L << top, 0)
        : BodyBuilder.constant(bits.type(), 0, 1L << (top - 64));
  }
}
