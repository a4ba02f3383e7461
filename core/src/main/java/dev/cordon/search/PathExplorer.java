package dev.cordon.search;

import dev.cordon.input.Input;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Program;
import dev.cordon.machine.Deadline;
import dev.cordon.machine.JavaHeapMonitor;
import dev.cordon.machine.interpreter.EndingClassifier;
import dev.cordon.machine.interpreter.Interpreter;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.machine.outcome.OutcomeCollector;
import dev.cordon.machine.outcome.SearchOutcome;
import dev.cordon.machine.state.ExecutionState;
import dev.cordon.machine.state.LeakScan;
import dev.cordon.machine.state.Machine;
import dev.cordon.machine.world.InputBuilder;
import dev.cordon.machine.world.SymbolicWorld;
import dev.cordon.memory.MemoryObserver;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.rules.Fault;
import dev.cordon.memory.rules.Halt;
import dev.cordon.property.Doubt;
import dev.cordon.property.FaultKind;
import dev.cordon.property.Property;
import dev.cordon.property.Settings;
import dev.cordon.property.Specification;
import dev.cordon.replay.Replayer;
import dev.cordon.search.Frontier.Task;
import dev.cordon.solver.Solver;
import dev.cordon.solver.query.SolverAnswer;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Searches all paths of a program. It can be paused between slices of time and resumed. */
public final class PathExplorer implements AutoCloseable {
  /** A path gives way after so many steps or queries, so that none starves the others. */
  private static final int STEPS_PER_TURN = 20_000;

  private static final int QUERIES_PER_TURN = 48;

  /** A path that has not forked is checked for an endless cycle only after this many steps. */
  private static final int STEPS_BEFORE_CYCLE = 2_000_000;

  /** What a query counts for beside a step, when the work is shared out. */
  private static final int WORK_PER_QUERY = 1_000;

  /**
   * The first time limit for a query. A query that needs more is postponed, and then gets a longer
   * one.
   */
  private static final Duration FIRST_QUERY_LIMIT = Duration.ofSeconds(2);

  private final Program program;
  private final Settings settings;
  private final OutcomeCollector collector = new OutcomeCollector();
  private final Frontier frontier = new Frontier();
  private final Set<String> leakSites = new HashSet<>();
  private final Set<Long> enteredCalls = ConcurrentHashMap.newKeySet();
  private final Solver solver;
  private final VisitedStates visited;
  private final Machine machine;
  private final Interpreter interpreter;

  private Deadline deadline = Deadline.after(Duration.ZERO);
  private int queries;
  private boolean hasSplit;
  private volatile boolean hasEntered;
  private volatile boolean hasValidRun;

  /** An overrun that the current turn has passed, and that has not been replayed yet. */
  private @Nullable FaultKind overrun;

  private volatile boolean finished;
  private volatile String lastPlace = "";

  public PathExplorer(Program program, Settings settings) {
    this.program = program;
    this.settings = settings;
    Terms terms = new Terms();
    solver = Solver.create(terms);
    visited = new VisitedStates(terms);
    machine =
        new Machine(
            program, settings, terms, new Forking(), MemoryObserver.NONE, collector::assume);
    interpreter = new Interpreter(machine);
    frontier.add(new Task(machine.start(new SymbolicWorld()), null, FIRST_QUERY_LIMIT));
  }

  /** Searches until the time is used, every path has ended, or a finding settles the verdict. */
  public void explore(Duration slice) {
    explore(slice, Long.MAX_VALUE);
  }

  /** The same, but paths get at most so many turns. */
  public void explore(Duration slice, long turns) {
    deadline = Deadline.after(slice);
    try {
      for (long turn = 0; turn < turns && !finished && !deadline.hasPassed(); turn++) {
        takeTurn(frontier.next());
        if (JavaHeapMonitor.isExhausted()) {
          shedLoad();
        }
        finished = frontier.size() == 0 || isSettled();
      }
    } catch (OutOfMemoryError | StackOverflowError e) {
      frontier.clear();
      shedLoad();
      finished = true;
    }
  }

  /** Calls the observer with each instruction that a path of the search is about to execute. */
  public void watch(BiConsumer<Function, Instruction> observer) {
    interpreter.watch(observer);
  }

  /** How many paths wait. */
  public int openPaths() {
    return frontier.size();
  }

  /** Whether any path has forked yet. */
  public boolean hasSplit() {
    return hasSplit;
  }

  /** Whether some path has got as far as the call of the entry point. */
  public boolean hasEntered() {
    return hasEntered;
  }

  /** Whether such a path has ended otherwise than by a failed assumption. */
  public boolean hasValidRun() {
    return hasValidRun;
  }

  /** Whether some path has made this call of a library. */
  public boolean hasMade(long call) {
    return enteredCalls.contains(call);
  }

  public boolean isFinished() {
    return finished;
  }

  /** What is known now. Any thread may ask, also after {@link #close}. */
  public SearchOutcome outcome() {
    if (finished) {
      return collector.outcome(null);
    }
    String explanation =
        "not every path had ended when the time was up; a loop or recursion here may depend on"
            + " input. A larger --timeout, or bounds on that input, may help.";
    return collector.outcome(new Doubt(Doubt.Reason.TIMEOUT, lastPlace + explanation));
  }

  @Override
  public void close() {
    frontier.clear();
    visited.clear();
    machine.enter(null);
    solver.close();
  }

  private boolean isSettled() {
    return settings.specification().rules() == Specification.Rules.SV_COMP
        && collector.hasCounterexample();
  }

  private void shedLoad() {
    machine.enter(null);
    visited.clear();
    frontier.halve();
    collector.add(
        new Doubt(Doubt.Reason.MEMORY, lastPlace + "paths were dropped for lack of memory."));
  }

  private void takeTurn(Task task) {
    ExecutionState state = task.state();
    queries = 0;
    long before = state.steps;
    if (task.unproven() == null || prove(state, task.unproven(), task.patience())) {
      Halt.Ending ending = interpreter.run(state, state.steps + STEPS_PER_TURN);
      if (overrun != null) {
        confirm(state, overrun);
        overrun = null;
      }
      if (state.hasEntered) {
        hasEntered = true;
      }
      if (ending != null ? state.memory.hasLiveBlocks() : state.steps >= state.nextLeakScan) {
        scanForLeaks(state);
      }
      if (ending == null) {
        lastPlace = EndingClassifier.placeOf(state);
        frontier.add(new Task(state, null, FIRST_QUERY_LIMIT));
      } else if (!isSettled()) {
        conclude(EndingClassifier.classify(ending, state, settings.specification()), state);
      }
    }
    long work = state.steps - before + (long) queries * (WORK_PER_QUERY + state.constraints.size());
    frontier.charge(work);
    visited.allow(work);
  }

  /** Tries again to add a condition that the solver could not decide in time. */
  private boolean prove(ExecutionState state, Term condition, Duration patience) {
    Duration limit = deadline.left(patience);
    Deadline half = Deadline.after(limit.dividedBy(2));
    queries += (int) limit.toMillis();
    SolverAnswer answer = solver.solve(state.constraints, condition, state.model, limit);
    if (answer instanceof SolverAnswer.Sat sat) {
      state.constraints = state.constraints.and(condition);
      state.model = sat.model();
      return true;
    }
    if (answer instanceof SolverAnswer.Unknown && half.hasPassed()) {
      lastPlace = EndingClassifier.placeOf(state);
      frontier.add(new Task(state, condition, limit.plus(patience)));
    } else if (answer instanceof SolverAnswer.Unknown) {
      String explanation =
          EndingClassifier.placeOf(state) + "the solver cannot decide a condition here.";
      collector.add(new Doubt(Doubt.Reason.SOLVER, explanation));
    }
    return false;
  }

  private void scanForLeaks(ExecutionState state) {
    List<MemoryObject> lost = LeakScan.of(state);
    if (!settings.specification().checks(Property.VALID_MEMTRACK)) {
      return;
    }
    Set<String> sites = new HashSet<>();
    for (MemoryObject block : lost) {
      sites.add(state.call + " " + LeakScan.siteOf(block));
    }
    if (!leakSites.containsAll(sites) && confirm(state, FaultKind.MEMORY_LEAK)) {
      leakSites.addAll(sites);
    }
  }

  private void noteValidRun(ExecutionState state) {
    if (state.hasEntered) {
      hasValidRun = true;
    }
  }

  private void conclude(Halt.Ending ending, ExecutionState state) {
    if (!(ending instanceof Halt.Discarded)) {
      collector.countExecution();
      noteValidRun(state);
    }
    if (ending instanceof Halt.GaveUp gaveUp) {
      collector.add(EndingClassifier.doubt(gaveUp, state));
    } else if (ending instanceof Halt.Faulted faulted
        && !collector.has(state.call, EndingClassifier.describe(faulted.fault(), state))) {
      confirm(state, faulted.fault().kind());
    }
  }

  /** Replays a path on which a fault is suspected, and records what the replay shows. */
  private boolean confirm(ExecutionState state, FaultKind suspected) {
    // A replay that has begun may run past the end of the slice, so that its finding is not lost.
    Deadline grace = Deadline.after(deadline.left(Duration.ofDays(1)).plus(FIRST_QUERY_LIMIT));
    Input input =
        new InputBuilder(machine, ((SymbolicWorld) state.world).inputs(), state.model)
            .shortened(state.constraints, solver, grace)
            .input();
    long steps = 4 * state.steps + 10 * LeakScan.MIN_INTERVAL;
    if (input.hasRareEvent()) {
      // The first input of a fault is kept, and should hold no failure that the fault does not
      // need.
      Replayer.replay(program, settings, input.withoutRareEvents(), grace, steps)
          .counterexamples()
          .forEach(collector::add);
    }
    boolean confirmed = false;
    for (Counterexample found :
        Replayer.replay(program, settings, input, grace, steps).counterexamples()) {
      collector.add(found);
      confirmed |= found.violation().property() == suspected.property();
    }
    if (!confirmed) {
      String explanation = "a suspected " + suspected.id() + " did not occur when it was replayed.";
      collector.add(new Doubt(Doubt.Reason.SOLVER, EndingClassifier.placeOf(state) + explanation));
    }
    return confirmed;
  }

  private final class Forking implements Machine.Branching {
    @Override
    public boolean offer(ExecutionState state, Term condition) {
      SolverAnswer answer =
          solver.solve(state.constraints, condition, state.model, deadline.left(FIRST_QUERY_LIMIT));
      if (++queries >= QUERIES_PER_TURN || deadline.hasPassed()) {
        interpreter.pause();
      }
      if (answer instanceof SolverAnswer.Unsat) {
        return false;
      }
      hasSplit = true;
      state.forks++;
      ExecutionState other = state.fork();
      if (answer instanceof SolverAnswer.Sat sat) {
        other.constraints = other.constraints.and(condition);
        other.model = sat.model();
        frontier.add(new Task(other, null, FIRST_QUERY_LIMIT));
      } else {
        frontier.add(new Task(other, condition, FIRST_QUERY_LIMIT.multipliedBy(2)));
      }
      return true;
    }

    /** The replay waits for the end of the instruction, which may still take input. */
    @Override
    public boolean goesOnAfter(ExecutionState state, Fault fault) {
      if (!collector.has(state.call, EndingClassifier.describe(fault, state))) {
        overrun = fault.kind();
        interpreter.pause();
      }
      return true;
    }

    @Override
    public boolean excludes(ExecutionState state, Term condition) {
      queries++;
      return solver.solve(
              state.constraints, condition, state.model, deadline.left(FIRST_QUERY_LIMIT))
          instanceof SolverAnswer.Unsat;
    }

    @Override
    public void atLoopHead(ExecutionState state) {
      if (state.forks > state.frame.forksAtEntry || state.steps > STEPS_BEFORE_CYCLE) {
        afterSplitCall(state);
      }
    }

    @Override
    public void atEntryPoint(ExecutionState state) {
      enteredCalls.add(state.call);
    }

    @Override
    public void afterCall(ExecutionState state, Value roots) {
      if (state.memory.hasLiveBlocks()) {
        scanForLeaks(state);
      }
    }

    @Override
    public void betweenCalls(ExecutionState state) {
      afterSplitCall(state);
    }

    @Override
    public void afterSplitCall(ExecutionState state) {
      if (visited.covers(state)) {
        noteValidRun(state);
        throw new Halt(new Halt.Discarded());
      }
    }
  }
}
