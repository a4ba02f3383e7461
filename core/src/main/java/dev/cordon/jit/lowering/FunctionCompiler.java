package dev.cordon.jit.lowering;

import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;

import dev.cordon.ir.Body;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Primitive;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.Routine;
import dev.cordon.jit.code.RoutineBuilder;
import dev.cordon.jit.runtime.RunState;
import dev.cordon.jit.runtime.RuntimeState;
import dev.cordon.property.Doubt;

/** Lowers one function, instruction by instruction. */
public final class FunctionCompiler {
  /** A routine, and how much of the stack it takes. */
  public record Lowered(Routine routine, long frameBytes) {}

  private enum Role {
    /** The start of the program, which pauses before each call while the snapshot may move. */
    START,
    CALLEE
  }

  private final Role role;
  private final Signature signature;
  private final FunctionContext unit;
  private final PointerOperations pointers;
  private final FrameLayout slots;
  private final RegisterAccess registers;
  private final ComparisonTracing tracing;
  private final IntegerOperations operations;
  private final MemoryOperations memory;
  private final BranchCompiler branches;
  private final ExitCompiler exits;
  private final CallCompiler calls;
  private final IntrinsicCompiler intrinsics;

  private FunctionCompiler(
      Role role,
      Function function,
      Signature signature,
      Tier tier,
      RuntimeState runtime,
      CodeLinker linkage) {
    this.role = role;
    this.signature = signature;
    unit =
        new FunctionContext(
            function,
            tier,
            role == Role.START || tier == Tier.QUICK
                ? Inliner.unchanged(function)
                : Inliner.expand(function, runtime.settings.specification()),
            signature,
            runtime,
            linkage);
    Expression context =
        role == Role.START
            ? FrameLayout.outermostContext(runtime.limits)
            : unit.code.parameter(CD_long);
    ShadowPropagation shadows = new ShadowPropagation(unit);

    pointers = new PointerOperations(unit, shadows);
    slots = new FrameLayout(unit, context);
    registers = new RegisterAccess(unit, shadows, pointers, slots);
    tracing = new ComparisonTracing(unit);
    operations = new IntegerOperations(unit, registers, shadows, pointers, tracing);
    BoundsChecks bounds = new BoundsChecks(unit, pointers);
    memory = new MemoryOperations(unit, registers, shadows, bounds);
    branches = new BranchCompiler(unit, registers, bounds);
    exits = new ExitCompiler(unit, registers, shadows, slots, branches, signature.resultBits());
    calls = new CallCompiler(unit, registers, shadows, slots, exits);
    intrinsics = new IntrinsicCompiler(unit, registers, shadows, exits);
  }

  public static Lowered start(Function function, RuntimeState runtime, CodeLinker linkage) {
    return new FunctionCompiler(Role.START, function, Signature.EMPTY, Tier.TUNED, runtime, linkage)
        .lower();
  }

  public static Lowered callee(
      Function function, Signature signature, Tier tier, RuntimeState runtime, CodeLinker linkage) {
    return new FunctionCompiler(Role.CALLEE, function, signature, tier, runtime, linkage).lower();
  }

  private Lowered lower() {
    prologue();
    for (int block : unit.graph.order()) {
      unit.at = unit.graph.instructions(block).getFirst().at();
      branches.enter(block);
      unit.graph.instructions(block).forEach(this::lower);
    }
    exits.finish();
    return new Lowered(unit.code.build(), slots.frameBytes());
  }

  private void prologue() {
    unit.at = unit.instructions.getFirst().at();
    boolean reentered = unit.uses(Primitive.SETJMP);
    for (Body.Variable variable : unit.body.registers()) {
      if (reentered
          ? !variable.isTemporary()
          : unit.graph.live(0).get(variable.register().index())) {
        registers.clear(variable.register());
      }
    }
    tracing.enter(unit.function, calls.receive(signature));
    if (unit.forbids(unit.function)) {
      unit.code.raise(RuntimeAccess.call(RunState.class, "forbiddenCall"));
    }
    if (unit.tier == Tier.QUICK) {
      calls.handOverIfHot(signature, tracing.isOff());
    }
    long frameBytes = unit.function.frameBytes(unit.runtime.target);
    if (frameBytes > unit.runtime.settings.stackLimit(unit.runtime.target).orElse(Long.MAX_VALUE)) {
      unit.code.perform(
          RuntimeAccess.call(RunState.class, "checkStack", Expression.of(frameBytes)));
    }
    slots.checkRoom();
    if (unit.instructions.stream().anyMatch(Instruction.Call.class::isInstance)) {
      slots.checkDepth();
      unit.meter.charge(0);
    }
  }

  private void lower(Instruction instruction) {
    unit.at = instruction.at();
    switch (instruction) {
      case Instruction.Move i -> registers.write(i.result(), registers.read(i.value()));
      case Instruction.Binary i -> registers.write(i.result(), operations.binary(i));
      case Instruction.Convert i -> registers.write(i.result(), operations.convert(i));
      case Instruction.Select i -> registers.write(i.result(), operations.select(i));
      case Instruction.Check i -> operations.check(i);
      case Instruction.Narrow i ->
          registers.write(
              i.result(), pointers.narrow(registers.read(i.pointer()), registers.use(i.size()), i));
      case Instruction.Widen i ->
          registers.write(i.result(), pointers.widen(registers.read(i.pointer()), i.arrays()));
      case Instruction.Load i -> registers.write(i.result(), memory.load(i));
      case Instruction.Store i -> memory.store(i);
      case Instruction.Copy i -> {
        if (!(i.size() instanceof Operand.Constant)) {
          tracing.copy(
              registers.read(i.target()).bits(),
              registers.read(i.source()).bits(),
              registers.read(i.size()).bits());
        }
        memory.copy(i);
      }
      case Instruction.Fill i -> memory.fill(i);
      case Instruction.OpenSlot i -> slots.open(i.slot());
      case Instruction.EndScope i -> {
        unit.forget(i);
        i.slots().forEach(slots::close);
        i.registers().forEach(registers::clear);
      }
      case Instruction.Call i -> {
        offerSnapshot();
        calls.call(i);
      }
      case Instruction.Intrinsic i -> {
        offerSnapshot();
        intrinsics.call(i);
      }
      case Instruction.Jump i -> branches.jump(i.target());
      case Instruction.Branch i ->
          branches.branch(i, operations.isTrue(registers.use(i.condition())));
      case Instruction.Switch i -> {
        Expression value = registers.use(i.value());
        tracing.cases(i, value);
        branches.select(i, value);
      }
      case Instruction.Return i -> exits.leave(i.value());
      case Instruction.Stop i -> {
        if (i.obstacle() == Instruction.Obstacle.MISSING_FUNCTION) {
          unit.giveUp(Doubt.Reason.MISSING_FUNCTION, "a body for '" + i.subject() + "'");
        } else {
          unit.giveUp(Doubt.Reason.UNSUPPORTED, i.subject());
        }
      }
    }
  }

  private void offerSnapshot() {
    if (role == Role.START) {
      RoutineBuilder code = unit.code;
      int next = code.newBlock();
      code.when(
          RuntimeAccess.get(RunState.class, "preparing", CD_int).isNotZero(),
          () -> code.pause(next));
      code.enter(next);
      unit.known.forgetBounds();
    }
  }
}
