package dev.cordon.jit.lowering;

import static java.lang.constant.ConstantDescs.CD_long;

import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Operand.SymbolAddress;
import dev.cordon.ir.Type;
import dev.cordon.jit.Edge;
import dev.cordon.jit.code.ClassFiles;
import dev.cordon.jit.code.Condition;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.JavaMembers;
import dev.cordon.jit.code.RoutineBuilder;
import dev.cordon.jit.runtime.CoverageCounters;
import dev.cordon.jit.runtime.FunctionPointers;
import dev.cordon.jit.runtime.RunState;
import dev.cordon.property.Doubt;
import java.lang.classfile.Opcode;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.List;

/** Both sides of a call, as its {@link Signature} lays them out. */
final class CallCompiler {
  /** A JVM method has at most 255 words of parameters. */
  private static final int MOST_ARGUMENTS = 62;

  private final FunctionContext context;
  private final RoutineBuilder code;
  private final RegisterAccess registers;
  private final ShadowPropagation shadows;
  private final FrameLayout slots;
  private final ExitCompiler exits;

  CallCompiler(
      FunctionContext context,
      RegisterAccess registers,
      ShadowPropagation shadows,
      FrameLayout slots,
      ExitCompiler exits) {
    this.context = context;
    this.registers = registers;
    this.shadows = shadows;
    this.slots = slots;
    this.exits = exits;
    code = context.code;
  }

  /** Moves the arguments into their registers, and gives their bits. */
  List<Expression> receive(Signature signature) {
    List<Expression> arguments = new ArrayList<>();
    for (int bits : signature.argumentBits()) {
      Expression argument = code.parameter(Expression.carrier(bits));
      Expression shadow =
          context.hasShadows() ? code.parameter(argument.type()) : argument.literal(0);
      if (arguments.size() < context.body.parameters().size()) {
        Register parameter = context.body.parameters().get(arguments.size());
        int wanted = parameter.type().bits();
        registers.write(
            parameter,
            bits == wanted
                ? shadows.usuallyInitialised(new JitValue(argument, shadow, null))
                : new JitValue(
                    IntegerOperations.resizePassed(argument, bits, wanted),
                    IntegerOperations.resizePassed(shadow, bits, wanted),
                    null));
      }
      arguments.add(argument);
    }
    if (signature.chainBits() != 0) {
      registers.write(
          context.body.chain(),
          JitValue.initialised(code.parameter(Expression.carrier(signature.chainBits()))));
    }
    return arguments;
  }

  /**
   * Forwards the call that was just received to the function's tuned copy, if the function is hot.
   */
  void handOverIfHot(Signature signature, Condition isUntraced) {
    int entry = context.linkage.counter(context.function, Edge.ENTRY, 0);
    if (entry >= CoverageCounters.CAPACITY) {
      return;
    }
    Expression tuned =
        JavaMembers.invoke(
            Opcode.INVOKESTATIC,
            context.linkage.functionClass(context.function, signature, Tier.TUNED),
            ClassFiles.METHOD,
            signature.methodType(context.runtime.settings.specification()),
            code.parameters());
    Condition isHot =
        RuntimeAccess.call(CoverageCounters.class, "isHot", Expression.of(entry)).isNotZero();
    code.when(List.of(isUntraced, isHot), () -> code.leave(tuned));
  }

  void call(Instruction.Call call) {
    if (call.arguments().size() > MOST_ARGUMENTS) {
      context.giveUp(
          Doubt.Reason.UNSUPPORTED, "a call with more than " + MOST_ARGUMENTS + " arguments");
      return;
    }
    List<Expression> operands = new ArrayList<>(List.of(slots.calleeContext()));
    for (Operand argument : call.arguments()) {
      JitValue value = registers.read(argument);
      operands.add(value.bits());
      if (context.hasShadows()) {
        operands.add(shadows.of(value));
      }
    }
    if (call.chain() != null) {
      operands.add(registers.read(call.chain()).bits());
    }
    Expression returned = code.perform(invocation(call, operands));
    context.known.forgetBounds();
    exits.afterCall(call.unwind());
    Register result = call.result();
    if (result != null) {
      int bits = result.type().bits();
      Expression shadow =
          context.hasShadows()
              ? RuntimeAccess.get(RunState.class, "resultShadow", CD_long)
              : Expression.of(0L);
      registers.write(
          result,
          shadows.usuallyInitialised(
              new JitValue(
                  IntegerOperations.resizeSigned(returned, returned.carrierBits(), bits),
                  code.keep(IntegerOperations.resizeSigned(shadow, Long.SIZE, bits)),
                  null)));
    }
  }

  private Expression invocation(Instruction.Call call, List<Expression> operands) {
    Signature signature = Signature.of(call);
    MethodTypeDesc type = signature.methodType(context.runtime.settings.specification());
    if (call.callee() instanceof SymbolAddress(Function callee, long offset, Type _)
        && offset == 0) {
      if (callee.isLibrary() || context.forbids(callee)) {
        context.publishSite();
      }
      // A traced run passes through the library, and must come back to quick code.
      boolean isTuned =
          context.tier == Tier.TUNED && context.isOwnCode() && context.linkage.isHot(callee);
      ClassDesc owner =
          context.linkage.functionClass(callee, signature, isTuned ? Tier.TUNED : Tier.QUICK);
      return JavaMembers.invoke(Opcode.INVOKESTATIC, owner, ClassFiles.METHOD, type, operands);
    }
    Expression pointer = registers.use(call.callee());
    context.publishSite();
    ClassDesc owner = context.linkage.callableClass(signature);
    Expression number = Expression.of(context.linkage.numberOf(signature));
    operands.addFirst(
        JavaMembers.cast(
            RuntimeAccess.call(FunctionPointers.class, "resolve", pointer, number), owner));
    return JavaMembers.invoke(Opcode.INVOKEVIRTUAL, owner, ClassFiles.METHOD, type, operands);
  }
}
