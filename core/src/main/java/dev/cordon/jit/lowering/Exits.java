package dev.cordon.jit.lowering;

import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;

import dev.cordon.ir.Body;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Constant;
import dev.cordon.ir.Primitive;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.Expression.Local;
import dev.cordon.jit.code.RoutineBuilder;
import dev.cordon.jit.code.Test;
import dev.cordon.jit.code.Test.Relation;
import dev.cordon.jit.runtime.Control;
import dev.cordon.jit.runtime.Heap;
import dev.cordon.jit.runtime.Leaks;
import dev.cordon.jit.runtime.Run;
import dev.cordon.property.Property;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The ways out of a function: returning, and unwinding as {@link Control} asks. */
final class Exits {
  private final Unit unit;
  private final RoutineBuilder code;
  private final Registers registers;
  private final Shadows shadows;
  private final Slots slots;
  private final Branches branches;
  private final int resultBits;
  private final Local result;
  private final int epilogue;
  private final int unwinding;
  private final Expression activation;
  private final Expression frameBlockCount;
  private final boolean hasFrameBlocks;
  private final Map<Integer, Integer> jumpPoints = new HashMap<>();
  private boolean unwinds;

  Exits(
      Unit unit,
      Registers registers,
      Shadows shadows,
      Slots slots,
      Branches branches,
      int resultBits) {
    this.unit = unit;
    this.registers = registers;
    this.shadows = shadows;
    this.slots = slots;
    this.branches = branches;
    this.resultBits = resultBits;
    code = unit.code;
    result = code.local(Expression.carrier(resultBits));
    epilogue = code.newBlock();
    unwinding = code.newBlock();
    activation =
        unit.uses(Primitive.SETJMP)
            ? code.perform(State.call(Control.class, "newActivation"))
            : Expression.of(0L);
    frameBlockCount = code.copy(State.get(Heap.class, "frameBlockCount", CD_int));
    hasFrameBlocks = unit.instructions.stream().anyMatch(Exits::mayAllocateInFrame);
  }

  void leave(@Nullable Operand operand) {
    Expression shadow = shadows.unwritten(Long.SIZE);
    if (operand != null) {
      Value value = registers.read(operand);
      int bits = operand.type().bits();
      code.assign(result, Operations.resizeSigned(value.bits(), bits, resultBits));
      shadow =
          bits > Long.SIZE
              ? shadows.all(Long.SIZE, value.shadow())
              : Operations.resizeSigned(shadows.of(value), bits, Long.SIZE);
    }
    if (unit.hasShadows()) {
      code.perform(State.set(Run.class, "resultShadow", shadow));
    }
    code.jump(epilogue);
  }

  /** Follows a call, which may have begun to unwind. */
  void afterCall(int handler) {
    unwinds = true;
    code.when(
        state().isNotZero(),
        () -> {
          if (handler != Instruction.NO_HANDLER) {
            code.when(
                is(Control.RAISING),
                () -> {
                  stopUnwinding();
                  branches.follow(handler);
                });
          }
          code.jump(unwinding);
        });
  }

  /** Marks a point that a jump can come back to, and gives the value of setjmp. */
  Expression setjmp(Expression buffer) {
    Expression point = Expression.of(jumpPoints.size());
    code.perform(State.call(Control.class, "setjmp", buffer, activation, point));
    code.perform(State.set(Control.class, "jumpValue", Expression.of(0)));
    int block = code.newBlock();
    jumpPoints.put(jumpPoints.size(), block);
    code.enter(block);
    unit.known = new Knowledge();
    return code.copy(State.get(Control.class, "jumpValue", CD_int));
  }

  void finish() {
    if (unwinds) {
      code.enter(unwinding);
      code.when(is(Control.ENDING), this::endProgram);
      if (!jumpPoints.isEmpty()) {
        Expression wanted = State.get(Control.class, "jumpActivation", CD_long);
        code.when(
            List.of(is(Control.JUMPING), new Test(Relation.EQUAL, wanted, activation)),
            () -> {
              stopUnwinding();
              code.select(State.get(Control.class, "jumpPoint", CD_int), jumpPoints, epilogue);
            });
      }
    }
    code.enter(epilogue);
    slots.closeAll();
    if (hasFrameBlocks) {
      code.perform(State.call(Heap.class, "endFrameBlocks", frameBlockCount));
    }
    code.leave(result);
  }

  /** The frames stay as they are, and what their variables hold is not lost. */
  private void endProgram() {
    if (unit.checks(Property.VALID_MEMTRACK)) {
      for (Body.Variable variable : unit.body.registers()) {
        if (!variable.isTemporary() && unit.origins.mayBeAddress(variable.register())) {
          code.perform(State.call(Leaks.class, "hold", registers.held(variable.register())));
        }
      }
      slots.holdContents();
    }
    code.leave(result.literal(0));
  }

  private void stopUnwinding() {
    code.perform(State.set(Control.class, "unwinding", Expression.of(0)));
  }

  private static Expression state() {
    return State.get(Control.class, "unwinding", CD_int);
  }

  private static Test is(int state) {
    return new Test(Relation.EQUAL, state(), Expression.of(state));
  }

  private static boolean mayAllocateInFrame(Instruction instruction) {
    return instruction instanceof Instruction.Intrinsic call
        && call.primitive() == Primitive.ALLOCATE
        && !(call.arguments().get(1) instanceof Constant storage
            && storage.low() != Primitive.Storage.FRAME.code());
  }
}
