package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.frontend.tree.TreeType;
import dev.cordon.frontend.tree.UnsupportedConstructException;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operator;
import dev.cordon.ir.Type;

/** Addition, subtraction and multiplication that also tell whether the exact result fits. */
record OverflowArithmetic(BodyBuilder code, ExpressionLowering expressions) {
  ComplexValue compute(Operator operator, TreeType result, TreeNode left, TreeNode right) {
    Operand a = expressions.value(left);
    Operand b = expressions.value(right);
    boolean isUniform = isLike(left.type(), result) && isLike(right.type(), result);
    int widest = Math.max(result.scalar().bits(), Math.max(a.type().bits(), b.type().bits()));
    if (isUniform && (operator != Operator.MUL || widest > 64)) {
      Operand wrapped = code.binary(operator, a, b);
      Operand overflow =
          result.isSigned() ? signed(operator, a, b, wrapped) : unsigned(operator, a, b, wrapped);
      return new ComplexValue(wrapped, code.retype(overflow, result.scalar()));
    }
    if (widest > 64) {
      throw new UnsupportedConstructException(
          "an overflow test that mixes 128-bit and other types");
    }
    Type wide = Type.integer(widest <= 32 ? 64 : 128);
    Operand exact =
        code.binary(
            operator,
            code.convert(ArithmeticLowering.extension(left.type()), a, wide),
            code.convert(ArithmeticLowering.extension(right.type()), b, wide));
    Operand wrapped = code.retype(exact, result.scalar());
    Operand overflow =
        code.compare(
            Operator.NE, code.convert(ArithmeticLowering.extension(result), wrapped, wide), exact);
    return new ComplexValue(wrapped, code.retype(overflow, result.scalar()));
  }

  private static boolean isLike(TreeType one, TreeType other) {
    return one.scalar().equals(other.scalar()) && one.isSigned() == other.isSigned();
  }

  private Operand unsigned(Operator operator, Operand a, Operand b, Operand wrapped) {
    return switch (operator) {
      case ADD -> code.compare(Operator.ULT, wrapped, a);
      case SUB -> code.compare(Operator.ULT, a, b);
      default -> doesNotDivideBack(Operator.UDIV, a, b, wrapped);
    };
  }

  private Operand signed(Operator operator, Operand a, Operand b, Operand wrapped) {
    if (operator == Operator.MUL) {
      // The least number times -1 divides back, and is the one negative product of two negatives.
      Operand signs = code.binary(Operator.AND, code.binary(Operator.AND, a, b), wrapped);
      return code.binary(
          Operator.OR,
          doesNotDivideBack(Operator.SDIV, a, b, wrapped),
          code.compare(Operator.SLT, signs, 0));
    }
    Operand shrank =
        operator == Operator.ADD
            ? code.compare(Operator.SLT, wrapped, a)
            : code.compare(Operator.SLT, a, wrapped);
    return code.binary(Operator.XOR, shrank, code.compare(Operator.SLT, b, 0));
  }

  private Operand doesNotDivideBack(Operator division, Operand a, Operand b, Operand product) {
    Operand isNotZero = code.isNotZero(a);
    Operand divisor = code.select(isNotZero, a, BodyBuilder.constant(a.type(), 1));
    return code.binary(
        Operator.AND,
        isNotZero,
        code.compare(Operator.NE, code.binary(division, product, divisor), b));
  }
}
