package dev.cordon.search;

import dev.cordon.input.Input;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Program;
import dev.cordon.machine.Deadline;
import dev.cordon.machine.HeapGauge;
import dev.cordon.machine.interpreter.Interpreter;
import dev.cordon.machine.interpreter.Judge;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.machine.outcome.Ledger;
import dev.cordon.machine.outcome.Outcome;
import dev.cordon.machine.state.Machine;
import dev.cordon.machine.state.State;
import dev.cordon.machine.state.Sweep;
import dev.cordon.machine.world.OpenWorld;
import dev.cordon.machine.world.Witness;
import dev.cordon.memory.MemoryObserver;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.rules.Halt;
import dev.cordon.property.Doubt;
import dev.cordon.property.FaultKind;
import dev.cordon.property.Property;
import dev.cordon.property.Settings;
import dev.cordon.property.Specification;
import dev.cordon.replay.Replayer;
import dev.cordon.search.Frontier.Task;
import dev.cordon.solver.Solver;
import dev.cordon.solver.query.Answer;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/** Searches all paths of a program. It can be paused between slices of time and resumed. */
public final class Explorer implements AutoCloseable {
  /** A path gives way after so many steps or queries, so that none starves the others. */
  private static final int STEPS_PER_TURN = 20_000;

  private static final int QUERIES_PER_TURN = 48;

  /** A path that has not split is only suspected of going in circles after so many steps. */
  private static final int STEPS_BEFORE_CYCLE = 2_000_000;

  /** What a query counts for beside a step, when the work is shared out. */
  private static final int WORK_PER_QUERY = 1_000;

  /** The first limit on a query. One that needs more waits, and then gets more. */
  private static final Duration PATIENCE = Duration.ofSeconds(2);

  private final Program program;
  private final Settings settings;
  private final Ledger ledger = new Ledger();
  private final Frontier frontier = new Frontier();
  private final Set<String> leakSites = new HashSet<>();
  private final Solver solver;
  private final Visited visited;
  private final Machine machine;
  private final Interpreter interpreter;

  private Deadline deadline = Deadline.after(Duration.ZERO);
  private int queries;
  private boolean hasSplit;
  private volatile boolean finished;
  private volatile String lastPlace = "";

  public Explorer(Program program, Settings settings) {
    this.program = program;
    this.settings = settings;
    Terms terms = new Terms();
    solver = Solver.create(terms);
    visited = new Visited(terms);
    machine =
        new Machine(program, settings, terms, new Forking(), MemoryObserver.NONE, ledger::assume);
    interpreter = new Interpreter(machine);
    frontier.add(new Task(machine.start(new OpenWorld()), null, PATIENCE));
  }

  /** Searches until the time is used, every path has ended, or a finding settles the verdict. */
  public void explore(Duration slice) {
    deadline = Deadline.after(slice);
    try {
      while (!finished && !deadline.hasPassed()) {
        takeTurn(frontier.next());
        if (HeapGauge.isExhausted()) {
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

  /** Shows the onlooker each instruction that a path of the search is about to execute. */
  public void watch(BiConsumer<Function, Instruction> onlooker) {
    interpreter.watch(onlooker);
  }

  /** How many paths wait. */
  public int openPaths() {
    return frontier.size();
  }

  /** Whether input has decided anything yet. */
  public boolean hasSplit() {
    return hasSplit;
  }

  public boolean isFinished() {
    return finished;
  }

  /** What is known now. Any thread may ask, also after {@link #close}. */
  public Outcome outcome() {
    if (finished) {
      return ledger.outcome(null);
    }
    String explanation =
        "not every path had ended when the time was up; a loop or recursion here may depend on"
            + " input. A larger --timeout, or bounds on that input, may help.";
    return ledger.outcome(new Doubt(Doubt.Reason.TIMEOUT, lastPlace + explanation));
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
        && ledger.hasCounterexample();
  }

  private void shedLoad() {
    machine.enter(null);
    visited.clear();
    frontier.halve();
    ledger.add(
        new Doubt(Doubt.Reason.MEMORY, lastPlace + "paths were dropped for lack of memory."));
  }

  private void takeTurn(Task task) {
    State state = task.state();
    queries = 0;
    long before = state.steps;
    if (task.unproven() == null || prove(state, task.unproven(), task.patience())) {
      Halt.Ending ending = interpreter.run(state, state.steps + STEPS_PER_TURN);
      if (ending != null ? state.memory.hasLiveBlocks() : state.steps >= state.nextSweep) {
        sweep(state);
      }
      if (ending == null) {
        lastPlace = Judge.placeOf(state);
        frontier.add(new Task(state, null, PATIENCE));
      } else if (!isSettled()) {
        conclude(Judge.settle(ending, state, settings.specification()), state);
      }
    }
    long work = state.steps - before + (long) queries * (WORK_PER_QUERY + state.constraints.size());
    frontier.charge(work);
    visited.allow(work);
  }

  /** Tries again to add a condition that the solver could not decide in time. */
  private boolean prove(State state, Term condition, Duration patience) {
    Duration limit = deadline.left(patience);
    Deadline half = Deadline.after(limit.dividedBy(2));
    queries += (int) limit.toMillis();
    Answer answer = solver.solve(state.constraints, condition, state.model, limit);
    if (answer instanceof Answer.Sat sat) {
      state.constraints = state.constraints.and(condition);
      state.model = sat.model();
      return true;
    }
    if (answer instanceof Answer.Unknown && half.hasPassed()) {
      lastPlace = Judge.placeOf(state);
      frontier.add(new Task(state, condition, limit.plus(patience)));
    } else if (answer instanceof Answer.Unknown) {
      String explanation = Judge.placeOf(state) + "the solver cannot decide a condition here.";
      ledger.add(new Doubt(Doubt.Reason.SOLVER, explanation));
    }
    return false;
  }

  private void sweep(State state) {
    List<MemoryObject> lost = Sweep.of(state);
    if (!settings.specification().checks(Property.VALID_MEMTRACK)) {
      return;
    }
    Set<String> sites = new HashSet<>();
    for (MemoryObject block : lost) {
      sites.add(Sweep.siteOf(block));
    }
    if (!leakSites.containsAll(sites) && confirm(state, FaultKind.MEMORY_LEAK)) {
      leakSites.addAll(sites);
    }
  }

  private void conclude(Halt.Ending ending, State state) {
    if (!(ending instanceof Halt.Discarded)) {
      ledger.countExecution();
    }
    if (ending instanceof Halt.GaveUp gaveUp) {
      ledger.add(Judge.doubt(gaveUp, state));
    } else if (ending instanceof Halt.Faulted faulted
        && !ledger.has(Judge.describe(faulted.fault(), state))) {
      confirm(state, faulted.fault().kind());
    }
  }

  /** Replays a path on which a fault is suspected, and records what the replay shows. */
  private boolean confirm(State state, FaultKind suspected) {
    // A replay that has begun may finish, lest the end of a slice lose its finding.
    Deadline grace = Deadline.after(deadline.left(Duration.ofDays(1)).plus(PATIENCE));
    Input input =
        new Witness(machine, ((OpenWorld) state.world).draws(), state.model)
            .shortened(state.constraints, solver, grace)
            .input();
    long steps = 4 * state.steps + 10 * Sweep.MIN_INTERVAL;
    boolean confirmed = false;
    for (Counterexample found :
        Replayer.replay(program, settings, input, grace, steps).counterexamples()) {
      ledger.add(found);
      confirmed |= found.violation().property() == suspected.property();
    }
    if (!confirmed) {
      String explanation = "a suspected " + suspected.id() + " did not occur when it was replayed.";
      ledger.add(new Doubt(Doubt.Reason.SOLVER, Judge.placeOf(state) + explanation));
    }
    return confirmed;
  }

  private final class Forking implements Machine.Branching {
    @Override
    public boolean offer(State state, Term condition) {
      Answer answer =
          solver.solve(state.constraints, condition, state.model, deadline.left(PATIENCE));
      if (++queries >= QUERIES_PER_TURN || deadline.hasPassed()) {
        interpreter.pause();
      }
      if (answer instanceof Answer.Unsat) {
        return false;
      }
      hasSplit = true;
      state.forks++;
      State other = state.fork();
      if (answer instanceof Answer.Sat sat) {
        other.constraints = other.constraints.and(condition);
        other.model = sat.model();
        frontier.add(new Task(other, null, PATIENCE));
      } else {
        frontier.add(new Task(other, condition, PATIENCE.multipliedBy(2)));
      }
      return true;
    }

    @Override
    public boolean excludes(State state, Term condition) {
      queries++;
      return solver.solve(state.constraints, condition, state.model, deadline.left(PATIENCE))
          instanceof Answer.Unsat;
    }

    @Override
    public void atLoopHead(State state) {
      if (state.forks > state.frame.forksAtEntry || state.steps > STEPS_BEFORE_CYCLE) {
        afterSplitCall(state);
      }
    }

    @Override
    public void afterSplitCall(State state) {
      if (visited.covers(state)) {
        throw new Halt(new Halt.Discarded());
      }
    }
  }
}
