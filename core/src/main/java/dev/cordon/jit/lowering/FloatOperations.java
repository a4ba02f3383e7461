package dev.cordon.jit.lowering;

import static java.lang.constant.ConstantDescs.CD_double;
import static java.lang.constant.ConstantDescs.CD_float;
import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;

import dev.cordon.ir.Conversion;
import dev.cordon.ir.Operator;
import dev.cordon.jit.code.Condition;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.Expression.Operation;
import dev.cordon.jit.code.JavaMembers;
import dev.cordon.jit.code.RoutineBuilder;
import dev.cordon.jit.runtime.Floats;
import dev.cordon.number.FloatFormat;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.instruction.OperatorInstruction;
import java.lang.constant.ClassDesc;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Operations on floats, which are carried as their bits. The uncommon ones go to {@link Floats}.
 */
final class FloatOperations {
  private final RoutineBuilder code;

  /**
   * For a result, its bits before any NaN was made the one NaN, which further operations ignore.
   */
  private final Map<Expression, Expression> rawResults = new HashMap<>();

  FloatOperations(RoutineBuilder code) {
    this.code = code;
  }

  Expression apply(Operator operator, Expression left, Expression right, int bits) {
    if (isSoft(bits)) {
      return slowly(operator, left, right, bits).signedTo(Expression.carrier(bits));
    }
    boolean single = bits == Integer.SIZE;
    Opcode opcode =
        switch (operator) {
          case FADD -> single ? Opcode.FADD : Opcode.DADD;
          case FSUB -> single ? Opcode.FSUB : Opcode.DSUB;
          case FMUL -> single ? Opcode.FMUL : Opcode.DMUL;
          default -> single ? Opcode.FDIV : Opcode.DDIV;
        };
    return bitsOf(operation(single ? CD_float : CD_double, opcode, number(left), number(right)));
  }

  Condition compare(Operator operator, Expression left, Expression right, int bits) {
    if (isSoft(bits)) {
      return slowly(operator, left, right, bits).signedTo(CD_int).isNotZero();
    }
    return switch (operator) {
      case FEQ -> order(left, right).isZero();
      case FLT -> order(left, right).isLessThan(Expression.of(0));
      case FLE -> order(left, right).isLessThan(Expression.of(1));
      default -> order(left, left).or(order(right, right)).isNotZero();
    };
  }

  Expression convert(Conversion conversion, Expression value, int from, int to) {
    boolean takesFloat =
        conversion != Conversion.SIGNED_TO_FLOAT && conversion != Conversion.UNSIGNED_TO_FLOAT;
    boolean givesFloat =
        conversion != Conversion.FLOAT_TO_SIGNED && conversion != Conversion.FLOAT_TO_UNSIGNED;
    boolean isSoft =
        Math.max(from, to) > Long.SIZE
            || (takesFloat && isSoft(from))
            || (givesFloat && isSoft(to));
    if (isSoft || (conversion == Conversion.UNSIGNED_TO_FLOAT && from == Long.SIZE)) {
      Expression slow =
          JavaMembers.call(
              Floats.class,
              "convert",
              JavaMembers.constant(conversion),
              Expression.of(from),
              Expression.of(to),
              value);
      slow = slow.signedTo(Expression.carrier(to)).cut(to);
      return isSoft
          ? slow
          : value.isLessThan(value.literal(0)).choose(slow, toFloat(value, TypeKind.LONG, to));
    }
    return switch (conversion) {
      case SIGNED_TO_FLOAT -> toFloat(value.signExtend(from).signedTo(CD_long), TypeKind.LONG, to);
      case UNSIGNED_TO_FLOAT -> toFloat(value.unsignedTo(CD_long), TypeKind.LONG, to);
      case FLOAT_TO_SIGNED ->
          toInteger(value, -Math.scalb(1.0, to - 1), Math.scalb(1.0, to - 1), to);
      case FLOAT_TO_UNSIGNED -> toInteger(value, 0, Math.scalb(1.0, to), to);
      default -> toFloat(number(value), TypeKind.from(number(value).type()), to);
    };
  }

  private static boolean isSoft(int bits) {
    return !FloatFormat.isNative(bits);
  }

  private Expression toFloat(Expression value, TypeKind from, int bits) {
    return bitsOf(as(value, from, bits == Integer.SIZE ? TypeKind.FLOAT : TypeKind.DOUBLE));
  }

  private Expression toInteger(Expression value, double low, double high, int bits) {
    Expression number = number(value);
    return JavaMembers.call(
            Floats.class,
            "toInteger",
            as(number, TypeKind.from(number.type()), TypeKind.DOUBLE),
            new Operation(CD_double, List.of(), writer -> writer.loadConstant(low)),
            new Operation(CD_double, List.of(), writer -> writer.loadConstant(high)),
            Expression.of(1L << (bits - 1)))
        .signedTo(Expression.carrier(bits))
        .cut(bits);
  }

  private static Expression as(Expression value, TypeKind from, TypeKind to) {
    return new Operation(to.upperBound(), List.of(value), writer -> writer.conversion(from, to));
  }

  /** Negative, zero or one; also one if the operands are unordered. */
  private Expression order(Expression left, Expression right) {
    Opcode opcode = left.type().equals(CD_int) ? Opcode.FCMPG : Opcode.DCMPG;
    return operation(CD_int, opcode, number(left), number(right));
  }

  private static Expression operation(
      ClassDesc type, Opcode opcode, Expression left, Expression right) {
    return new Operation(
        type, List.of(left, right), writer -> writer.with(OperatorInstruction.of(opcode)));
  }

  private static Expression slowly(Operator operator, Expression left, Expression right, int bits) {
    return JavaMembers.call(
        Floats.class, "apply", JavaMembers.constant(operator), Expression.of(bits), left, right);
  }

  private Expression number(Expression bits) {
    return reinterpret(rawResults.getOrDefault(bits, bits));
  }

  private Expression bitsOf(Expression number) {
    boolean single = number.type().equals(CD_float);
    Class<?> owner = single ? Float.class : Double.class;
    Expression raw =
        code.keep(
            JavaMembers.call(owner, single ? "floatToRawIntBits" : "doubleToRawLongBits", number));
    Expression bits =
        code.keep(
            JavaMembers.call(
                owner, single ? "floatToIntBits" : "doubleToLongBits", reinterpret(raw)));
    rawResults.put(bits, raw);
    return bits;
  }

  private static Expression reinterpret(Expression bits) {
    return bits.type().equals(CD_int)
        ? JavaMembers.call(Float.class, "intBitsToFloat", bits)
        : JavaMembers.call(Double.class, "longBitsToDouble", bits);
  }
}
