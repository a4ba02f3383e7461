package dev.cordon.symbolic;

import dev.cordon.ir.Instruction;
import dev.cordon.ir.Program;
import dev.cordon.memory.Execution;
import dev.cordon.memory.Halt;
import dev.cordon.memory.MemoryObject;
import dev.cordon.property.Doubt;
import dev.cordon.property.FaultKind;
import dev.cordon.property.Property;
import dev.cordon.property.Specification;
import dev.cordon.solver.Answer;
import dev.cordon.solver.Constraints;
import dev.cordon.solver.Solver;
import dev.cordon.term.Model;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Runs every path from a checkpoint to its end, or to the next head of a loop that input decides.
 * Nothing is replayed or reported here: whatever goes wrong only stops the proof that asked.
 */
public final class Stretches implements AutoCloseable {
  /** A loop that has not split the path is just executed, up to so many steps. */
  private static final long CONCRETE_STEPS = 200_000;

  private static final int STEPS_PER_TURN = 10_000;
  private static final int MAX_DEPTH = 200;
  private static final Duration QUERY_LIMIT = Duration.ofSeconds(2);

  /** The proof. It may end a path by a {@link Halt}, which stops the proof too. */
  public interface Abstraction {
    /** A path has reached the head of a loop and ends there. It is still the current one. */
    void cut(Checkpoint checkpoint);

    /** An instruction, of the program's own code unless it is null, makes a valid access. */
    void touch(@Nullable Instruction by, MemoryObject object, Term offset, Term size);
  }

  private final Specification specification;
  private final Abstraction abstraction;
  private final Solver solver;
  private final Machine machine;
  private final Interpreter interpreter;
  private final Deque<State> pending = new ArrayDeque<>();
  private final Set<String> assumptions = new LinkedHashSet<>();

  /** Begins with the path that starts the program. */
  public Stretches(Program program, Conditions conditions, Abstraction abstraction) {
    this.specification = conditions.specification();
    this.abstraction = abstraction;
    Terms terms = new Terms();
    solver = Solver.create(terms);
    machine = new Machine(program, conditions, terms, new Cutting(), assumptions::add);
    interpreter = new Interpreter(machine);
    pending.add(machine.start(new OpenWorld()));
  }

  /** The current path. */
  public Execution execution() {
    return machine;
  }

  /** A model of the constraints and the condition, if there is one; halts if that is too hard. */
  public Optional<Model> solve(Constraints constraints, Term condition, Model current) {
    Answer answer = solver.solve(constraints, condition, current, QUERY_LIMIT);
    if (answer instanceof Answer.Unknown) {
      throw new Halt(new Halt.GaveUp(Doubt.Reason.SOLVER, "a condition that is too hard"));
    }
    return answer instanceof Answer.Sat sat ? Optional.of(sat.model()) : Optional.empty();
  }

  public List<String> assumptions() {
    return List.copyOf(assumptions);
  }

  /** Whether every path has ended or been cut. */
  public boolean isIdle() {
    return pending.isEmpty();
  }

  public void start(Checkpoint checkpoint) {
    pending.push(new State(checkpoint.origin().state, checkpoint));
  }

  /** Runs a little further, and says what stops the proof, if anything does. */
  public Optional<String> advance() {
    State state = pending.pop();
    Halt.Ending ending = interpreter.run(state, state.steps + STEPS_PER_TURN);
    if (ending == null) {
      pending.push(state);
      return Optional.empty();
    }
    Halt.Ending settled = Judge.settle(ending, state, specification);
    if (settled instanceof Halt.Faulted faulted) {
      return obstacle(state, "could not rule out " + faulted.fault().kind().id());
    }
    if (settled instanceof Halt.GaveUp gaveUp) {
      return obstacle(state, "stopped at " + gaveUp.subject());
    }
    boolean leaksMatter =
        specification.checks(Property.VALID_MEMTRACK)
            || specification.checks(Property.VALID_MEMCLEANUP);
    return leaksMatter && state.memory.hasLiveBlocks() && !Sweep.of(state).isEmpty()
        ? obstacle(state, "could not rule out " + FaultKind.MEMORY_LEAK.id())
        : Optional.empty();
  }

  @Override
  public void close() {
    pending.clear();
    solver.close();
  }

  private static Optional<String> obstacle(State state, String what) {
    return Optional.of(Judge.placeOf(state) + "the proof " + what + ".");
  }

  private final class Cutting implements Machine.Branching {
    @Override
    public boolean offer(State state, Term condition) {
      if (state.frame.depth > MAX_DEPTH) {
        throw Halt.unsupported("recursion whose depth depends on input");
      }
      Optional<Model> model = solve(state.constraints, condition, state.model);
      interpreter.pause();
      if (model.isPresent()) {
        state.forks++;
        State other = state.fork();
        other.constraints = other.constraints.and(condition);
        other.model = model.get();
        pending.push(other);
      }
      return model.isPresent();
    }

    @Override
    public void atLoopHead(State state) {
      if (state.forks > 0 || state.steps > CONCRETE_STEPS) {
        abstraction.cut(Checkpoint.of(state));
        throw new Halt(new Halt.Discarded());
      }
    }

    @Override
    public void touch(MemoryObject object, Term offset, Term size) {
      Frame frame = machine.state().frame;
      abstraction.touch(
          frame.function.isLibrary() ? null : frame.instruction(), object, offset, size);
    }
  }
}
