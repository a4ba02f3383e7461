package dev.cordon.jit.lowering;

import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;

import dev.cordon.ir.Body;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Constant;
import dev.cordon.ir.Primitive;
import dev.cordon.jit.code.Condition;
import dev.cordon.jit.code.Condition.Relation;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.Expression.Local;
import dev.cordon.jit.code.RoutineBuilder;
import dev.cordon.jit.runtime.HeapPrimitives;
import dev.cordon.jit.runtime.LeakDetector;
import dev.cordon.jit.runtime.RunState;
import dev.cordon.jit.runtime.Unwinder;
import dev.cordon.property.Property;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The ways out of a function: returning, and unwinding as {@link Unwinder} asks. */
final class ExitCompiler {
  private final FunctionContext context;
  private final RoutineBuilder code;
  private final RegisterAccess registers;
  private final ShadowPropagation shadows;
  private final FrameLayout slots;
  private final BranchCompiler branches;
  private final int resultBits;
  private final Local result;
  private final int epilogue;
  private final int unwinding;
  private final Expression activation;
  private final Expression frameBlockCount;
  private final boolean hasFrameBlocks;
  private final Map<Integer, Integer> jumpPoints = new HashMap<>();
  private boolean unwinds;

  ExitCompiler(
      FunctionContext context,
      RegisterAccess registers,
      ShadowPropagation shadows,
      FrameLayout slots,
      BranchCompiler branches,
      int resultBits) {
    this.context = context;
    this.registers = registers;
    this.shadows = shadows;
    this.slots = slots;
    this.branches = branches;
    this.resultBits = resultBits;
    code = context.code;
    result = code.local(Expression.carrier(resultBits));
    epilogue = code.newBlock();
    unwinding = code.newBlock();
    activation =
        context.uses(Primitive.SETJMP)
            ? code.perform(RuntimeAccess.call(Unwinder.class, "newActivation"))
            : Expression.of(0L);
    frameBlockCount = code.copy(RuntimeAccess.get(HeapPrimitives.class, "frameBlockCount", CD_int));
    hasFrameBlocks = context.instructions.stream().anyMatch(ExitCompiler::mayAllocateInFrame);
  }

  void leave(@Nullable Operand operand) {
    Expression shadow = shadows.unwritten(Long.SIZE);
    if (operand != null) {
      JitValue value = registers.read(operand);
      int bits = operand.type().bits();
      code.assign(result, IntegerOperations.resizePassed(value.bits(), bits, resultBits));
      shadow =
          bits > Long.SIZE
              ? shadows.all(Long.SIZE, value.shadow())
              : IntegerOperations.resizeSigned(shadows.of(value), bits, Long.SIZE);
    }
    if (context.hasShadows()) {
      code.perform(RuntimeAccess.set(RunState.class, "resultShadow", shadow));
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
                is(Unwinder.RAISING),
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
    code.perform(RuntimeAccess.call(Unwinder.class, "setjmp", buffer, activation, point));
    code.perform(RuntimeAccess.set(Unwinder.class, "jumpValue", Expression.of(0)));
    int block = code.newBlock();
    jumpPoints.put(jumpPoints.size(), block);
    code.enter(block);
    context.known = new KnownFacts();
    return code.copy(RuntimeAccess.get(Unwinder.class, "jumpValue", CD_int));
  }

  void finish() {
    if (unwinds) {
      code.enter(unwinding);
      code.when(is(Unwinder.ENDING), this::endProgram);
      if (!jumpPoints.isEmpty()) {
        Expression wanted = RuntimeAccess.get(Unwinder.class, "jumpActivation", CD_long);
        code.when(
            List.of(is(Unwinder.JUMPING), new Condition(Relation.EQUAL, wanted, activation)),
            () -> {
              stopUnwinding();
              code.select(
                  RuntimeAccess.get(Unwinder.class, "jumpPoint", CD_int), jumpPoints, epilogue);
            });
      }
    }
    code.enter(epilogue);
    slots.closeAll();
    if (hasFrameBlocks) {
      code.perform(RuntimeAccess.call(HeapPrimitives.class, "endFrameBlocks", frameBlockCount));
    }
    code.leave(result);
  }

  /** The frames stay as they are, and what their variables hold is not lost. */
  private void endProgram() {
    if (context.checks(Property.VALID_MEMTRACK)) {
      for (Body.Variable variable : context.body.registers()) {
        if (!variable.isTemporary() && context.origins.mayBeAddress(variable.register())) {
          code.perform(
              RuntimeAccess.call(LeakDetector.class, "hold", registers.held(variable.register())));
        }
      }
      slots.holdContents();
    }
    code.leave(result.literal(0));
  }

  private void stopUnwinding() {
    code.perform(RuntimeAccess.set(Unwinder.class, "unwinding", Expression.of(0)));
  }

  private static Expression state() {
    return RuntimeAccess.get(Unwinder.class, "unwinding", CD_int);
  }

  private static Condition is(int state) {
    return new Condition(Relation.EQUAL, state(), Expression.of(state));
  }

  private static boolean mayAllocateInFrame(Instruction instruction) {
    return instruction instanceof Instruction.Intrinsic call
        && (call.primitive() == Primitive.ALLOCATE_ON_STACK
            || (call.primitive() == Primitive.ALLOCATE
                && !(call.arguments().get(1) instanceof Constant storage
                    && storage.low() != Primitive.Storage.FRAME.code())));
  }
}
