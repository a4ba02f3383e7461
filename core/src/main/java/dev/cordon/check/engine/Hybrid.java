package dev.cordon.check.engine;

import dev.cordon.fuzz.Campaign;
import dev.cordon.fuzz.Crew;
import dev.cordon.fuzz.Plan;
import dev.cordon.fuzz.corpus.Archive;
import dev.cordon.fuzz.coverage.Coverage;
import dev.cordon.input.Input;
import dev.cordon.ir.Program;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.machine.outcome.Outcome;
import dev.cordon.proof.Verifier;
import dev.cordon.property.Specification;
import dev.cordon.search.Concolic;
import java.time.Duration;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;

/**
 * Goes on with a symbolic search beside a fuzzer, whose inputs the solver extends. The solver's
 * work has this thread, and the fuzzer the other cores; on one core they take turns.
 */
final class Hybrid {
  private static final Duration LONGEST_FLIP = Duration.ofSeconds(2);

  private final Program program;
  private final Assignment assignment;
  private final Verifier paths;
  private final Instant deadline;
  private final Consumer<Counterexample> announcer;
  private final Campaign campaign;
  private final TimeShares shares = new TimeShares();

  Hybrid(Program program, Assignment assignment, Verifier paths, Instant deadline) {
    this.program = program;
    this.assignment = assignment;
    this.paths = paths;
    this.deadline = deadline;
    announcer = assignment.announcer();
    int workers = Math.max(1, assignment.cores() - 1);
    Plan plan =
        new Plan(assignment.hints(), assignment.seed(), workers, Plan.UNLIMITED_RUNS, deadline);
    campaign = new Campaign(program, assignment.settings(), plan, Archive.NONE, announcer);
  }

  void search() {
    if (isDecided()) {
      return;
    }
    Crew crew = Crew.start(campaign);
    try (Concolic solver = new Concolic(program, assignment.settings())) {
      while (goesOn(crew)) {
        paths.outcome().counterexamples().forEach(announcer);
        takeTurns(crew, solver);
      }
    } finally {
      campaign.stop();
      assignment.covered().ifPresent(lines -> campaign.coverage().forEachReached(lines::reach));
    }
    crew.failure()
        .ifPresent(cause -> assignment.observer().notice("the fuzzer failed early: " + cause));
  }

  /** Only the symbolic search can prove anything, so the doubts are its own. */
  Outcome outcome() {
    Outcome explored = paths.outcome();
    Outcome fuzzed = campaign.outcome();
    Map<String, Counterexample> faults = new LinkedHashMap<>();
    Set<String> assumptions = new LinkedHashSet<>();
    for (Outcome outcome : List.of(explored, fuzzed)) {
      for (Counterexample example : outcome.counterexamples()) {
        if (faults.isEmpty() || !endsAtFirstFault()) {
          faults.putIfAbsent(example.violation().identity(), example);
        }
      }
      assumptions.addAll(outcome.assumptions());
    }
    return new Outcome(
        List.copyOf(faults.values()),
        endsAtFirstFault() && !faults.isEmpty() ? List.of() : explored.doubts(),
        List.copyOf(assumptions),
        explored.executions() + fuzzed.executions(),
        OptionalInt.empty(),
        explored.invariants());
  }

  private boolean goesOn(Crew crew) {
    if (isDecided() || Thread.currentThread().isInterrupted()) {
      return false;
    }
    boolean isSpent = paths.isFinished() && (shares.isExhausted() || crew.await(Duration.ZERO));
    return !isSpent && Instant.now().isBefore(deadline);
  }

  private boolean isDecided() {
    return Search.isSettled(paths)
        || (endsAtFirstFault() && !outcome().counterexamples().isEmpty());
  }

  private boolean endsAtFirstFault() {
    return assignment.settings().specification().rules() == Specification.Rules.SV_COMP;
  }

  private void takeTurns(Crew crew, Concolic solver) {
    boolean isShared = assignment.cores() == 1;
    long start = System.nanoTime();
    if (isShared || paths.isFinished()) {
      crew.await(Watchdog.atMost(shares.forFuzzing(), deadline));
    }
    shares.observe(campaign.status().edges());
    Runnable symbolicWork =
        () -> {
          if (!crew.await(Duration.ZERO)) {
            flip(solver, Instant.now().plus(Watchdog.atMost(shares.forFlipping(), deadline)));
          }
          if (!isDecided()) {
            Duration ofOthers = Duration.ofNanos(System.nanoTime() - start);
            Duration turn = paths.isProving() ? shares.forProving(ofOthers) : shares.forExploring();
            paths.explore(Watchdog.atMost(turn, deadline));
          }
        };
    if (isShared) {
      crew.whileResting(symbolicWork);
    } else {
      symbolicWork.run();
    }
  }

  /** Has the solver lead inputs of the corpus down the ways that no run has taken. */
  private void flip(Concolic solver, Instant end) {
    while (Instant.now().isBefore(end) && !campaign.isOver()) {
      Coverage coverage = campaign.coverage();
      Optional<Input> seed = campaign.nextForSolver(coverage);
      if (seed.isEmpty()) {
        return;
      }
      Duration limit = Watchdog.atMost(LONGEST_FLIP, deadline);
      solver.flip(seed.get(), coverage::lacks, limit).forEach(campaign::offer);
    }
  }
}
