package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.Declaration;
import dev.cordon.frontend.tree.TranslationUnit;
import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.frontend.tree.TreeType;
import dev.cordon.frontend.tree.UnsupportedConstructException;
import dev.cordon.ir.CheckKind;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operator;
import dev.cordon.ir.Type;
import dev.cordon.property.Property;
import java.util.Set;

/**
 * The checks of {@code no-overflow} in a C function of the program. Each precedes the statement
 * that it guards. Where the property is not asked for, none is emitted.
 */
final class OverflowChecks {
  /** The library functions that are arithmetic on the program's behalf. No model calls them. */
  private static final Set<String> ARITHMETIC_MODELS =
      Set.of("abs", "labs", "llabs", "imaxabs", "div", "ldiv", "lldiv", "imaxdiv");

  private final BodyBuilder code;
  private final LoweringContext context;
  private final ExpressionLowering expressions;
  private final boolean checksShifts;
  private final boolean checksSigned;

  OverflowChecks(
      BodyBuilder code,
      LoweringContext context,
      ExpressionLowering expressions,
      Declaration function) {
    this.code = code;
    this.context = context;
    this.expressions = expressions;
    this.checksShifts =
        context.checks(Property.NO_OVERFLOW)
            && (function.unit().origin() == TranslationUnit.Origin.PROGRAM
                ? !context.isAda(function)
                : ARITHMETIC_MODELS.contains(function.linkName()));
    this.checksSigned = checksShifts && !function.isBuiltToWrap();
  }

  /** Guards the value of an assignment. */
  void guard(TreeNode value) {
    if (!checksShifts) {
      return;
    }
    if (value.is("lshift_expr") || value.is("rshift_expr")) {
      shift(value);
    } else if (checksSigned && isComputedInSignedType(value.type())) {
      switch (value.tag()) {
        case "plus_expr" -> arithmetic(Operator.ADD, value);
        case "minus_expr" -> arithmetic(Operator.SUB, value);
        case "mult_expr" -> arithmetic(Operator.MUL, value);
        case "negate_expr", "abs_expr" -> negation(expressions.value(value.node(1)));
        case "trunc_div_expr", "trunc_mod_expr" -> division(value);
        default -> {}
      }
    } else if (checksSigned && isComplexIntegerArithmetic(value)) {
      throw new UnsupportedConstructException("checking complex integers for overflow");
    }
  }

  /** Guards a call, and tells whether that is all that there is to it. */
  boolean guard(CallSite call) {
    boolean isCertain = call.calls("__cordon_constant_overflow");
    if (isCertain || call.calls("__cordon_conditional_overflow")) {
      if (checksShifts && !isCertain) {
        throw new UnsupportedConstructException(
            "a constant expression that overflows in one branch of an expression");
      }
      if (checksShifts) {
        code.check(
            BodyBuilder.constant(Type.BOOLEAN, 0),
            call.argument(0).flag(1) ? CheckKind.CONSTANT_SHIFT : CheckKind.SIGNED_RESULT);
      }
      return true;
    }
    if (checksSigned
        && call.calls("__cordon_trap_overflow")
        && !context.checks(Property.NO_CRASH)) {
      // Under -ftrapv the program would end here, before the operation that is guarded.
      code.check(code.not(expressions.condition(call.argument(0))), CheckKind.SIGNED_RESULT);
    }
    return false;
  }

  /** C promotes narrower numbers to {@code int}, and only converts the result back. */
  private static boolean isComputedInSignedType(TreeType type) {
    return type.isSigned() && !type.isReal() && type.scalar().bits() >= Integer.SIZE;
  }

  private static boolean isComplexIntegerArithmetic(TreeNode value) {
    return value.type().isComplex()
        && isComputedInSignedType(value.type().part())
        && Set.of(
                "plus_expr",
                "minus_expr",
                "mult_expr",
                "trunc_div_expr",
                "negate_expr",
                "conj_expr")
            .contains(value.tag());
  }

  private void arithmetic(Operator operator, TreeNode value) {
    Operand left = expressions.valueAs(value.node(1), value.type());
    Operand right = expressions.valueAs(value.node(2), value.type());
    if (right instanceof Operand.Constant known && left.type().bits() <= Long.SIZE) {
      withConstant(operator, left, BodyBuilder.signed(known));
      return;
    }
    Operand overflows =
        new OverflowArithmetic(code, expressions)
            .compute(operator, value.type(), value.node(1), value.node(2))
            .imaginary();
    Operand fits = code.compare(Operator.EQ, overflows, 0);
    if (operator == Operator.MUL && left.type().bits() <= Long.SIZE) {
      // The solver can then tell that `(long) a * b` fits without reasoning about the product.
      Operand areSmall = code.binary(Operator.AND, fitsHalfWidth(left), fitsHalfWidth(right));
      fits = code.binary(Operator.OR, areSmall, fits);
    }
    code.check(fits, CheckKind.SIGNED_RESULT);
  }

  private Operand fitsHalfWidth(Operand number) {
    long span = 1L << (number.type().bits() / 2);
    return code.compare(Operator.ULT, code.binary(Operator.ADD, number, span / 2), span);
  }

  /** A comparison with a constant is cheap to run, and easy on the solver and the prover. */
  private void withConstant(Operator operator, Operand number, long constant) {
    long greatest = Long.MAX_VALUE >> (Long.SIZE - number.type().bits());
    long least = ~greatest;
    if (operator == Operator.MUL && constant == -1) {
      negation(number);
    } else if (operator == Operator.MUL && constant != 0) {
      atMost(number, (constant > 0 ? greatest : least) / constant);
      atLeast(number, (constant > 0 ? least : greatest) / constant);
    } else if (operator != Operator.MUL) {
      long step = operator == Operator.ADD ? constant : -constant;
      if ((constant >= 0) == (operator == Operator.ADD)) {
        atMost(number, greatest - step);
      } else {
        atLeast(number, least - step);
      }
    }
  }

  private void atMost(Operand number, long bound) {
    code.check(code.compare(Operator.SLE, number, bound), CheckKind.SIGNED_RESULT);
  }

  private void atLeast(Operand number, long bound) {
    code.check(
        code.compare(Operator.SLE, BodyBuilder.constant(number.type(), bound), number),
        CheckKind.SIGNED_RESULT);
  }

  private void negation(Operand number) {
    code.check(
        code.compare(Operator.SLT, ArithmeticLowering.signBit(number), number),
        CheckKind.SIGNED_RESULT);
  }

  /** The division itself is checked for the crash, which is the graver fault. */
  private void division(TreeNode value) {
    if (!context.checks(Property.NO_CRASH)) {
      new ArithmeticLowering(code)
          .checkQuotient(
              expressions.valueAs(value.node(1), value.type()),
              expressions.valueAs(value.node(2), value.type()),
              CheckKind.SIGNED_RESULT);
    }
  }

  /** C17 6.5.7: the count is below the width, and a signed left shift multiplies exactly. */
  private void shift(TreeNode value) {
    TreeType type = value.type();
    Operand count = expressions.value(value.node(2));
    int width = type.scalar().bits();
    if (!(count instanceof Operand.Constant known && known.low() >= 0 && known.low() < width)) {
      code.check(code.compare(Operator.ULT, count, width), CheckKind.SHIFT_COUNT);
    }
    if (checksSigned && value.is("lshift_expr") && isComputedInSignedType(type)) {
      Operand number = expressions.valueAs(value.node(1), type);
      Operand greatest = code.not(ArithmeticLowering.signBit(number));
      Operand bound = code.binary(Operator.LSHR, greatest, code.retype(count, number.type()));
      code.check(
          code.compare(Operator.SLE, BodyBuilder.constant(number.type(), 0), number),
          CheckKind.SHIFTED_SIGN);
      code.check(code.compare(Operator.SLE, number, bound), CheckKind.SIGNED_RESULT);
    }
  }
}
