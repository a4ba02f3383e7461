package dev.cordon.jit.lowering;

import static java.lang.constant.ConstantDescs.CD_int;

import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operator;
import dev.cordon.jit.code.Condition;
import dev.cordon.jit.code.Condition.Relation;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.Expression.Local;
import dev.cordon.jit.code.JavaMembers;
import dev.cordon.jit.code.JvmArithmetic;
import dev.cordon.jit.code.RoutineBuilder;
import dev.cordon.jit.runtime.RunState;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Integer operators, comparisons, conversions and selection. */
final class IntegerOperations {
  private final FunctionContext context;
  private final RoutineBuilder code;
  private final RegisterAccess registers;
  private final ShadowPropagation shadows;
  private final PointerOperations pointers;
  private final ComparisonTracing tracing;
  private final FloatOperations floats;

  /** For a variable that holds zero or one, the test that it stands for. */
  private final Map<Expression, Condition> tests = new HashMap<>();

  IntegerOperations(
      FunctionContext context,
      RegisterAccess registers,
      ShadowPropagation shadows,
      PointerOperations pointers,
      ComparisonTracing tracing) {
    this.context = context;
    this.registers = registers;
    this.shadows = shadows;
    this.pointers = pointers;
    this.tracing = tracing;
    code = context.code;
    floats = new FloatOperations(code);
  }

  /** Sign-extends or cuts a value. */
  static Expression resizeSigned(Expression value, int from, int to) {
    return (to > from ? value.signExtend(from) : value).signedTo(Expression.carrier(to)).cut(to);
  }

  /** Fits an argument or a result to the width that the other side of the call expects. */
  static Expression resizePassed(Expression value, int from, int to) {
    return from == 1 ? resizeUnsigned(value, from, to) : resizeSigned(value, from, to);
  }

  static Expression resizeUnsigned(Expression value, int from, int to) {
    Expression moved = value.unsignedTo(Expression.carrier(to));
    return to < from ? moved.cut(to) : moved;
  }

  Condition isTrue(Expression condition) {
    return tests.getOrDefault(condition, condition.isNotZero());
  }

  JitValue binary(Instruction.Binary operation) {
    JitValue left = registers.read(operation.left());
    JitValue right = registers.read(operation.right());
    Operator operator = operation.operator();
    int bits = operation.left().type().bits();
    Expression a = left.bits();
    Expression b = right.bits();
    Expression result;
    switch (operator) {
      case POINTER_ADD -> {
        return pointers.add(left, right);
      }
      case SHL, LSHR, ASHR -> {
        Expression moved = shift(operator, shadows.of(left), b, bits);
        return new JitValue(
            shift(operator, a, b, bits), moved.or(shadows.all(bits, right.shadow())), null);
      }
      case ADD -> result = a.plus(b).cut(bits);
      case SUB -> result = difference(operation, left, right).cut(bits);
      case MUL -> result = JvmArithmetic.MULTIPLY.of(a, b).cut(bits);
      case AND -> result = a.and(b);
      case OR -> result = a.or(b);
      case XOR -> result = bits == 1 && b.is(1) ? truth(isTrue(a).negated()) : a.xor(b);
      case UDIV, UREM, SDIV, SREM -> result = divide(operator, a, b, bits);
      case EQ, NE, ULT, ULE, SLT, SLE -> {
        tracing.compare(operation, a, b);
        result = truth(compare(operation, left, right));
      }
      case FADD, FSUB, FMUL, FDIV -> result = floats.apply(operator, a, b, bits);
      default -> {
        tracing.compare(operation, a, b);
        result = truth(floats.compare(operator, a, b, bits));
      }
    }
    return new JitValue(
        result, shadows.binary(operator, left, right, operation.result().type().bits()), null);
  }

  void check(Instruction.Check check) {
    Condition fails = isTrue(registers.use(check.condition())).negated();
    code.guard(
        List.of(fails),
        RuntimeAccess.call(
            RunState.class, "failedCheck", JavaMembers.constant(check.kind()), context.site()));
  }

  JitValue convert(Instruction.Convert convert) {
    JitValue value = registers.read(convert.value());
    int from = convert.value().type().bits();
    int to = convert.result().type().bits();
    return switch (convert.conversion()) {
      case UNSIGNED -> resize(value, from, to, part -> resizeUnsigned(part, from, to));
      case SIGNED -> resize(value, from, to, part -> resizeSigned(part, from, to));
      default ->
          new JitValue(
              floats.convert(convert.conversion(), value.bits(), from, to),
              shadows.all(to, value.shadow()),
              null);
    };
  }

  JitValue select(Instruction.Select select) {
    JitValue condition = registers.read(select.condition());
    JitValue ifTrue = registers.read(select.ifTrue());
    JitValue ifFalse = registers.read(select.ifFalse());
    Condition test = isTrue(condition.bits());
    Expression doubt = shadows.all(select.result().type().bits(), condition.shadow());
    Expression shadow = test.choose(shadows.of(ifTrue), shadows.of(ifFalse)).or(doubt);
    return new JitValue(test.choose(ifTrue.bits(), ifFalse.bits()), shadow, null);
  }

  private JitValue resize(JitValue value, int from, int to, UnaryOperator<Expression> resizing) {
    if (from == to) {
      return value;
    }
    Expression shadow = resizing.apply(shadows.of(value));
    return new JitValue(
        resizing.apply(value.bits()),
        to > from ? shadows.caused(shadow, value.shadow()) : shadow,
        null);
  }

  private Expression truth(Condition test) {
    Expression truth = code.keep(test.choose(Expression.of(1), Expression.of(0)));
    if (truth instanceof Local) {
      tests.put(truth, test);
    }
    return truth;
  }

  private Expression difference(Instruction.Binary operation, JitValue left, JitValue right) {
    return shareAnchor(left, right)
        ? left.asPlace().pointer().minus(right.asPlace().pointer())
        : left.bits().minus(pointers.comparable(operation, left, right));
  }

  private Condition compare(Instruction.Binary operation, JitValue left, JitValue right) {
    boolean shared = shareAnchor(left, right);
    Expression a = shared ? left.asPlace().pointer() : left.bits();
    Expression b = shared ? right.asPlace().pointer() : pointers.comparable(operation, left, right);
    int bits = operation.left().type().bits();
    Relation unsigned = bits < a.carrierBits() ? Relation.LESS : Relation.BELOW;
    Condition different = b.is(0) ? isTrue(a) : new Condition(Relation.NOT_EQUAL, a, b);
    return switch (operation.operator()) {
      case EQ -> different.negated();
      case NE -> different;
      case ULT -> new Condition(unsigned, a, b);
      case ULE -> new Condition(unsigned, b, a).negated();
      case SLT -> a.signExtend(bits).isLessThan(b.signExtend(bits));
      default -> b.signExtend(bits).isLessThan(a.signExtend(bits)).negated();
    };
  }

  private static Expression divide(Operator operator, Expression a, Expression b, int bits) {
    return switch (operator) {
      case UDIV -> JvmArithmetic.DIVIDE_UNSIGNED.of(a, b);
      case UREM -> JvmArithmetic.REMAINDER_UNSIGNED.of(a, b);
      case SDIV -> JvmArithmetic.DIVIDE.of(a.signExtend(bits), b.signExtend(bits)).cut(bits);
      default -> JvmArithmetic.REMAINDER.of(a.signExtend(bits), b.signExtend(bits)).cut(bits);
    };
  }

  private static boolean shareAnchor(JitValue left, JitValue right) {
    return left.asPlace().anchor().equals(right.asPlace().anchor());
  }

  private static Expression shift(Operator operator, Expression value, Expression by, int bits) {
    Expression count = by.signedTo(CD_int);
    return switch (operator) {
      case SHL -> JvmArithmetic.SHIFT_LEFT.of(value, count).cut(bits);
      case LSHR -> JvmArithmetic.SHIFT_RIGHT.of(value, count);
      default -> JvmArithmetic.SHIFT_RIGHT_SIGNED.of(value.signExtend(bits), count).cut(bits);
    };
  }
}
