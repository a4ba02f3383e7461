package dev.cordon.jit.lowering;

import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Primitive;
import dev.cordon.jit.Settings;
import dev.cordon.jit.code.Expression;
import dev.cordon.jit.code.Members;
import dev.cordon.jit.code.RoutineBuilder;
import dev.cordon.jit.runtime.Accesses;
import dev.cordon.jit.runtime.Control;
import dev.cordon.jit.runtime.Floats;
import dev.cordon.jit.runtime.Heap;
import dev.cordon.jit.runtime.Inputs;
import dev.cordon.jit.runtime.Scans;
import dev.cordon.jit.runtime.Texts;
import java.util.List;

/** The primitives of {@code runtime/cordon.h}. The short cuts for symbolic data decline. */
final class Intrinsics {
  private final Unit unit;
  private final RoutineBuilder code;
  private final Registers registers;
  private final Shadows shadows;
  private final Exits exits;

  Intrinsics(Unit unit, Registers registers, Shadows shadows, Exits exits) {
    this.unit = unit;
    this.registers = registers;
    this.shadows = shadows;
    this.exits = exits;
    code = unit.code;
  }

  void call(Instruction.Intrinsic call) {
    unit.publishSite();
    Expression returned = code.keep(resultOf(call));
    unit.forget(call);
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
          new Value(
              Operations.resizeSigned(returned, returned.carrierBits(), bits),
              shadows.all(bits, doubts),
              null));
    }
  }

  private Expression resultOf(Instruction.Intrinsic call) {
    List<Operand> arguments = call.arguments();
    return switch (call.primitive()) {
      case ALLOCATE -> invoke(Heap.class, "allocate", call);
      case ALLOCATE_ALIGNED -> invoke(Heap.class, "allocateAligned", call);
      case RELEASE -> invoke(Heap.class, "release", call);
      case BLOCK_SIZE -> invoke(Heap.class, "blockSize", call);
      case END_LIFETIME -> endLifetime(registers.read(arguments.getFirst()));
      case CHECK_ACCESS -> invoke(Accesses.class, "checkAccess", call);
      case STRING_LENGTH -> invoke(Scans.class, "stringLength", call);
      case FIND -> invoke(Scans.class, "find", call);
      case COMPARE -> invoke(Scans.class, "compare", call);
      case OBSERVE -> registers.use(arguments.getFirst());
      case OBSERVE_BYTES -> invoke(Accesses.class, "observeBytes", call);
      case CHOOSE -> invoke(Inputs.class, "choose", call);
      case OPEN_STREAM -> invoke(Inputs.class, "openStream", call);
      case READ -> invoke(Inputs.class, "read", call);
      case INPUT_OBJECT -> invoke(Inputs.class, "inputObject", call);
      case ARGUMENTS -> invoke(Inputs.class, "arguments", call);
      case WRITE -> invoke(Texts.class, "write", call);
      case FORMAT_FLOAT -> invoke(Texts.class, "formatFloat", call);
      case PARSE_FLOAT -> invoke(Texts.class, "parseFloat", call);
      case SETTING -> setting(registers.use(arguments.getFirst()));
      case NOTE, IS_SYMBOLIC, SCAN_NUMBER, PARSE_INTEGER -> Expression.of(0);
      case APPROXIMATE -> registers.read(arguments.getFirst()).bits();
      case MATH ->
          Members.call(
              Floats.class,
              "math",
              arguments.stream().map(a -> registers.read(a).bits()).toArray(Expression[]::new));
      case SETJMP -> exits.setjmp(registers.use(arguments.getFirst()));
      case CAUGHT -> invoke(Control.class, "caught", call);
      case GIVE_UP -> invoke(Control.class, "giveUp", call);
      case ASSUME -> unwind("assume", call);
      case LONGJMP -> unwind("longjmp", call);
      case RAISE -> unwind("raise", call);
      case EXIT -> unwind("exit", call);
      case CRASH -> unwind("crash", call);
    };
  }

  private Expression invoke(Class<?> part, String method, Instruction.Intrinsic call) {
    Expression[] arguments =
        call.arguments().stream().map(registers::use).toArray(Expression[]::new);
    return code.perform(State.call(part, method, arguments));
  }

  private Expression unwind(String method, Instruction.Intrinsic call) {
    Expression nothing = invoke(Control.class, method, call);
    exits.afterCall(call.unwind());
    return nothing;
  }

  private Expression endLifetime(Value pointer) {
    code.when(
        shadows.of(pointer).isZero(),
        () -> code.perform(State.call(Heap.class, "endLifetime", pointer.bits())));
    return Expression.of(0);
  }

  /** The settings are in the order of {@code enum cordon_setting}. */
  private Expression setting(Expression which) {
    Settings settings = unit.world.settings;
    Expression real = Expression.of(unit.world.texts.isOutputReal() ? 1L : 0L);
    Expression mayFail =
        Expression.of(settings.allocation() == Settings.Allocation.MAY_FAIL ? 1L : 0L);
    Expression longest = Expression.of(settings.maxLength().orElse(-1));
    return which.isZero().choose(real, which.plus(-1).isZero().choose(mayFail, longest));
  }
}
