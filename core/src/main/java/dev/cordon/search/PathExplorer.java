package dev.cordon.search;

import dev.cordon.input.Input;
import dev.cordon.ir.CallCatalogue;
import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Program;
import dev.cordon.machine.Deadline;
import dev.cordon.machine.Durations;
import dev.cordon.machine.JavaHeapMonitor;
import dev.cordon.machine.interpreter.EndingClassifier;
import dev.cordon.machine.interpreter.Interpreter;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.machine.outcome.OutcomeCollector;
import dev.cordon.machine.outcome.SearchOutcome;
import dev.cordon.machine.schedule.HappensBeforeDetector;
import dev.cordon.machine.schedule.LocksetTable;
import dev.cordon.machine.schedule.ReducingScheduler;
import dev.cordon.machine.state.ExecutionState;
import dev.cordon.machine.state.Interleaving;
import dev.cordon.machine.state.LeakScan;
import dev.cordon.machine.state.Machine;
import dev.cordon.machine.state.StackFrame;
import dev.cordon.machine.state.ThreadState;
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
import dev.cordon.replay.ScheduleShrinker;
import dev.cordon.search.Frontier.Task;
import dev.cordon.solver.Solver;
import dev.cordon.solver.query.SolverAnswer;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.time.Duration;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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

  /** A round goes on for this much work after it has learnt a preemption point, at first. */
  private static final long FIRST_ROUND_WORK = 200_000;

  /** After a doubtful use, each call counts for so many more. */
  private static final int DETOUR_OF_DOUBT = 2;

  private final Program program;
  private final Settings settings;
  private final OutcomeCollector collector = new OutcomeCollector();
  private final Frontier frontier;
  private final Set<Long> directCalls;
  private final Set<String> leakSites = new HashSet<>();
  private final Set<Long> enteredCalls = ConcurrentHashMap.newKeySet();
  private final LocksetTable conflicts = new LocksetTable();
  private final ReducingScheduler scheduler =
      new ReducingScheduler(conflicts.points(), new Interleavings());
  private final HappensBeforeDetector detector;
  private final Solver solver;
  private final VisitedStates visited;
  private final Machine machine;
  private final Interpreter interpreter;

  private Deadline deadline = Deadline.after(Duration.ZERO);
  private int queries;

  /** Where each round begins: the last state that all paths share. */
  private @Nullable ExecutionState root;

  /** The points that were known when this round of the search began, and the work done since. */
  private int pointsOfRound;

  /** Beside threads the models may be coarse, until an alarm that they caused does not replay. */
  private boolean mayBeCoarse = true;

  private boolean isRoundCoarse;
  private long workOfRound;
  private long mostWorkOfRound = FIRST_ROUND_WORK;

  private boolean hasSplit;
  private volatile boolean hasEntered;
  private volatile boolean hasValidRun;

  /** An overrun or a race that the current turn has passed, and that has not been replayed yet. */
  private @Nullable FaultKind overrun;

  /** Whether some path has ended without a fault, or runs for ever. */
  private volatile boolean hasSurvivor;

  private final Map<Function, BitSet> returning = new HashMap<>();

  private volatile boolean finished;
  private volatile String lastPlace = "";

  public PathExplorer(Program program, Settings settings) {
    this.program = program;
    this.settings = settings;
    directCalls = program.calls().direct();
    frontier = new Frontier(program.calls().isEmpty() ? null : this::detourOf);
    Terms terms = new Terms();
    solver = Solver.create(terms);
    visited = new VisitedStates(terms, conflicts);
    machine =
        new Machine(
            program, settings, terms, new Forking(), MemoryObserver.NONE, collector::assume);
    detector = new HappensBeforeDetector(machine, conflicts);
    machine.observeThreads(detector);
    interpreter = new Interpreter(machine, scheduler);
    frontier.add(new Task(machine.start(new SymbolicWorld()), null, FIRST_QUERY_LIMIT));
  }

  /** Each call counts, and one that is not on the way to a wanted one counts more. */
  private int detourOf(ExecutionState state) {
    return state.detour
        + (state.call == CallCatalogue.NO_CALL || directCalls.contains(state.call) ? 1 : 4);
  }

  /** Comes before the first fork or thread, while the state is the only one. */
  private void takeRoot(ExecutionState state) {
    if (root == null) {
      state.memory.settle(machine.terms());
      visited.clear();
      root = state.fork();
    }
  }

  /** A round that has learnt a preemption point has missed orders, and is followed by another. */
  private void beginRound() {
    frontier.clear();
    visited.clear();
    pointsOfRound = conflicts.refinements();
    isRoundCoarse = false;
    workOfRound = 0;
    frontier.add(new Task(Objects.requireNonNull(root).fork(), null, FIRST_QUERY_LIMIT));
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
        if (conflicts.refinements() > pointsOfRound
            && (frontier.size() == 0 || workOfRound > mostWorkOfRound)) {
          mostWorkOfRound += frontier.size() == 0 ? 0 : mostWorkOfRound / 2;
          beginRound();
        } else if (isRoundCoarse && !mayBeCoarse) {
          beginRound();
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

  /** Whether every path has ended at a fault. */
  public boolean alwaysFails() {
    return finished && !hasSurvivor && collector.hasCounterexample() && !isSettled();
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
        scheduler.ended(state);
        if (state.interleaving != null && ending instanceof Halt.Faulted(Fault.BadAccess access)) {
          detector.failed(access.object());
        }
        conclude(EndingClassifier.classify(ending, state, settings.specification()), state);
      }
    }
    long work = state.steps - before + (long) queries * (WORK_PER_QUERY + state.constraints.size());
    frontier.charge(work);
    workOfRound += work;
    visited.allow(work);
  }

  /** Tries again to add a condition that the solver could not decide in time. */
  private boolean prove(ExecutionState state, Term condition, Duration patience) {
    Duration limit = deadline.left(patience);
    Deadline half = Deadline.after(Durations.part(limit, 2));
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
      sites.add(state.call + " " + isDoubtful(state) + " " + LeakScan.siteOf(block));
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
    if (ending instanceof Halt.Exited || ending instanceof Halt.GaveUp) {
      hasSurvivor = true;
    }
    if (ending instanceof Halt.GaveUp gaveUp) {
      collector.add(EndingClassifier.doubt(gaveUp, state));
    } else if (ending instanceof Halt.Faulted faulted && isWanted(faulted.fault(), state)) {
      confirm(state, faulted.fault().kind());
    }
  }

  private boolean isWanted(Fault fault, ExecutionState state) {
    return collector.wants(state.call, EndingClassifier.describe(fault, state), isDoubtful(state));
  }

  private static boolean isDoubtful(ExecutionState state) {
    return state.call != CallCatalogue.NO_CALL
        && ((SymbolicWorld) state.world).hasDoubtfulUse(state.model);
  }

  /** Replays a path on which a fault is suspected, and records what the replay shows. */
  private boolean confirm(ExecutionState state, FaultKind suspected) {
    // A replay that has begun may run past the end of the slice, so that its finding is not lost.
    Deadline grace = Deadline.after(deadline.left(Duration.ofDays(1)).plus(FIRST_QUERY_LIMIT));
    Input input =
        state.scheduled(
            new InputBuilder(machine, ((SymbolicWorld) state.world).inputs(), state.model)
                .shortened(state.constraints, solver, grace)
                .input());
    long steps = 4 * state.steps + 10 * LeakScan.MIN_INTERVAL;
    if (input.hasRareEvent()) {
      // The first input of a fault is kept, and should hold no failure that the fault does not
      // need.
      Replayer.replay(program, settings, input.withoutRareEvents(), grace, steps)
          .counterexamples()
          .forEach(found -> keep(found, grace, steps));
    }
    boolean confirmed = false;
    for (Counterexample found :
        Replayer.replay(program, settings, input, grace, steps).counterexamples()) {
      keep(found, grace, steps);
      confirmed |= found.violation().property() == suspected.property();
    }
    if (!confirmed && isRoundCoarse) {
      mayBeCoarse = false;
      detector.forgetRaces();
    } else if (!confirmed) {
      String explanation = "a suspected " + suspected.id() + " did not occur when it was replayed.";
      collector.add(new Doubt(Doubt.Reason.SOLVER, EndingClassifier.placeOf(state) + explanation));
    }
    return confirmed;
  }

  private void keep(Counterexample found, Deadline grace, long steps) {
    if (collector.wants(found.call(), found.violation(), found.isDoubtful())) {
      collector.add(new ScheduleShrinker(program, settings, grace, steps).shrink(found));
    }
  }

  private boolean isInEndlessLoop(StackFrame frame) {
    return !returning
        .computeIfAbsent(frame.function, function -> Dataflow.returning(function.body()))
        .get(frame.block);
  }

  /** Ends a path that another stands for. */
  private Halt covered(ExecutionState state) {
    if (!hasSurvivor && (state.call != CallCatalogue.NO_CALL || isInEndlessLoop(state.frame))) {
      hasSurvivor = true;
    }
    noteValidRun(state);
    if (state.interleaving != null && !state.isAtomic()) {
      state.interleaving.site = null;
    }
    return new Halt(new Halt.Discarded());
  }

  private final class Interleavings implements ReducingScheduler.Expansion {
    @Override
    public void reach(ExecutionState state, List<Integer> enabled) {
      boolean mayRepeat =
          enabled.size() > 1
              || state.thread(enabled.getFirst()).status() != ThreadState.Status.READY;
      if (mayRepeat && visited.coversExpansion(state)) {
        throw covered(state);
      }
    }

    @Override
    public void add(ExecutionState alternative) {
      hasSplit = true;
      frontier.add(new Task(alternative, null, FIRST_QUERY_LIMIT));
    }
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
      takeRoot(state);
      hasSplit = true;
      state.forks++;
      ExecutionState other = state.fork();
      if (answer instanceof SolverAnswer.Sat sat) {
        other.constraints = other.constraints.and(condition);
        other.model = sat.model();
        frontier.add(new Task(other, null, FIRST_QUERY_LIMIT));
      } else {
        frontier.add(new Task(other, condition, Durations.times(FIRST_QUERY_LIMIT, 2)));
      }
      return true;
    }

    /** The replay waits for the end of the instruction, which may still take input. */
    @Override
    public boolean goesOnAfter(ExecutionState state, Fault fault) {
      if (isWanted(fault, state)) {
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
      Interleaving turns = state.interleaving;
      if (turns != null
          && ReducingScheduler.isOverdue(turns)
          && ReducingScheduler.hasRival(state)) {
        state.setStatus(state.running(), ThreadState.Status.PAUSED);
      } else if (turns != null
          || state.forks > state.frame.forksAtEntry
          || state.steps > STEPS_BEFORE_CYCLE) {
        afterSplitCall(state);
      }
    }

    @Override
    public boolean isCoarse(ExecutionState state) {
      boolean isCoarse = mayBeCoarse && state.interleaving != null;
      isRoundCoarse |= isCoarse;
      return isCoarse;
    }

    @Override
    public void spawning(ExecutionState state) {
      takeRoot(state);
    }

    @Override
    public void atEntryPoint(ExecutionState state) {
      enteredCalls.add(state.call);
      if (state.call != CallCatalogue.NO_CALL && !directCalls.contains(state.call)) {
        // The frontier ranks the path anew, now that its call is known.
        interpreter.pause();
      }
    }

    @Override
    public void afterCall(ExecutionState state, Value roots) {
      state.detour = detourOf(state) + (isDoubtful(state) ? DETOUR_OF_DOUBT : 0);
      if (state.memory.hasLiveBlocks()) {
        scanForLeaks(state);
      }
    }

    @Override
    public void betweenCalls(ExecutionState state) {
      afterSplitCall(state);
    }

    /** The earlier state may lie on this very path, and then other threads have yet to run. */
    @Override
    public void afterSplitCall(ExecutionState state) {
      if (visited.covers(state)) {
        if (!ReducingScheduler.hasRival(state)) {
          throw covered(state);
        }
        state.setStatus(state.running(), ThreadState.Status.PAUSED);
      }
    }
  }
}
