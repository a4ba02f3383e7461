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
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.Members;
import dev.cordon.jit.code.RoutineBuilder;
import dev.cordon.jit.code.Test;
import dev.cordon.jit.runtime.Callees;
import dev.cordon.jit.runtime.Counters;
import dev.cordon.jit.runtime.Run;
import dev.cordon.property.Doubt;
import java.lang.classfile.Opcode;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.ArrayList;
import java.util.List;

/** Both sides of a call, as its {@link Signature} lays them out. */
final class Calls {
  /** A JVM method has at most 255 words of parameters. */
  private static final int MOST_ARGUMENTS = 62;

  private final Unit unit;
  private final RoutineBuilder code;
  private final Registers registers;
  private final Shadows shadows;
  private final Slots slots;
  private final Exits exits;

  Calls(Unit unit, Registers registers, Shadows shadows, Slots slots, Exits exits) {
    this.unit = unit;
    this.registers = registers;
    this.shadows = shadows;
    this.slots = slots;
    this.exits = exits;
    code = unit.code;
  }

  /** Moves the arguments into their registers, and gives their bits. */
  List<Expression> receive(Signature signature) {
    List<Expression> arguments = new ArrayList<>();
    for (int bits : signature.argumentBits()) {
      Expression argument = code.parameter(Expression.carrier(bits));
      Expression shadow = unit.hasShadows() ? code.parameter(argument.type()) : argument.literal(0);
      if (arguments.size() < unit.body.parameters().size()) {
        Register parameter = unit.body.parameters().get(arguments.size());
        int wanted = parameter.type().bits();
        registers.write(
            parameter,
            bits == wanted
                ? shadows.usuallyInitialised(new Value(argument, shadow, null))
                : new Value(
                    Operations.resizeSigned(argument, bits, wanted),
                    Operations.resizeSigned(shadow, bits, wanted),
                    null));
      }
      arguments.add(argument);
    }
    if (signature.chainBits() != 0) {
      registers.write(
          unit.body.chain(),
          Value.initialised(code.parameter(Expression.carrier(signature.chainBits()))));
    }
    return arguments;
  }

  /**
   * Passes the call that was just received on to the function's tuned copy, if it has earned one.
   */
  void handOverIfHot(Signature signature, Test isUntraced) {
    int entry = unit.linkage.counter(unit.function, Edge.ENTRY, 0);
    if (entry >= Counters.CAPACITY) {
      return;
    }
    Expression tuned =
        Members.invoke(
            Opcode.INVOKESTATIC,
            unit.linkage.functionClass(unit.function, signature, Tier.TUNED),
            ClassFiles.METHOD,
            signature.methodType(unit.world.settings.specification()),
            code.parameters());
    Test isHot = State.call(Counters.class, "isHot", Expression.of(entry)).isNotZero();
    code.when(List.of(isUntraced, isHot), () -> code.leave(tuned));
  }

  void call(Instruction.Call call) {
    if (call.arguments().size() > MOST_ARGUMENTS) {
      unit.giveUp(
          Doubt.Reason.UNSUPPORTED, "a call with more than " + MOST_ARGUMENTS + " arguments");
      return;
    }
    List<Expression> operands = new ArrayList<>(List.of(slots.calleeContext()));
    for (Operand argument : call.arguments()) {
      Value value = registers.read(argument);
      operands.add(value.bits());
      if (unit.hasShadows()) {
        operands.add(shadows.of(value));
      }
    }
    if (call.chain() != null) {
      operands.add(registers.read(call.chain()).bits());
    }
    Expression returned = code.perform(invocation(call, operands));
    unit.known.forgetBounds();
    exits.afterCall(call.unwind());
    Register result = call.result();
    if (result != null) {
      int bits = result.type().bits();
      Expression shadow =
          unit.hasShadows() ? State.get(Run.class, "resultShadow", CD_long) : Expression.of(0L);
      registers.write(
          result,
          shadows.usuallyInitialised(
              new Value(
                  Operations.resizeSigned(returned, returned.carrierBits(), bits),
                  code.keep(Operations.resizeSigned(shadow, Long.SIZE, bits)),
                  null)));
    }
  }

  private Expression invocation(Instruction.Call call, List<Expression> operands) {
    Signature signature = Signature.of(call);
    MethodTypeDesc type = signature.methodType(unit.world.settings.specification());
    if (call.callee() instanceof SymbolAddress(Function callee, long offset, Type _)
        && offset == 0) {
      if (callee.isLibrary() || unit.forbids(callee)) {
        unit.publishSite();
      }
      // A traced run passes through the library, and must come back to quick code.
      boolean isTuned = unit.tier == Tier.TUNED && unit.isOwnCode() && unit.linkage.isHot(callee);
      ClassDesc owner =
          unit.linkage.functionClass(callee, signature, isTuned ? Tier.TUNED : Tier.QUICK);
      return Members.invoke(Opcode.INVOKESTATIC, owner, ClassFiles.METHOD, type, operands);
    }
    Expression pointer = registers.use(call.callee());
    unit.publishSite();
    ClassDesc owner = unit.linkage.callableClass(signature);
    Expression number = Expression.of(unit.linkage.numberOf(signature));
    operands.addFirst(Members.cast(State.call(Callees.class, "resolve", pointer, number), owner));
    return Members.invoke(Opcode.INVOKEVIRTUAL, owner, ClassFiles.METHOD, type, operands);
  }
}
