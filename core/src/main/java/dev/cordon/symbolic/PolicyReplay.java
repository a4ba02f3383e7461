package dev.cordon.symbolic;

import dev.cordon.property.Settings;
import dev.cordon.input.Input;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Program;
import dev.cordon.memory.Fault;
import dev.cordon.memory.Halt;
import dev.cordon.memory.MemoryObject;
import dev.cordon.memory.Origin;
import dev.cordon.memory.Storage;
import dev.cordon.memory.Value;
import dev.cordon.property.Doubt;
import dev.cordon.term.Terms;
import java.time.Duration;
import java.util.Optional;

/** Runs a saved input past the faults that a policy lets through. */
public final class PolicyReplay {
  private final Policy policy;
  private final Interpreter interpreter;
  private final Operands operands;
  private final State state;

  private PolicyReplay(Program program, Settings settings, Input input, Policy policy) {
    Machine machine =
        new Machine(program, settings, new Terms(), Machine.Branching.NONE, _ -> {});
    this.policy = policy;
    this.interpreter = new Interpreter(machine);
    this.operands = new Operands(machine);
    this.state = machine.start(new GivenWorld(input, null));
  }

  /** The fault at which the policy stopped the run, or a doubt if the run did not end. */
  public static Outcome replay(
      Program program, Settings settings, Input input, Policy policy, Duration limit) {
    PolicyReplay run = new PolicyReplay(program, settings, input, policy);
    Halt.Ending ending = run.toEnd(Deadline.after(limit));
    Ledger ledger = new Ledger();
    if (ending instanceof Halt.Faulted(Fault fault)) {
      ledger.add(new Counterexample(Judge.describe(fault, run.state), input));
    } else if (ending instanceof Halt.GaveUp gaveUp) {
      ledger.add(Judge.doubt(gaveUp, run.state));
    }
    return ledger.outcome(null);
  }

  private Halt.Ending toEnd(Deadline deadline) {
    while (!deadline.hasPassed()) {
      Instruction instruction = state.frame.instruction();
      Halt.Ending ending = interpreter.run(state, state.steps + 1);
      if (ending instanceof Halt.Faulted(Fault fault) && !policy.stopsAt(fault)) {
        if (instruction instanceof Instruction.Intrinsic jump
            && jump.primitive() == Primitive.LONGJMP) {
          return new Halt.GaveUp(Doubt.Reason.UNSUPPORTED, "what follows an invalid longjmp");
        }
        stepOver(instruction);
      } else if (ending != null) {
        return ending;
      } else if (instruction instanceof Instruction.Intrinsic intrinsic) {
        tellOfHeap(intrinsic);
      }
    }
    return new Halt.GaveUp(Doubt.Reason.TIMEOUT, "the run had not ended when the time was up.");
  }

  private void stepOver(Instruction instruction) {
    Operand.Register result =
        switch (instruction) {
          case Instruction.Load load -> load.result();
          case Instruction.Binary binary -> binary.result();
          case Instruction.Intrinsic intrinsic -> intrinsic.result();
          default -> null;
        };
    if (result != null) {
      state.frame.registers[result.index()] = Value.of(result.type().bits(), 0);
    }
    state.frame.index++;
  }

  private void tellOfHeap(Instruction.Intrinsic done) {
    boolean allocates =
        done.primitive() == Primitive.ALLOCATE || done.primitive() == Primitive.ALLOCATE_ALIGNED;
    if (allocates && done.result() != null) {
      blockOf(done.result()).ifPresent(policy::allocated);
    } else if (done.primitive() == Primitive.RELEASE) {
      blockOf(done.arguments().getFirst()).ifPresent(policy::freed);
    }
  }

  private Optional<MemoryObject> blockOf(Operand pointer) {
    return operands.value(pointer).origin() instanceof Origin.Provenance provenance
            && provenance.object().storage() == Storage.HEAP
        ? Optional.of(provenance.object())
        : Optional.empty();
  }
}
