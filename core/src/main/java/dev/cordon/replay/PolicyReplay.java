package dev.cordon.replay;

import dev.cordon.input.Input;
import dev.cordon.input.Schedule;
import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Program;
import dev.cordon.machine.Deadline;
import dev.cordon.machine.interpreter.EndingClassifier;
import dev.cordon.machine.interpreter.Interpreter;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.machine.outcome.OutcomeCollector;
import dev.cordon.machine.outcome.SearchOutcome;
import dev.cordon.machine.schedule.ReplayScheduler;
import dev.cordon.machine.state.ExecutionState;
import dev.cordon.machine.state.Machine;
import dev.cordon.machine.world.ConcreteWorld;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.rules.Fault;
import dev.cordon.memory.rules.Halt;
import dev.cordon.property.Doubt;
import dev.cordon.property.Settings;
import dev.cordon.term.Terms;
import java.time.Duration;

/** Runs a saved input past the faults that a policy lets through. */
public final class PolicyReplay {
  private static final int STEPS_PER_TURN = 20_000;

  private final ProtectionPolicy policy;
  private final Interpreter interpreter;

  private final ExecutionState state;

  private PolicyReplay(Program program, Settings settings, Input input, ProtectionPolicy policy) {
    Machine machine =
        new Machine(program, settings, new Terms(), Machine.Branching.NONE, policy, _ -> {});
    this.policy = policy;
    this.interpreter = new Interpreter(machine, new ReplayScheduler(Schedule.of(input)));

    this.state = machine.start(new ConcreteWorld(input, null));
  }

  /** The fault at which the policy stopped the run, or a doubt if the run did not end. */
  public static SearchOutcome replay(
      Program program, Settings settings, Input input, ProtectionPolicy policy, Duration limit) {
    PolicyReplay run = new PolicyReplay(program, settings, input, policy);
    Halt.Ending ending = run.toEnd(Deadline.after(limit));
    OutcomeCollector collector = new OutcomeCollector();
    if (ending instanceof Halt.Faulted(Fault fault)) {
      collector.add(new Counterexample(EndingClassifier.describe(fault, run.state), input));
    } else if (ending instanceof Halt.GaveUp gaveUp) {
      collector.add(EndingClassifier.doubt(gaveUp, run.state));
    }
    return collector.outcome(null);
  }

  private Halt.Ending toEnd(Deadline deadline) {
    while (!deadline.hasPassed()) {
      Halt.Ending ending = interpreter.run(state, state.steps + STEPS_PER_TURN);
      if (ending instanceof Halt.Faulted(Fault fault) && !policy.stopsAt(fault)) {
        Instruction instruction = state.frame.instruction();
        if (instruction instanceof Instruction.Intrinsic jump
            && jump.primitive() == Primitive.LONGJMP) {
          return new Halt.GaveUp(Doubt.Reason.UNSUPPORTED, "what follows an invalid longjmp");
        }
        stepOver(instruction);
      } else if (ending != null) {
        return ending;
      }
    }
    return new Halt.GaveUp(Doubt.Reason.TIMEOUT, "the run had not ended when the time was up.");
  }

  private void stepOver(Instruction instruction) {
    Operand.Register result = Dataflow.result(instruction);
    if (result != null) {
      state.frame.registers[result.index()] = Value.of(result.type().bits(), 0);
    }
    state.frame.index++;
  }
}
