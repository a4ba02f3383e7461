package dev.cordon.jit.lowering;

import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Primitive;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.JavaMembers;
import dev.cordon.jit.code.RoutineBuilder;
import dev.cordon.jit.runtime.Floats;
import dev.cordon.jit.runtime.HeapPrimitives;
import dev.cordon.jit.runtime.RunState;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Calls of primitives. Most go to their {@link PrimitiveMethod}; a few are compiled in place. */
final class IntrinsicCompiler {
  /** After these, only the interpreter sees every fault. */
  private static final Set<Primitive> MAY_HIDE_FAULTS =
      EnumSet.of(
          Primitive.POISON,
          Primitive.ALLOCATE_PAGES,
          Primitive.POOL_BLOCK,
          Primitive.CHECK_INTERRUPTED);

  private final FunctionContext context;
  private final RoutineBuilder code;
  private final RegisterAccess registers;
  private final ShadowPropagation shadows;
  private final ExitCompiler exits;

  IntrinsicCompiler(
      FunctionContext context,
      RegisterAccess registers,
      ShadowPropagation shadows,
      ExitCompiler exits) {
    this.context = context;
    this.registers = registers;
    this.shadows = shadows;
    this.exits = exits;
    code = context.code;
  }

  void call(Instruction.Intrinsic call) {
    if (call.primitive() == Primitive.GARBAGE) {
      Optional.ofNullable(call.result()).ifPresent(registers::clear);
      return;
    }
    context.publishSite();
    Expression returned = code.keep(resultOf(call));
    context.forget(call);
    Register result = call.result();
    if (result != null) {
      int bits = result.type().bits();
      Expression[] doubts =
          call.primitive() == Primitive.MATH
              ? call.arguments().stream()
                  .map(a -> registers.read(a).shadow())
                  .toArray(Expression[]::new)
              : new Expression[0];
      registers.write(
          result,
          new JitValue(
              IntegerOperations.resizeSigned(returned, returned.carrierBits(), bits),
              shadows.all(bits, doubts),
              null));
    }
  }

  private Expression resultOf(Instruction.Intrinsic call) {
    List<Operand> arguments = call.arguments();
    boolean isReal = context.runtime.outputs.isOutputReal();
    if (isReal && call.primitive() == Primitive.NOTE) {
      return invoke(call, registers.use(arguments.getFirst()));
    }
    if (isReal && MAY_HIDE_FAULTS.contains(call.primitive())) {
      code.perform(RuntimeAccess.call(RunState.class, "noteBlindSpot"));
    }
    if (call.primitive().effect() == Primitive.Effect.INTERPRETER_ONLY) {
      return Expression.of(0);
    }
    return switch (call.primitive()) {
      case END_LIFETIME -> endLifetime(registers.read(arguments.getFirst()));
      case OBSERVE, OBSERVE_RESULT -> registers.use(arguments.getFirst());
      case UNSET_BITS -> shadows.of(registers.read(arguments.getFirst()));
      case SETTING -> setting(registers.use(arguments.getFirst()));
      case APPROXIMATE -> registers.read(arguments.getFirst()).bits();
      case MATH ->
          JavaMembers.call(
              Floats.class,
              "math",
              arguments.stream().map(a -> registers.read(a).bits()).toArray(Expression[]::new));
      case ASK_FUZZER ->
          invoke(
              call,
              arguments.stream().map(a -> registers.read(a).bits()).toArray(Expression[]::new));
      case SETJMP -> exits.setjmp(registers.use(arguments.getFirst()));
      case EXIT -> invoke(call, lowByte(registers.read(arguments.getFirst())));
      default -> invoke(call, arguments.stream().map(registers::use).toArray(Expression[]::new));
    };
  }

  /** Only this part of an exit status is output. */
  private Expression lowByte(JitValue status) {
    Expression shadow = code.keep(shadows.of(status).cut(Byte.SIZE));
    return shadows.require(new JitValue(status.bits(), shadow, null));
  }

  private Expression invoke(Instruction.Intrinsic call, Expression... arguments) {
    PrimitiveMethod method = PrimitiveMethod.of(call.primitive());
    Expression result = code.perform(RuntimeAccess.call(method.owner(), method.name(), arguments));
    if (call.primitive().effect() == Primitive.Effect.LEAVES_FRAME) {
      exits.afterCall(call.unwind());
    }
    return result;
  }

  private Expression endLifetime(JitValue pointer) {
    code.when(
        shadows.of(pointer).isZero(),
        () ->
            code.perform(RuntimeAccess.call(HeapPrimitives.class, "endLifetime", pointer.bits())));
    return Expression.of(0);
  }

  private Expression setting(Expression which) {
    Expression answer = Expression.of(0L);
    for (Primitive.Setting setting : Primitive.Setting.values()) {
      long value =
          setting.valueIn(context.runtime.settings, context.runtime.outputs.isOutputReal());
      answer = which.plus(-setting.code()).isZero().choose(Expression.of(value), answer);
    }
    return answer;
  }
}
