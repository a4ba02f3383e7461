package dev.cordon.replay;

import dev.cordon.input.Choice;
import dev.cordon.input.Input;
import dev.cordon.input.Schedule;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Program;
import dev.cordon.machine.Deadline;
import dev.cordon.machine.JavaHeapMonitor;
import dev.cordon.machine.interpreter.EndingClassifier;
import dev.cordon.machine.interpreter.Interpreter;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.machine.outcome.OutcomeCollector;
import dev.cordon.machine.outcome.SearchOutcome;
import dev.cordon.machine.schedule.HappensBeforeDetector;
import dev.cordon.machine.schedule.ReplayScheduler;
import dev.cordon.machine.schedule.ScheduleWording;
import dev.cordon.machine.state.ExecutionState;
import dev.cordon.machine.state.LeakScan;
import dev.cordon.machine.state.Machine;
import dev.cordon.machine.state.World;
import dev.cordon.machine.world.ConcreteWorld;
import dev.cordon.machine.world.StandardStreams;
import dev.cordon.memory.MemoryObserver;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.rules.Fault;
import dev.cordon.memory.rules.Halt;
import dev.cordon.memory.rules.Reachability;
import dev.cordon.property.Doubt;
import dev.cordon.property.Property;
import dev.cordon.property.Settings;
import dev.cordon.property.Specification;
import dev.cordon.property.Violation;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.time.Duration;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/** Runs a program once, on concrete input. Only what it sees is ever reported. */
public final class Replayer {
  /**
   * Threads may run for ever. After its schedule and a fault, a replay gives them so many steps.
   */
  private static final long STEPS_AFTER_SCHEDULE = 100_000;

  private static final int MOST_ARRIVALS_SHOWN = 4;

  private final Specification specification;
  private final ReplayScheduler scheduler;
  private final OutcomeCollector collector = new OutcomeCollector();
  private final Machine machine;
  private final Interpreter interpreter;

  /** Where the blocks were allocated that have been reported as lost. */
  private final Set<String> leakSites = new HashSet<>();

  private final Set<Long> enteredCalls = new HashSet<>();

  private long stepsAfterSchedule;
  private long mostStepsAfterSchedule = Long.MAX_VALUE;

  private Replayer(Program program, Settings settings, Schedule schedule) {
    scheduler = new ReplayScheduler(schedule);
    specification = settings.specification();
    machine =
        new Machine(
            program,
            settings,
            new Terms(),
            new Unbranched(),
            MemoryObserver.NONE,
            collector::assume);
    machine.observeThreads(new HappensBeforeDetector(machine, null));
    interpreter = new Interpreter(machine, scheduler);
  }

  /** Runs a saved input; its output goes nowhere. */
  public static SearchOutcome replay(
      Program program, Settings settings, Input input, Duration limit) {
    return replay(program, settings, input, Deadline.after(limit), Long.MAX_VALUE);
  }

  /**
   * Runs a saved input for at most so many steps, so that the result does not depend on the speed
   * of the host.
   */
  public static SearchOutcome probe(Program program, Settings settings, Input input, long steps) {
    return replay(program, settings, input, Deadline.after(ChronoUnit.YEARS.getDuration()), steps);
  }

  /** Runs a saved input, but no further than so many steps. */
  public static SearchOutcome replay(
      Program program, Settings settings, Input input, Deadline deadline, long steps) {
    return new Replayer(program, settings, Schedule.of(input))
        .run(new ConcreteWorld(input, null), deadline, steps);
  }

  /** The calls of a library that a saved input makes within so many steps. */
  public static Set<Long> callsMade(Program program, Settings settings, Input input, long steps) {
    Replayer replayer = new Replayer(program, settings, Schedule.of(input));
    replayer.run(
        new ConcreteWorld(input, null), Deadline.after(ChronoUnit.YEARS.getDuration()), steps);
    return replayer.enteredCalls;
  }

  /** A run, with the input and the schedule that it really took. */
  public record Trace(SearchOutcome outcome, Input taken) {}

  /** When a run is stopped, whether it has shown a fault or not. */
  public record Budget(Deadline deadline, long steps, long stepsAfterSchedule) {}

  /** Like a replay, and tells the observer of each instruction and of the thread that runs it. */
  public static Trace trace(
      Program program,
      Settings settings,
      Input input,
      Budget budget,
      ObjIntConsumer<Instruction> observer) {
    Replayer replayer = new Replayer(program, settings, Schedule.of(input));
    replayer.mostStepsAfterSchedule = budget.stepsAfterSchedule();
    replayer.interpreter.watch(
        (function, instruction) -> {
          if (!function.isLibrary()) {
            observer.accept(instruction, replayer.machine.state().running());
          }
        });
    ConcreteWorld world = new ConcreteWorld(input, null);
    ExecutionState state = replayer.machine.start(world);
    return new Trace(
        replayer.run(state, budget.deadline(), budget.steps()), state.scheduled(world.asUsed()));
  }

  /** Runs on the real streams, from their start, and for at most so many steps. */
  public static SearchOutcome run(
      Program program,
      Settings settings,
      Input commandLine,
      StandardStreams terminal,
      Deadline deadline,
      long steps) {
    terminal.rewind();
    return new Replayer(program, settings, new Schedule(List.of()))
        .run(new ConcreteWorld(commandLine, terminal), deadline, steps);
  }

  private SearchOutcome run(World world, Deadline deadline, long steps) {
    return run(machine.start(world), deadline, steps);
  }

  private SearchOutcome run(ExecutionState state, Deadline deadline, long steps) {
    Halt.Ending ending = null;
    while (ending == null) {
      ExecutionState checkpoint = state.fork();
      ending = advance(state, Math.min(steps, state.nextLeakScan), deadline);
      if (!LeakScan.of(state).isEmpty() && specification.checks(Property.VALID_MEMTRACK)) {
        reportLeaks(checkpoint, state.steps + 1);
        if (collector.hasCounterexample() && specification.rules() == Specification.Rules.SV_COMP) {
          ending = new Halt.Discarded();
        }
      }
      if (ending == null && hasShownEnough(state, state.steps - checkpoint.steps)) {
        ending = new Halt.Discarded();
      } else if (ending == null && (state.steps >= steps || deadline.hasPassed())) {
        ending =
            new Halt.GaveUp(Doubt.Reason.TIMEOUT, "the run had not ended when the time was up.");
      } else if (ending == null && JavaHeapMonitor.isExhausted()) {
        ending = new Halt.GaveUp(Doubt.Reason.MEMORY, "all that the program allocates");
      }
    }
    record(EndingClassifier.classify(ending, state, specification), state);
    return collector.outcome(null);
  }

  private boolean hasShownEnough(ExecutionState state, long furtherSteps) {
    if (state.interleaving != null
        && !state.world.printsOutput()
        && scheduler.isOver(state.interleaving)) {
      stepsAfterSchedule += furtherSteps;
    }
    return stepsAfterSchedule > mostStepsAfterSchedule
        || (stepsAfterSchedule > STEPS_AFTER_SCHEDULE && collector.hasCounterexample());
  }

  private Halt.@Nullable Ending advance(ExecutionState state, long steps, Deadline deadline) {
    Halt.Ending ending = null;
    while (ending == null && state.steps < steps && !deadline.hasPassed()) {
      ending = interpreter.run(state, Math.min(steps, state.steps + LeakScan.MIN_INTERVAL));
    }
    return ending;
  }

  private void record(Halt.Ending ending, ExecutionState state) {
    collector.countExecution();
    if (ending instanceof Halt.Faulted faulted) {
      report(faulted.fault(), state);
    } else if (ending instanceof Halt.Exited exited) {
      collector.exited(exited.status() & 0xff);
    } else if (ending instanceof Halt.GaveUp gaveUp) {
      collector.add(EndingClassifier.doubt(gaveUp, state));
    }
  }

  /** Finds each step before {@code end} that loses a block from a new site, by bisection. */
  private void reportLeaks(ExecutionState checkpoint, long end) {
    ExecutionState before = checkpoint;
    while (hasNewLeak(at(before, end))) {
      long high = end;
      while (high - before.steps > 1) {
        long middle = before.steps + (high - before.steps) / 2;
        ExecutionState probe = at(before, middle);
        if (hasNewLeak(probe)) {
          high = middle;
        } else {
          before = probe;
        }
      }
      Reachability reachability = LeakScan.reachability(at(before, high));
      List<MemoryObject> lost = reachability.lostBlocks();
      boolean firstOnly = specification.rules() == Specification.Rules.SV_COMP;
      for (Fault.Leak leak : reachability.leaks()) {
        report(leak, before);
        if (firstOnly) {
          return;
        }
      }
      lost.forEach(block -> leakSites.add(LeakScan.siteOf(block)));
    }
  }

  private ExecutionState at(ExecutionState earlier, long steps) {
    ExecutionState probe = earlier.fork();
    interpreter.run(probe, steps);
    return probe;
  }

  private boolean hasNewLeak(ExecutionState state) {
    for (MemoryObject block : LeakScan.reachability(state).lostBlocks()) {
      if (!leakSites.contains(LeakScan.siteOf(block))) {
        return true;
      }
    }
    return false;
  }

  /** A concrete run has no other ways to go. */
  private final class Unbranched implements Machine.Branching {
    @Override
    public boolean offer(ExecutionState state, Term condition) {
      return false;
    }

    @Override
    public void atEntryPoint(ExecutionState state) {
      enteredCalls.add(state.call);
    }

    @Override
    public boolean goesOnAfter(ExecutionState state, Fault overrun) {
      if (!collector.has(state.call, EndingClassifier.describe(overrun, state))) {
        report(overrun, state);
      }
      return true;
    }
  }

  private void report(Fault fault, ExecutionState state) {
    ConcreteWorld world = (ConcreteWorld) state.world;
    Violation violation =
        ScheduleWording.describe(EndingClassifier.describe(fault, state), state)
            .withChoicesAt(world.choicePlaces());
    Input input = world.asUsed();
    collector.add(
        new Counterexample(withInterrupts(violation, input.choices()), state.scheduled(input)));
  }

  /** Adds the last places where a handler came in to the history of a fault. */
  private static Violation withInterrupts(Violation violation, List<Choice> choices) {
    List<Violation.Event> arrivals = new ArrayList<>();
    for (int i = 0; i < choices.size(); i++) {
      Choice choice = choices.get(i);
      Optional<Violation.Place> place = violation.choicePlaces().get(i);
      if (choice.format() == Choice.Format.INTERRUPT && choice.value() != 0 && place.isPresent()) {
        arrivals.add(new Violation.Event(choice.label() + " comes in", place.get()));
      }
    }
    if (arrivals.isEmpty()) {
      return violation;
    }
    List<Violation.Event> history = new ArrayList<>(violation.history());
    int first = Math.max(0, arrivals.size() - MOST_ARRIVALS_SHOWN);
    if (first > 0) {
      Violation.Event shown = arrivals.get(first);
      arrivals.set(
          first,
          new Violation.Event(
              "after " + first + " earlier interrupts, " + shown.what(), shown.place()));
    }
    history.addAll(arrivals.subList(first, arrivals.size()));
    return violation.withHistory(history);
  }
}
