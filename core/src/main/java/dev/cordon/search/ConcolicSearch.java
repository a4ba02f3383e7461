package dev.cordon.search;

import dev.cordon.input.Input;
import dev.cordon.input.Schedule;
import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Program;
import dev.cordon.machine.Deadline;
import dev.cordon.machine.interpreter.Interpreter;
import dev.cordon.machine.schedule.ReplayScheduler;
import dev.cordon.machine.state.ExecutionState;
import dev.cordon.machine.state.Machine;
import dev.cordon.machine.state.OperandAccess;
import dev.cordon.machine.state.StackFrame;
import dev.cordon.machine.world.ConcolicWorld;
import dev.cordon.memory.MemoryObserver;
import dev.cordon.memory.rules.Halt;
import dev.cordon.property.Settings;
import dev.cordon.solver.Solver;
import dev.cordon.solver.query.SolverAnswer;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.time.Duration;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;

/** Follows a known input symbolically, and solves for inputs that leave its path. */
public final class ConcolicSearch implements AutoCloseable {
  private static final Duration QUERY_LIMIT = Duration.ofMillis(500);
  private static final int STEPS_PER_TURN = 5_000;
  private static final long MAX_STEPS = 20_000_000;

  /**
   * How often one run tries to flip the decision of one instruction. Without a limit, a loop would
   * ask for that in every iteration.
   */
  private static final int TRIES = 4;

  /** Says which edges of the program's own functions no known input takes. */
  public interface Wanted {
    boolean test(Function function, int fromBlock, int toBlock);
  }

  private final Program program;
  private final Settings settings;
  private final Terms terms = new Terms();
  private final Solver solver = Solver.create(terms);

  public ConcolicSearch(Program program, Settings settings) {
    this.program = program;
    this.settings = settings;
  }

  /**
   * Inputs that take a wanted edge off the seed's path, or make a check along it go the other way.
   */
  public List<Input> flip(Input seed, Wanted wanted, Duration limit) {
    return new Run(wanted, Deadline.after(limit)).follow(seed);
  }

  @Override
  public void close() {
    solver.close();
  }

  private final class Run implements Machine.Branching {
    private final Wanted wanted;
    private final Deadline deadline;
    private final Machine machine =
        new Machine(program, settings, terms, this, MemoryObserver.NONE, note -> {});
    private final Interpreter interpreter =
        new Interpreter(machine, new ReplayScheduler(new Schedule(List.of())));
    private final IdentityHashMap<Instruction, Integer> tries = new IdentityHashMap<>();
    private final List<Input> found = new ArrayList<>();

    Run(Wanted wanted, Deadline deadline) {
      this.wanted = wanted;
      this.deadline = deadline;
    }

    List<Input> follow(Input seed) {
      ExecutionState state = machine.start(new ConcolicWorld(seed));
      Halt.Ending ending = null;
      while (ending == null
          && state.steps < MAX_STEPS
          && state.interleaving == null
          && !deadline.hasPassed()) {
        ending = interpreter.run(state, state.steps + STEPS_PER_TURN);
      }
      return found;
    }

    @Override
    public boolean offer(ExecutionState state, Term condition) {
      StackFrame frame = state.frame;
      Instruction instruction = frame.instruction();
      if (deadline.hasPassed()) {
        interpreter.pause();
        return true;
      }
      if (instruction instanceof Instruction.Switch choice && !frame.function.isLibrary()) {
        offerCases(state, choice);
      }
      boolean isEdge = instruction instanceof Instruction.Terminator && !frame.function.isLibrary();
      if ((isEdge && Dataflow.targets(instruction).stream().noneMatch(to -> isWanted(frame, to)))
          || tries.merge(instruction, 1, Integer::sum) > TRIES) {
        return true;
      }
      SolverAnswer answer = solve(state, condition);
      if (isEdge && answer instanceof SolverAnswer.Sat) {
        tries.put(instruction, TRIES);
      }
      return !(answer instanceof SolverAnswer.Unsat);
    }

    private void offerCases(ExecutionState state, Instruction.Switch choice) {
      if (tries.getOrDefault(choice, 0) >= TRIES) {
        return;
      }
      Term value = new OperandAccess(machine).number(choice.value(), "decides a branch");
      for (Instruction.Case option : choice.cases()) {
        if (isWanted(state.frame, option.target())) {
          solve(state, terms.eq(value, Term.constant(value.width(), option.low())));
        }
      }
    }

    private boolean isWanted(StackFrame frame, int target) {
      return wanted.test(frame.function, frame.block, target);
    }

    private SolverAnswer solve(ExecutionState state, Term condition) {
      SolverAnswer answer =
          solver.solve(state.constraints, condition, state.model, deadline.left(QUERY_LIMIT));
      if (answer instanceof SolverAnswer.Sat sat) {
        found.add(((ConcolicWorld) state.world).variant(machine, sat.model()));
      }
      return answer;
    }
  }
}
