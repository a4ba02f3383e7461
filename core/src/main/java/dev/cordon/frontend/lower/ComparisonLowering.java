package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.TreeType;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operator;

/** GCC's comparisons, by the names of their tree codes. Each gives one bit. */
final class ComparisonLowering {
  private final BodyBuilder code;

  ComparisonLowering(BodyBuilder code) {
    this.code = code;
  }

  static boolean isComparison(String operation) {
    return switch (operation) {
      case "eq_expr",
          "ne_expr",
          "lt_expr",
          "le_expr",
          "gt_expr",
          "ge_expr",
          "unordered_expr",
          "ordered_expr",
          "unlt_expr",
          "unle_expr",
          "ungt_expr",
          "unge_expr",
          "uneq_expr",
          "ltgt_expr" ->
          true;
      default -> false;
    };
  }

  Operand compare(String operation, TreeType type, Operand left, Operand right) {
    if (type.isReal()) {
      return floats(operation, left, right);
    }
    Operator less = type.isSigned() ? Operator.SLT : Operator.ULT;
    Operator notGreater = type.isSigned() ? Operator.SLE : Operator.ULE;
    return switch (operation) {
      case "eq_expr" -> code.compare(Operator.EQ, left, right);
      case "lt_expr" -> code.compare(less, left, right);
      case "le_expr" -> code.compare(notGreater, left, right);
      case "gt_expr" -> code.compare(less, right, left);
      case "ge_expr" -> code.compare(notGreater, right, left);
      default ->
          right instanceof Operand.Constant zero && zero.low() == 0 && zero.high() == 0
              ? code.isNotZero(left)
              : code.compare(Operator.NE, left, right);
    };
  }

  Operand compare(String operation, TreeType part, ComplexValue left, ComplexValue right) {
    return code.binary(
        operation.equals("eq_expr") ? Operator.AND : Operator.OR,
        compare(operation, part, left.real(), right.real()),
        compare(operation, part, left.imaginary(), right.imaginary()));
  }

  private Operand floats(String operation, Operand left, Operand right) {
    return switch (operation) {
      case "eq_expr" -> code.compare(Operator.FEQ, left, right);
      case "lt_expr" -> code.compare(Operator.FLT, left, right);
      case "le_expr" -> code.compare(Operator.FLE, left, right);
      case "gt_expr" -> code.compare(Operator.FLT, right, left);
      case "ge_expr" -> code.compare(Operator.FLE, right, left);
      case "unordered_expr" -> code.compare(Operator.FUNORDERED, left, right);
      case "ltgt_expr" ->
          code.binary(Operator.OR, floats("lt_expr", left, right), floats("gt_expr", left, right));
      default -> code.not(floats(oppositeOf(operation), left, right));
    };
  }

  private static String oppositeOf(String operation) {
    return switch (operation) {
      case "ne_expr" -> "eq_expr";
      case "ordered_expr" -> "unordered_expr";
      case "unlt_expr" -> "ge_expr";
      case "unle_expr" -> "gt_expr";
      case "ungt_expr" -> "le_expr";
      case "unge_expr" -> "lt_expr";
      default -> "ltgt_expr";
    };
  }
}
