package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.TreeType;
import dev.cordon.ir.Operand;

/** The textbook formulas. Products and quotients of floats are left to the library. */
record ComplexArithmetic(Arithmetic arithmetic, TreeType part) {
  Complex convert(Complex value, TreeType from) {
    return new Complex(
        arithmetic.convert(value.real(), from, part),
        arithmetic.convert(value.imaginary(), from, part));
  }

  Complex unary(String operation, Complex value) {
    Operand real =
        operation.equals("conj_expr")
            ? value.real()
            : arithmetic.unary("negate_expr", part, value.real());
    return new Complex(real, arithmetic.unary("negate_expr", part, value.imaginary()));
  }

  Complex binary(String operation, Complex left, Complex right) {
    return switch (operation) {
      case "plus_expr", "minus_expr" -> partwise(operation, left, right);
      case "mult_expr" -> product(left, right);
      default -> {
        Complex conjugate = unary("conj_expr", right);
        Operand norm = product(right, conjugate).real();
        yield partwise(operation, product(left, conjugate), new Complex(norm, norm));
      }
    };
  }

  private Complex partwise(String operation, Complex left, Complex right) {
    return new Complex(
        arithmetic.binary(operation, part, left.real(), right.real()),
        arithmetic.binary(operation, part, left.imaginary(), right.imaginary()));
  }

  private Complex product(Complex left, Complex right) {
    Complex straight = partwise("mult_expr", left, right);
    Operand up = arithmetic.binary("mult_expr", part, left.real(), right.imaginary());
    Operand down = arithmetic.binary("mult_expr", part, left.imaginary(), right.real());
    return new Complex(
        arithmetic.binary("minus_expr", part, straight.real(), straight.imaginary()),
        arithmetic.binary("plus_expr", part, up, down));
  }
}
