package dev.cordon.machine.state;

import dev.cordon.ir.Program;
import dev.cordon.memory.AddressSpace;
import dev.cordon.memory.ExecutionContext;
import dev.cordon.memory.InitialGlobals;
import dev.cordon.memory.MemoryObserver;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.UnsignedRange;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.rules.Fault;
import dev.cordon.memory.rules.Halt;
import dev.cordon.memory.rules.OverrunListener;
import dev.cordon.property.Settings;
import dev.cordon.property.Specification;
import dev.cordon.solver.constraint.Interval;
import dev.cordon.target.TargetMachine;
import dev.cordon.term.InputArray;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs one path at a time. Each path carries a model of its path condition and takes the branch
 * that the model satisfies, so a decision costs one query: whether the other branch is feasible
 * too.
 */
public final class Machine implements ExecutionContext, OverrunListener {
  /**
   * The search's side of the machine: it decides what becomes of the branches that a path does not
   * take.
   */
  public interface Branching {
    /** For a run that has no unknowns. */
    Branching NONE =
        new Branching() {
          @Override
          public boolean offer(ExecutionState state, Term condition) {
            return false;
          }
        };

    /**
     * Offers a fork: the path that starts the current instruction again with this condition added.
     *
     * @return false if that path is certainly infeasible
     */
    boolean offer(ExecutionState state, Term condition);

    /** Whether the path is known to rule the condition out. */
    default boolean excludes(ExecutionState state, Term condition) {
      return false;
    }

    /** Whether the path goes on after a race or an overrun inside an object, and records it. */
    default boolean goesOnAfter(ExecutionState state, Fault overrun) {
      return false;
    }

    default boolean mayApproximate() {
      return false;
    }

    default boolean forgetsElements() {
      return false;
    }

    default boolean forgetsHash() {
      return false;
    }

    /** The only call of a library that the paths make, once and from any state, if there is one. */
    default OptionalLong isolatedCall() {
      return OptionalLong.empty();
    }

    /** The answer to a model that asks for {@code CORDON_IS_COARSE}. */
    default boolean isCoarse(ExecutionState state) {
      return mayApproximate();
    }

    /** Told at the head of each loop of the program's own code, or of a frame that has splits. */
    default void atLoopHead(ExecutionState state) {}

    /** Told after a forward jump in a frame that has splits. */
    default void afterJump(ExecutionState state) {}

    /** Told when a {@code longjmp} has arrived, which may close a loop. */
    default void afterLongJump(ExecutionState state) {}

    /** Told on return to the program's own code from a call in which the path has split. */
    default void afterSplitCall(ExecutionState state) {}

    /** Told when a call has begun, before the callee's first instruction. */
    default void entered(ExecutionState state) {}

    /** Told before a thread is started. */
    default void spawning(ExecutionState state) {}

    /** Told when a call has returned to the outermost frame. */
    default void backAtBottom(ExecutionState state) {}

    /** Told when the arguments are made, and the entry point is called next. */
    default void atEntryPoint(ExecutionState state) {}

    /** Told at {@code __cordon_end_call}. */
    default void afterCall(ExecutionState state, Value roots) {}

    default void betweenCalls(ExecutionState state) {}

    /** Does what {@code __cordon_park} does in a proof. */
    default void park(ExecutionState state, Value holder, long kinds) {}

    /** Does what {@code __cordon_recall} does in a proof, and then halts. */
    default void recall(ExecutionState state, long kinds) {}
  }

  private final Program program;
  private final Settings settings;
  private final Terms terms;
  private final InitialGlobals statics;
  private final Branching branching;
  private final MemoryObserver observer;
  private final Consumer<String> assumptions;
  private ThreadObserver threadObserver = ThreadObserver.DEAF;
  private @Nullable ExecutionState state;

  public Machine(
      Program program,
      Settings settings,
      Terms terms,
      Branching branching,
      MemoryObserver observer,
      Consumer<String> assumptions) {
    this.observer = observer;
    this.program = program;
    this.settings = settings;
    this.terms = terms;
    this.statics = new InitialGlobals(program.target(), settings.specification());
    this.branching = branching;
    this.assumptions = assumptions;
  }

  public ExecutionState start(World world) {
    return new ExecutionState(program, statics, world);
  }

  /** Makes a path the current one. */
  public void enter(@Nullable ExecutionState path) {
    state = path;
  }

  public ExecutionState state() {
    return Objects.requireNonNull(state);
  }

  public Settings settings() {
    return settings;
  }

  public Branching branching() {
    return branching;
  }

  /** On a path with threads, this observer takes the place of the other. */
  public void observeThreads(ThreadObserver other) {
    threadObserver = other;
  }

  public ThreadObserver threadObserver() {
    return state().interleaving == null ? ThreadObserver.DEAF : threadObserver;
  }

  public InitialGlobals statics() {
    return statics;
  }

  public int pointerBits() {
    return program.target().pointerBits();
  }

  /** Records something that the verdict takes for granted. */
  public void note(String assumption) {
    assumptions.accept(assumption);
  }

  @Override
  public void assume(Term condition) {
    ExecutionState path = state();
    if (!path.model.evaluate(condition).isTrue()) {
      if (!condition.isConstant()) {
        branching.offer(path, condition);
      }
      throw new Halt(new Halt.Discarded());
    }
    if (!condition.isConstant() && !path.constraints.contains(condition)) {
      path.constraints = path.constraints.and(condition);
    }
  }

  @Override
  public boolean decide(Term condition) {
    if (condition.isConstant()) {
      return condition.isTrue();
    }
    ExecutionState path = state();
    boolean holds = path.model.evaluate(condition).isTrue();
    Term taken = holds ? condition : terms.not(condition);
    if (!path.constraints.contains(taken) && branching.offer(path, terms.not(taken))) {
      path.constraints = path.constraints.and(taken);
    }
    return holds;
  }

  @Override
  public Term concretize(Term term) {
    if (term.isConstant()) {
      return term;
    }
    Term value = state().model.evaluate(term);
    decide(terms.eq(term, value));
    return value;
  }

  @Override
  public UnsignedRange range(Term term) {
    if (term.isConstant() && term.width() <= Long.SIZE) {
      return new UnsignedRange(term.value(), term.value());
    }
    if (term.width() > Long.SIZE) {
      return new UnsignedRange(0, -1);
    }
    Interval interval = state().constraints.range(term);
    return new UnsignedRange(interval.low(), interval.high());
  }

  @Override
  public Term addressOf(MemoryObject object) {
    Term address = memory().addressOf(object);
    return address != null ? address : AddressAssignment.place(this, object);
  }

  @Override
  public Term residue(String label, Term offset) {
    return state().world.residue(this, label, offset);
  }

  @Override
  public Term anyNumber(int width) {
    return terms.input(new InputArray("any", width), state().freeNumbers++);
  }

  @Override
  public Term numberFor(String role, int width) {
    ExecutionState path = state();
    if (path.roleStep != path.steps) {
      path.roleStep = path.steps;
      path.roleNumber = path.freeNumbers++;
    }
    return terms.input(new InputArray(role, width), path.roleNumber);
  }

  @Override
  public void overran(Fault fault) {
    if (!specification().checks(fault.kind().property())
        || !branching.goesOnAfter(state(), fault)) {
      throw Halt.by(fault);
    }
    state().hasOverrun = true;
  }

  @Override
  public boolean mayApproximate() {
    return branching.mayApproximate();
  }

  @Override
  public boolean forgetsElements() {
    return branching.forgetsElements();
  }

  @Override
  public boolean forgetsHash() {
    return branching.forgetsHash();
  }

  @Override
  public boolean isCertain(Term condition) {
    ExecutionState path = state();
    return path.model.satisfies(condition)
        && (condition.isConstant() || branching.excludes(path, terms.not(condition)));
  }

  @Override
  public MemoryObserver observer() {
    return state().interleaving == null ? observer : threadObserver;
  }

  @Override
  public TargetMachine target() {
    return program.target();
  }

  @Override
  public void populate(MemoryObject object, Term offset, Term size) {
    InputObjects.populateArguments(this, object, offset, size);
  }

  @Override
  public Terms terms() {
    return terms;
  }

  @Override
  public AddressSpace memory() {
    return state().memory;
  }

  @Override
  public Specification specification() {
    return settings.specification();
  }
}
