package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.TreeType;
import dev.cordon.ir.Operand;

/** The textbook formulas. Products and quotients of floats are left to the library. */
record ComplexArithmetic(ArithmeticLowering arithmetic, TreeType part) {
  ComplexValue convert(ComplexValue value, TreeType from) {
    return new ComplexValue(
        arithmetic.convert(value.real(), from, part),
        arithmetic.convert(value.imaginary(), from, part));
  }

  ComplexValue unary(String operation, ComplexValue value) {
    Operand real =
        operation.equals("conj_expr")
            ? value.real()
            : arithmetic.unary("negate_expr", part, value.real());
    return new ComplexValue(real, arithmetic.unary("negate_expr", part, value.imaginary()));
  }

  ComplexValue binary(String operation, ComplexValue left, ComplexValue right) {
    return switch (operation) {
      case "plus_expr", "minus_expr" -> partwise(operation, left, right);
      case "mult_expr" -> product(left, right);
      default -> {
        ComplexValue conjugate = unary("conj_expr", right);
        Operand norm = product(right, conjugate).real();
        yield partwise(operation, product(left, conjugate), new ComplexValue(norm, norm));
      }
    };
  }

  private ComplexValue partwise(String operation, ComplexValue left, ComplexValue right) {
    return new ComplexValue(
        arithmetic.binary(operation, part, left.real(), right.real()),
        arithmetic.binary(operation, part, left.imaginary(), right.imaginary()));
  }

  private ComplexValue product(ComplexValue left, ComplexValue right) {
    ComplexValue straight = partwise("mult_expr", left, right);
    Operand up = arithmetic.binary("mult_expr", part, left.real(), right.imaginary());
    Operand down = arithmetic.binary("mult_expr", part, left.imaginary(), right.real());
    return new ComplexValue(
        arithmetic.binary("minus_expr", part, straight.real(), straight.imaginary()),
        arithmetic.binary("plus_expr", part, up, down));
  }
}
