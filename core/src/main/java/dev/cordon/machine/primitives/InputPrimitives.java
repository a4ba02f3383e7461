package dev.cordon.machine.primitives;

import dev.cordon.input.Choice;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Primitive.Content;
import dev.cordon.machine.state.ExecutionState;
import dev.cordon.machine.state.InputObjects;
import dev.cordon.machine.state.Machine;
import dev.cordon.machine.state.OperandAccess;
import dev.cordon.machine.state.World;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.rules.CheckedAccesses;
import dev.cordon.memory.rules.Halt;
import dev.cordon.term.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The primitives through which a program takes input. */
final class InputPrimitives {
  private static final String BOUND = "bounds an input";

  private final Machine machine;
  private final OperandAccess operands;
  private final CheckedAccesses accesses;

  InputPrimitives(Machine machine, OperandAccess operands) {
    this.machine = machine;
    this.operands = operands;
    this.accesses = new CheckedAccesses(machine);
  }

  Value choose(List<Operand> arguments) {
    String label = operands.message(arguments.get(0));
    Choice.Format format = operands.option(arguments.get(1), Choice.Format.values());
    Term low = operands.number(arguments.get(2), BOUND);
    Term high = operands.number(arguments.get(3), BOUND);
    return Value.of(world().choose(machine, label, format, low, high));
  }

  @Nullable Value assume(List<Operand> arguments) {
    Term condition = operands.number(arguments.get(0), "decides a branch");
    machine.assume(machine.terms().ne(condition, Term.constant(condition.width(), 0)));
    return null;
  }

  Value openStream(List<Operand> arguments) {
    ExecutionState state = machine.state();
    String name = state.unusedStreamName(operands.message(arguments.get(0)));
    return Value.of(Integer.SIZE, state.addStream(name));
  }

  Value read(List<Operand> arguments) {
    String stream = streamOf(arguments.get(0));
    Term size = operands.size(arguments.get(2));
    World.Chunk chunk = world().peek(machine, stream, size, operands.option(arguments.get(3)));
    try {
      accesses.write(operands.pointer(arguments.get(1)), chunk.bytes(), chunk.length());
    } finally {
      // Bytes that do not fit the buffer are still consumed, since the replay needs them in its
      // input.
      world().consume(machine, stream, chunk);
    }
    return Value.of(chunk.length());
  }

  Value object(List<Operand> arguments) {
    String name = operands.message(arguments.get(0));
    Content content = operands.option(arguments.get(1), Content.values());
    Value lengthPlace = operands.pointer(arguments.get(2));
    InputObjects.InputObject made = InputObjects.create(machine, name, content);
    if (lengthPlace.origin() != null) {
      accesses.store(lengthPlace, Value.of(made.length()));
    }
    return Value.pointer(made.object(), 0);
  }

  Value arguments(List<Operand> arguments) {
    Term count = world().argumentCount(machine);
    accesses.store(
        operands.pointer(arguments.get(0)), Value.of(machine.terms().resize(count, Integer.SIZE)));
    return Value.pointer(InputObjects.createStrings(machine, "argv", count), 0);
  }

  Value environment() {
    Term none = Term.constant(Long.SIZE, 0);
    Term most = Term.constant(Long.SIZE, World.MAX_ARGUMENTS);
    Term count = world().choose(machine, "envc", Choice.Format.SIGNED, none, most);
    return Value.pointer(InputObjects.createStrings(machine, "envp", count), 0);
  }

  Value setting(List<Operand> arguments) {
    Primitive.Setting setting = operands.option(arguments.get(0), Primitive.Setting.values());
    if ((setting == Primitive.Setting.IS_COARSE && machine.branching().isCoarse(machine.state()))
        || (setting == Primitive.Setting.CALL_IS_ISOLATED
            && machine.branching().isolatedCall().isPresent())) {
      return Value.of(Long.SIZE, 1);
    }
    return Value.of(Long.SIZE, setting.valueIn(machine.settings(), world().printsOutput()));
  }

  @Nullable Value note(List<Operand> arguments) {
    machine.note(operands.message(arguments.get(0)));
    return null;
  }

  Value approximate(List<Operand> arguments) {
    Term low = operands.number(arguments.get(0), BOUND);
    Term high = operands.number(arguments.get(1), BOUND);
    World.ShortCuts shortCuts = world().shortCuts();
    return Value.of(shortCuts == null ? low : shortCuts.approximate(machine, low, high));
  }

  Value scanNumber(List<Operand> arguments) {
    World.ShortCuts shortCuts = world().shortCuts();
    char conversion = (char) operands.option(arguments.get(1));
    if (shortCuts != null && conversion != '?' && conversion != ' ') {
      Term value = shortCuts.scanNumber(machine, streamOf(arguments.get(0)), conversion);
      if (conversion != '!') {
        accesses.store(operands.pointer(arguments.get(2)), Value.of(value));
      }
    }
    return Value.of(Term.of(shortCuts != null));
  }

  private String streamOf(Operand handle) {
    if (machine.mayApproximate() && !operands.value(handle).bits().isConstant()) {
      // A proof has generalised the handle. All streams give any bytes, and it needs no names.
      return "input";
    }
    int index = operands.option(handle);
    List<String> streams = machine.state().streams;
    if (index < 0 || index >= streams.size()) {
      throw Halt.unsupported("reading from a stream that the program has overwritten");
    }
    return streams.get(index);
  }

  private World world() {
    return machine.state().world;
  }
}
