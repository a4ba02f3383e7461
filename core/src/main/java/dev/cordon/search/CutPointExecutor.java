package dev.cordon.search;

import dev.cordon.ir.AccessAttributes;
import dev.cordon.ir.CallCatalogue;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Primitive.Access;
import dev.cordon.ir.Program;
import dev.cordon.machine.Durations;
import dev.cordon.machine.interpreter.EndingClassifier;
import dev.cordon.machine.interpreter.Interpreter;
import dev.cordon.machine.schedule.LocksetDetector;
import dev.cordon.machine.schedule.LocksetTable;
import dev.cordon.machine.schedule.ReducingScheduler;
import dev.cordon.machine.state.Checkpoint;
import dev.cordon.machine.state.ExecutionState;
import dev.cordon.machine.state.Interleaving;
import dev.cordon.machine.state.LeakScan;
import dev.cordon.machine.state.Machine;
import dev.cordon.machine.state.StackFrame;
import dev.cordon.machine.state.ThreadState;
import dev.cordon.machine.world.SymbolicWorld;
import dev.cordon.memory.ExecutionContext;
import dev.cordon.memory.MemoryObserver;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.rules.CheckedAccesses;
import dev.cordon.memory.rules.Halt;
import dev.cordon.memory.rules.Reachability;
import dev.cordon.property.Doubt;
import dev.cordon.property.FaultKind;
import dev.cordon.property.Property;
import dev.cordon.property.Settings;
import dev.cordon.property.Specification;
import dev.cordon.solver.Solver;
import dev.cordon.solver.constraint.PathCondition;
import dev.cordon.solver.query.SolverAnswer;
import dev.cordon.term.Model;
import dev.cordon.term.Operation;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Symbolic execution between cut points: runs every path from a checkpoint to its end, or to the
 * next loop head or recursive call that depends on input. Nothing is replayed or reported here.
 * Whatever goes wrong only stops the proof that asked.
 */
public final class CutPointExecutor implements AutoCloseable {
  private static final int HASHES_OF_CIPHER = 32;
  private static final int FORKS_BEFORE_MERGING = 5;
  private static final int SHARE_OF_ATTEMPT = 6;
  private static final int STEPS_PER_TURN = 10_000;
  private static final int MAX_DEPTH = 200;
  private static final int MAX_CONCRETE_DEPTH = 5_000;
  private static final int DEPTH_OF_RECURSION = 3;

  /**
   * What the proof does at the cut points. A method may throw {@link Halt}, which ends the path and
   * the proof attempt.
   */
  public interface Abstraction {
    /** What the proof knows of the conflicts among threads. */
    LocksetTable conflicts();

    /** Whether a backward jump to this block closes a loop. */
    boolean isLoopHead(Function function, int block);

    /** The counter of the loop with this head, if that runs to a constant and never branches. */
    OptionalInt counterOfStraightLoop(Function function, int head);

    /** Whether paths that have split very often should be merged at this block. */
    boolean isMergePoint(Function function, int block);

    /**
     * Whether a function only computes with bytes. Its loops are short, and no invariant would say
     * what it returns.
     */
    boolean isArithmetic(Function function);

    /** Whether invariants should try facts about sums, of which there are many. */
    boolean guessesSums();

    /** Whether the proof summarises helpers. It is large then, and gives up details sooner. */
    boolean hasHelpers();

    /** One path has computed very many hashes. */
    void meetCipher();

    /** Whether no fact is wanted about a byte in memory, not even that it ends a string. */
    boolean takesBytesForData();

    /** Whether a counter's bound may leap over constants that it would probably pass. */
    boolean widensEagerly();

    /** How often a library function may split a path before its loops are cut too. */
    int librarySplits();

    /** How long the solver may take for one query. */
    Duration queryLimit();

    /** Whether a search in a long string may end anywhere up to its terminator. */
    boolean approximatesStrings();

    /** See {@link ExecutionContext#forgetsElements}. */
    boolean forgetsElements();

    /** A path has reached the head of a loop and ends there. It is still the current one. */
    void cut(Checkpoint checkpoint);

    /** A function has called itself a few times on a path that input decides. */
    void recurs(Function function);

    /** Whether paths end when they enter this function. */
    boolean summarises(Function function);

    /** Like {@link #cut}, for a path that has entered such a function. */
    void call(Checkpoint checkpoint);

    /** Like {@link #cut}, for a path that has returned to a frame that stands for its callers. */
    void leave(Checkpoint checkpoint);

    /** An instruction, of the program's own code unless it is null, makes a valid access. */
    void touch(@Nullable Instruction by, MemoryObject object, Term offset, Term size);

    /** Remembers what a handle leads to if nothing else does, and says whether that was so. */
    boolean park(Checkpoint checkpoint, Value handle, long kinds);

    /** Like {@link #cut}, for a path that asks for something that was parked. */
    void recall(Checkpoint checkpoint, long kinds);
  }

  /**
   * What a path could not get past.
   *
   * @param call the only call of a library that it concerns, or {@link CallCatalogue#NO_CALL}
   */
  public record Alarm(long call, String sentence) {}

  private final Specification specification;
  private final Function start;
  private final Abstraction abstraction;
  private final Solver solver;
  private final Machine machine;
  private final Interpreter interpreter;
  private final ReducingScheduler scheduler;
  private final Deque<ExecutionState> pending = new ArrayDeque<>();
  private final Set<String> assumptions = new LinkedHashSet<>();

  private final LoopCutting loops;
  private boolean hasResumed;

  /** Whether the current path has ended because an invariant stands for it. */
  private boolean isCut;

  private boolean isSettled;

  /** How many hashes the paths from the last checkpoint have computed. */
  private int hashes;

  private final CallCatalogue calls;
  private final Set<Long> enteredCalls = new HashSet<>();
  private final Set<Term> limits = new HashSet<>();
  private final List<Alarm> alarms = new ArrayList<>();

  /** Begins with the path that starts the program. */
  public CutPointExecutor(Program program, Settings settings, Abstraction abstraction) {
    this.specification = settings.specification();
    this.start = program.start();
    this.calls = program.calls();
    this.abstraction = abstraction;
    Terms terms = new Terms();
    solver = Solver.create(terms);
    loops = new LoopCutting(abstraction, terms);
    machine =
        new Machine(program, settings, terms, new Cutting(), new AccessRelay(), assumptions::add);
    machine.observeThreads(
        new LocksetDetector(machine, abstraction.conflicts(), new AccessRelay()));
    scheduler = new ReducingScheduler(abstraction.conflicts().points(), new Interleavings());
    interpreter = new Interpreter(machine, this::nextThread);
    pending.add(machine.start(new SymbolicWorld()));
  }

  /** A path that was cut where every thread is tried has no site, and begins with that. */
  private int nextThread(ExecutionState state, Interleaving turns) {
    return turns.site == null ? scheduler.expand(state, turns) : scheduler.next(state, turns);
  }

  /** The current path. */
  public ExecutionContext execution() {
    return machine;
  }

  /** A model of the constraints and the condition, if there is one; halts if that is too hard. */
  public Optional<Model> solve(PathCondition constraints, Term condition, Model current) {
    SolverAnswer answer = solver.solve(constraints, condition, current, abstraction.queryLimit());
    if (answer instanceof SolverAnswer.Unknown) {
      throw new Halt(new Halt.GaveUp(Doubt.Reason.SOLVER, "a condition that is too hard"));
    }
    return answer instanceof SolverAnswer.Sat sat ? Optional.of(sat.model()) : Optional.empty();
  }

  /**
   * Like {@link #solve}, for a question that the proof can do without. It gets a part of the usual
   * time.
   */
  public SolverAnswer attempt(PathCondition constraints, Term condition, Model current) {
    return solver.solve(
        constraints,
        condition,
        current,
        Durations.part(abstraction.queryLimit(), SHARE_OF_ATTEMPT));
  }

  /** Whether the current path soon shows the condition. */
  public boolean isImplied(Term condition) {
    ExecutionState state = machine.state();
    return implies(state.constraints, condition, state.model);
  }

  /** Whether the constraints, which the model meets, soon show the condition. */
  public boolean implies(PathCondition constraints, Term condition, Model model) {
    return attempt(constraints, machine.terms().not(condition), model)
        instanceof SolverAnswer.Unsat;
  }

  /** Calls the observer with the running frame before each instruction. */
  public void watch(Consumer<StackFrame> observer) {
    interpreter.watch((_, _) -> observer.accept(machine.state().frame));
  }

  /** Whether some path has got as far as this call, or else the call of the entry point. */
  public boolean hasEntered(long call) {
    return enteredCalls.contains(call);
  }

  public boolean isMergePoint(Function function, int block) {
    return abstraction.isMergePoint(function, block) && !abstraction.isLoopHead(function, block);
  }

  /** Whether a branch on some path has asked if an unknown number is below this constant. */
  public boolean isLimit(Term constant) {
    return limits.contains(constant);
  }

  public boolean widensEagerly() {
    return abstraction.widensEagerly();
  }

  public boolean hasHelpers() {
    return abstraction.hasHelpers();
  }

  public boolean takesBytesForData() {
    return abstraction.takesBytesForData();
  }

  public boolean guessesSums() {
    return abstraction.guessesSums();
  }

  /** Whether the current path has started a thread. */
  public boolean hasThreads() {
    return machine.state().interleaving != null;
  }

  public List<String> assumptions() {
    return List.copyOf(assumptions);
  }

  /** Whether every path has ended or been cut. */
  public boolean isIdle() {
    return pending.isEmpty();
  }

  public void start(Checkpoint checkpoint) {
    hasResumed = true;
    hashes = 0;
    ExecutionState state =
        new ExecutionState(checkpoint.origin().state, checkpoint, machine.terms());
    loops.resume(checkpoint, state);
    pending.push(state);
  }

  /**
   * Like {@link #start}, for a path that is already abstract: it is cut at the first loop head that
   * it reaches.
   */
  public void resume(Checkpoint checkpoint) {
    start(checkpoint);
    pending.getFirst().forks++;
  }

  /** Makes a path the current one, without running it. */
  public Checkpoint visit(Checkpoint checkpoint) {
    ExecutionState state =
        new ExecutionState(checkpoint.origin().state, checkpoint, machine.terms());
    machine.enter(state);
    return Checkpoint.of(state);
  }

  /** Runs a little further, and says what stands in the way of a proof. */
  public List<Alarm> advance() {
    alarms.clear();
    isCut = false;
    ExecutionState state = pending.pop();
    Halt.Ending ending = interpreter.run(state, state.steps + STEPS_PER_TURN);
    if (ending == null) {
      pending.push(state);
    } else {
      if (!isCut) {
        scheduler.ended(state);
      }
      judge(EndingClassifier.classify(ending, state, specification), state);
    }
    return List.copyOf(alarms);
  }

  /**
   * What follows a path that gave up is not known, so that concerns all calls that it can affect.
   */
  private void judge(Halt.Ending ending, ExecutionState state) {
    if (ending instanceof Halt.Faulted faulted) {
      raise(state, state.call, "could not rule out " + faulted.fault().kind().id());
    } else if (ending instanceof Halt.GaveUp gaveUp) {
      long call = calls.isPure(state.call) ? state.call : CallCatalogue.NO_CALL;
      raise(state, call, "stopped at " + gaveUp.subject());
    } else if (ending instanceof Halt.Exited
        && specification.checks(Property.VALID_MEMCLEANUP)
        && lacksCallers(state.frame)) {
      raise(state, state.call, "could not rule out " + FaultKind.UNRELEASED_MEMORY.id());
    } else {
      scanForLeaks(state);
    }
  }

  /** A block that a library's driver made is the client's to free. */
  private void scanForLeaks(ExecutionState state) {
    boolean leaksMatter =
        specification.checks(Property.VALID_MEMTRACK)
            || specification.checks(Property.VALID_MEMCLEANUP);
    if (leaksMatter
        && state.memory.hasLiveBlocks()
        && LeakScan.of(state).stream()
            .anyMatch(block -> calls.isEmpty() || !LeakScan.siteOf(block).isEmpty())) {
      raise(state, state.call, "could not rule out " + FaultKind.MEMORY_LEAK.id());
    }
  }

  @Override
  public void close() {
    pending.clear();
    solver.close();
  }

  /**
   * Whether the path belongs to a function summary, and so has neither the frames nor the memory of
   * its callers.
   */
  private boolean lacksCallers(StackFrame frame) {
    return machine.state().interleaving == null && !outermost(frame).equals(start);
  }

  /** The function at the bottom of the current path's stack. */
  public Function outermost() {
    return outermost(machine.state().frame);
  }

  private static Function outermost(StackFrame frame) {
    StackFrame bottom = frame;
    while (bottom.caller != null) {
      bottom = bottom.caller;
    }
    return bottom.function;
  }

  private static boolean isRecursion(StackFrame top) {
    int activations = 0;
    for (StackFrame frame = top; frame != null && top.depth - frame.depth < MAX_DEPTH; ) {
      activations += frame.function.equals(top.function) ? 1 : 0;
      frame = frame.caller;
    }
    return activations >= DEPTH_OF_RECURSION;
  }

  /** A function summary serves every call. */
  private void raise(ExecutionState state, long call, String what) {
    alarms.add(
        new Alarm(
            lacksCallers(state.frame) || state.interleaving != null ? CallCatalogue.NO_CALL : call,
            EndingClassifier.placeOf(state) + "the proof " + what + "."));
  }

  /** What the library has set up before the first fork or cut needs no place in any invariant. */
  private void settle(ExecutionState state) {
    if (!isSettled) {
      isSettled = true;
      state.memory.settle(machine.terms());
    }
  }

  private Halt cut(ExecutionState state) {
    settle(state);
    abstraction.cut(Checkpoint.of(state));
    isCut = !state.isAtomic();
    return new Halt(new Halt.Discarded());
  }

  /** With threads, the states in which each of them is tried are the cut points. */
  private final class Interleavings implements ReducingScheduler.Expansion {
    @Override
    public void reach(ExecutionState state, List<Integer> enabled) {
      Interleaving turns = Objects.requireNonNull(state.interleaving);
      if (turns.site != null
          && (enabled.size() > 1
              || state.thread(enabled.getFirst()).status() != ThreadState.Status.READY)) {
        state.switchTo(enabled.getFirst());
        turns.site = null;
        throw cut(state);
      }
    }

    @Override
    public void add(ExecutionState alternative) {
      pending.push(alternative);
    }
  }

  private final class Cutting implements Machine.Branching {
    @Override
    public boolean offer(ExecutionState state, Term condition) {
      if (state.frame.depth > MAX_DEPTH) {
        throw Halt.unsupported("recursion whose depth depends on input");
      }
      Optional<Model> model = solve(state.constraints, condition, state.model);
      interpreter.pause();
      if (model.isPresent()) {
        settle(state);
        state.forks++;
        state.frame.splits++;
        ExecutionState other = state.fork();
        other.constraints = other.constraints.and(condition);
        other.model = model.get();
        pending.push(other);
      }
      noteLimit(state, condition);
      return model.isPresent();
    }

    private void noteLimit(ExecutionState state, Term condition) {
      Term test = condition.is(Operation.NOT) ? condition.operand(0) : condition;
      if ((test.is(Operation.SLT) || test.is(Operation.ULT))
          && test.operand(1).isConstant()
          && state.frame.instruction() instanceof Instruction.Branch) {
        limits.add(test.operand(1));
      }
    }

    @Override
    public boolean excludes(ExecutionState state, Term condition) {
      return solve(state.constraints, condition, state.model).isEmpty();
    }

    @Override
    public OptionalLong isolatedCall() {
      return calls.isolated();
    }

    @Override
    public boolean mayApproximate() {
      return abstraction.approximatesStrings();
    }

    @Override
    public boolean forgetsElements() {
      return abstraction.forgetsElements();
    }

    @Override
    public boolean forgetsHash() {
      if (++hashes == HASHES_OF_CIPHER) {
        abstraction.meetCipher();
      }
      return mayApproximate();
    }

    @Override
    public void atLoopHead(ExecutionState state) {
      if (loops.cuts(state)) {
        if (!LoopCutting.isBesideThreads(state) || state.isAtomic()) {
          throw cut(state);
        }
        Interleaving turns = Objects.requireNonNull(state.interleaving);
        if (!turns.passesLoopHead) {
          state.setStatus(state.running(), ThreadState.Status.PAUSED);
        }
        turns.passesLoopHead = false;
      }
    }

    @Override
    public void afterJump(ExecutionState state) {
      if (state.forks > FORKS_BEFORE_MERGING
          && !abstraction.isArithmetic(state.frame.function)
          && state.interleaving == null
          && abstraction.isMergePoint(state.frame.function, state.frame.block)) {
        throw cut(state);
      }
    }

    @Override
    public void afterLongJump(ExecutionState state) {
      if ((state.forks > 0 || hasResumed) && state.interleaving == null) {
        throw cut(state);
      }
    }

    @Override
    public void spawning(ExecutionState state) {
      if (lacksCallers(state.frame)) {
        throw Halt.unsupported("a thread that a recursion starts");
      }
      settle(state);
    }

    @Override
    public void entered(ExecutionState state) {
      Function callee = state.frame.function;
      if (abstraction.summarises(callee) && state.interleaving == null) {
        settle(state);
        abstraction.call(Checkpoint.of(state));
        throw new Halt(new Halt.Discarded());
      }
      if (state.frame.depth > MAX_CONCRETE_DEPTH) {
        throw Halt.unsupported("a very deep recursion");
      }
      if ((state.forks > 0 || hasResumed)
          && state.interleaving == null
          && !callee.isLibrary()
          && isRecursion(state.frame)) {
        abstraction.recurs(callee);
      }
    }

    @Override
    public void atEntryPoint(ExecutionState state) {
      enteredCalls.add(state.call);
    }

    @Override
    public void afterCall(ExecutionState state, Value roots) {
      scanForLeaks(state);
      new CheckedAccesses(machine).store(roots, Value.of(machine.pointerBits(), 0));
      LeakScan.of(state);
    }

    @Override
    public void betweenCalls(ExecutionState state) {
      if (calls.isolated().isEmpty()) {
        throw cut(state);
      }
    }

    @Override
    public void park(ExecutionState state, Value holder, long kinds) {
      if (state.interleaving != null) {
        return;
      }
      settle(state);
      CheckedAccesses accesses = new CheckedAccesses(machine);
      Value handle = accesses.load(holder, machine.pointerBits() / Byte.SIZE);
      accesses.store(holder, Value.of(machine.pointerBits(), 0));
      if (abstraction.park(Checkpoint.of(state), handle, kinds)) {
        new Reachability(state.memory, List.of(handle))
            .blocksHeldBeyond(new Reachability(state.memory, List.of()))
            .forEach(state.memory::markLost);
      } else {
        accesses.store(holder, handle);
      }
    }

    @Override
    public void recall(ExecutionState state, long kinds) {
      settle(state);
      abstraction.recall(Checkpoint.of(state), kinds);
      isCut = true;
      throw new Halt(new Halt.Discarded());
    }

    @Override
    public void backAtBottom(ExecutionState state) {
      if (lacksCallers(state.frame)) {
        abstraction.leave(Checkpoint.of(state));
        throw new Halt(new Halt.Discarded());
      }
    }
  }

  /** Tells the proof of each access, so that it can materialise a list segment there. */
  private final class AccessRelay implements MemoryObserver {
    @Override
    public void accessing(
        Access access, MemoryObject object, Term offset, Term size, AccessAttributes attributes) {
      touch(object, offset, size);
    }

    @Override
    public void scanning(MemoryObject object, Term offset) {
      touch(object, offset, object.size());
    }

    private void touch(MemoryObject object, Term offset, Term size) {
      StackFrame frame = machine.state().frame;
      abstraction.touch(
          frame.function.isLibrary() ? null : frame.instruction(), object, offset, size);
    }
  }
}
