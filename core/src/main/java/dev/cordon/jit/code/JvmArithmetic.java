package dev.cordon.jit.code;

import dev.cordon.jit.code.Expression.Literal;
import dev.cordon.jit.code.Expression.Operation;
import java.lang.classfile.Opcode;
import java.lang.classfile.instruction.OperatorInstruction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The binary operations on carriers. A shift count is an {@code int}, modulo the carrier's width.
 */
public enum JvmArithmetic {
  ADD("add", Opcode.IADD, Opcode.LADD),
  SUBTRACT("subtract", Opcode.ISUB, Opcode.LSUB),
  MULTIPLY("multiply", Opcode.IMUL, Opcode.LMUL),
  DIVIDE("divide", Opcode.IDIV, Opcode.LDIV),
  REMAINDER("remainder", Opcode.IREM, Opcode.LREM),
  DIVIDE_UNSIGNED("divideUnsigned", null, null),
  REMAINDER_UNSIGNED("remainderUnsigned", null, null),
  AND("and", Opcode.IAND, Opcode.LAND),
  OR("or", Opcode.IOR, Opcode.LOR),
  XOR("xor", Opcode.IXOR, Opcode.LXOR),
  SHIFT_LEFT("shiftLeft", Opcode.ISHL, Opcode.LSHL),
  SHIFT_RIGHT("shiftRight", Opcode.IUSHR, Opcode.LUSHR),
  SHIFT_RIGHT_SIGNED("shiftRightSigned", Opcode.ISHR, Opcode.LSHR);

  private final String method;
  private final @Nullable Opcode onInts;
  private final @Nullable Opcode onLongs;

  JvmArithmetic(String method, @Nullable Opcode onInts, @Nullable Opcode onLongs) {
    this.method = method;
    this.onInts = onInts;
    this.onLongs = onLongs;
  }

  /** Applies the operation. Folding may drop an operand, so neither may have an effect. */
  public Expression of(Expression left, Expression right) {
    Expression simpler = simplify(left, right);
    if (simpler != null) {
      return simpler;
    }
    if (left.carrierBits() == 128) {
      return JavaMembers.call(Int128.class, method, left, right);
    }
    Opcode opcode = left.carrierBits() == 32 ? onInts : onLongs;
    if (opcode == null) {
      return JavaMembers.call(
          left.carrierBits() == 32 ? Integer.class : Long.class, method, left, right);
    }
    return new Operation(
        left.type(), List.of(left, right), code -> code.with(OperatorInstruction.of(opcode)));
  }

  private @Nullable Expression simplify(Expression left, Expression right) {
    if (left instanceof Literal a && right instanceof Literal b && a.carrierBits() <= 64) {
      return fold(a, b.value());
    }
    return switch (this) {
      case ADD, OR, XOR -> right.is(0) ? left : left.is(0) ? right : null;
      case SUBTRACT -> right.is(0) ? left : null;
      case AND -> left.is(0) || right.is(-1) ? left : right.is(0) || left.is(-1) ? right : null;
      case SHIFT_LEFT, SHIFT_RIGHT, SHIFT_RIGHT_SIGNED -> left.is(0) || right.is(0) ? left : null;
      default -> null;
    };
  }

  private @Nullable Expression fold(Literal left, long right) {
    long value = left.value();
    long count = right & (left.carrierBits() - 1);
    return switch (this) {
      case ADD -> left.literal(value + right);
      case SUBTRACT -> left.literal(value - right);
      case MULTIPLY -> left.literal(value * right);
      case AND -> left.literal(value & right);
      case OR -> left.literal(value | right);
      case XOR -> left.literal(value ^ right);
      case SHIFT_LEFT -> left.literal(value << count);
      case SHIFT_RIGHT -> left.literal((value & (-1L >>> -left.carrierBits())) >>> count);
      case SHIFT_RIGHT_SIGNED -> left.literal(value >> count);
      case DIVIDE, REMAINDER, DIVIDE_UNSIGNED, REMAINDER_UNSIGNED -> null;
    };
  }
}
