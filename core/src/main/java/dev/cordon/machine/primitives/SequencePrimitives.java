package dev.cordon.machine.primitives;

import dev.cordon.input.CallLabels;
import dev.cordon.input.Choice;
import dev.cordon.ir.CallCatalogue;
import dev.cordon.ir.Global;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Primitive.Pointers;
import dev.cordon.machine.state.Machine;
import dev.cordon.machine.state.OperandAccess;
import dev.cordon.memory.object.Lifetime;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Origin;
import dev.cordon.memory.object.Origin.Provenance;
import dev.cordon.memory.object.UnsignedRange;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.rules.Halt;
import dev.cordon.term.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The primitives with which a driver makes one call after another. */
final class SequencePrimitives {
  private final Machine machine;
  private final OperandAccess operands;

  SequencePrimitives(Machine machine, OperandAccess operands) {
    this.machine = machine;
    this.operands = operands;
  }

  Value hasState() {
    boolean hasChanged = false;
    for (MemoryObject object : machine.memory().liveObjects()) {
      hasChanged |= object.symbol() instanceof Global global && !global.isLibrary();
    }
    return Value.of(Integer.SIZE, hasChanged ? 1 : 0);
  }

  @Nullable Value beginCall(List<Operand> arguments) {
    long call = operands.value(arguments.getFirst()).bits().value();
    if (machine.state().hasOverrun || machine.branching().isolatedCall().orElse(call) != call) {
      throw new Halt(new Halt.Discarded());
    }
    machine.state().call = call;
    return null;
  }

  @Nullable Value endCall(List<Operand> arguments) {
    machine.branching().afterCall(machine.state(), operands.pointer(arguments.getFirst()));
    machine.state().call = CallCatalogue.NO_CALL;
    return null;
  }

  /** The path moves on first, since a proof goes on from the state that it is shown. */
  void betweenCalls() {
    machine.state().frame.index++;
    machine.branching().betweenCalls(machine.state());
  }

  @Nullable Value record(List<Operand> arguments) {
    Term value = operands.number(arguments.get(1), "is recorded");
    record(operands.message(arguments.get(0)), Choice.Format.SIGNED, value);
    return null;
  }

  Value inspect(List<Operand> arguments) {
    Value start = operands.pointer(arguments.get(0));
    Term size = operands.size(arguments.get(1));
    Pointers answer = Pointers.DANGLING_POINTERS;
    if (start.origin() instanceof Provenance holder && isLive(holder)) {
      UnsignedRange bytes = machine.range(start.bits()).spanning(machine.range(size).last());
      answer = Pointers.NO_POINTERS;
      for (Value value : machine.memory().pointersIn(holder.object(), bytes).values()) {
        if (value.origin() instanceof Provenance target && answer != Pointers.DANGLING_POINTERS) {
          answer = isLive(target) ? Pointers.LIVE_POINTERS : Pointers.DANGLING_POINTERS;
        }
      }
    }
    record(CallLabels.INSPECTED, Choice.Format.RARE, Term.constant(Long.SIZE, answer.code()));
    return Value.of(Integer.SIZE, answer.code());
  }

  @Nullable Value park(List<Operand> arguments) {
    machine
        .branching()
        .park(machine.state(), operands.pointer(arguments.get(0)), kinds(arguments.get(1)));
    return null;
  }

  Value recall(List<Operand> arguments) {
    machine.branching().recall(machine.state(), kinds(arguments.getFirst()));
    return Value.of(machine.pointerBits(), 0);
  }

  private long kinds(Operand bits) {
    return machine.concretize(operands.number(bits, "is a set of kinds")).value();
  }

  private boolean isLive(Provenance pointer) {
    for (Origin.Member member = pointer.member(); member != null; member = member.outer()) {
      MemoryObject block = member.poolBlock();
      if (block != null && machine.memory().lifetimeOf(block) != Lifetime.LIVE) {
        return false;
      }
    }
    return machine.memory().lifetimeOf(pointer.object()) == Lifetime.LIVE;
  }

  private void record(String label, Choice.Format format, Term value) {
    machine.state().world.choose(machine, label, format, value, value);
  }
}
