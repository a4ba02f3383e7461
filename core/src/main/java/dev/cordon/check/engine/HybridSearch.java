package dev.cordon.check.engine;

import dev.cordon.frontend.Codebase;
import dev.cordon.fuzz.Campaign;
import dev.cordon.fuzz.CampaignPlan;
import dev.cordon.fuzz.WorkerThreads;
import dev.cordon.fuzz.coverage.Coverage;
import dev.cordon.input.CallLabels;
import dev.cordon.input.Input;
import dev.cordon.ir.Program;
import dev.cordon.machine.Durations;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.machine.outcome.SearchOutcome;
import dev.cordon.proof.Verifier;
import dev.cordon.property.Specification;
import dev.cordon.replay.Replayer;
import dev.cordon.search.ConcolicSearch;
import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashSet;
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
final class HybridSearch {
  private static final Duration LONGEST_FLIP = Duration.ofSeconds(2);

  private static final Duration FLIP_BESIDE_PROOF = Duration.ofMillis(400);
  private static final Duration LONGEST_OPENING = Duration.ofSeconds(4);
  private static final Duration OPENING_STEP = Duration.ofMillis(250);
  private static final Duration GLANCE = Duration.ofMillis(20);

  private static final long STEPS_TO_A_CALL = 500_000;

  /** Of the time for each entry point, a stagnant campaign leaves this part to its own proof. */
  private static final int PART_FOR_ISOLATED_PROOF = 8;

  /** While a proof is expected, the solver extends the corpus for only this part of the time. */
  private static final int PART_FOR_FLIPPING = 12;

  private final Program program;
  private final EngineContext context;
  private final Verifier paths;
  private final Instant deadline;
  private final Consumer<Counterexample> announcer;
  private final Campaign campaign;
  private final TimeSlices shares;
  private final CoreContention contention = new CoreContention();
  private final Stagnation stagnation;

  /** The faults of the symbolic search that the fuzzer has got to shorten. */
  private final Set<String> offered = new HashSet<>();

  private final Set<Input> replayed = new HashSet<>();
  private final Instant began = Instant.now();

  /** The faults for which the fuzzer has yet to find a client that is surely correct. */
  private final Set<String> doubtful = new HashSet<>();

  private Duration flipping = Duration.ZERO;

  HybridSearch(
      Program program,
      EngineContext context,
      Verifier paths,
      Consumer<Counterexample> announcer,
      Instant deadline) {
    this.program = program;
    this.context = context;
    this.paths = paths;
    this.deadline = deadline;
    this.announcer = announcer;
    shares = new TimeSlices((!program.calls().isEmpty() || isFuzzTarget()) && context.cores() == 1);
    stagnation = new Stagnation(context.patience());
    int workers = Math.max(1, context.cores() - 1);
    CampaignPlan plan =
        new CampaignPlan(
            context.hints(),
            context.seed(),
            workers,
            CampaignPlan.UNLIMITED_RUNS,
            deadline,
            context.entry()::isMisuse);
    campaign = new Campaign(program, context.settings(), plan, context.store(), announcer);
  }

  void search() {
    if (isDecided()) {
      return;
    }
    WorkerThreads threads = WorkerThreads.start(campaign);
    try (ConcolicSearch solver = new ConcolicSearch(program, context.settings())) {
      if (isFuzzTarget() && context.cores() == 1) {
        awaitOpening(threads);
      }
      while (goesOn(threads)) {
        exchangeFaults();
        takeTurns(threads, solver);
        showCallsPossible();
      }
    } finally {
      campaign.abandon();
      context.covered().ifPresent(lines -> campaign.coverage().forEachReached(lines::reach));
    }
    threads
        .failure()
        .ifPresent(cause -> context.listener().notice("the fuzzer failed early: " + cause));
  }

  /** Only the symbolic search can prove anything, so the doubts are its own. */
  SearchOutcome outcome() {
    SearchOutcome explored = paths.outcome();
    SearchOutcome fuzzed = campaign.outcome();
    Map<String, Counterexample> faults = new LinkedHashMap<>();
    Set<String> assumptions = new LinkedHashSet<>();
    for (SearchOutcome outcome : List.of(explored, fuzzed)) {
      for (Counterexample example : outcome.counterexamples()) {
        if (faults.isEmpty() || !endsAtFirstFault()) {
          faults.merge(example.identity(), example, this::better);
        }
      }
      assumptions.addAll(outcome.assumptions());
    }
    return new SearchOutcome(
        List.copyOf(faults.values()),
        endsAtFirstFault() && !faults.isEmpty() ? List.of() : explored.doubts(),
        List.copyOf(assumptions),
        explored.executions() + fuzzed.executions(),
        OptionalInt.empty(),
        explored.invariants(),
        explored.stated());
  }

  private void exchangeFaults() {
    for (Counterexample example : paths.outcome().counterexamples()) {
      if (program.calls().isEmpty()) {
        announcer.accept(example);
      } else if (example.isDoubtful()) {
        doubtful.add(example.identity());
      } else if (offered.add(example.identity())) {
        doubtful.remove(example.identity());
        campaign.offer(example.input());
      }
    }
    for (Counterexample example : campaign.outcome().counterexamples()) {
      paths.refute(example.call());
      doubtful.remove(example.identity());
    }
  }

  /** The symbolic search may be too busy with other calls to get to one that has been proved. */
  private void showCallsPossible() {
    for (long call : paths.callsNeverMade()) {
      campaign
          .inputsCalling(call)
          .filter(replayed::add)
          .findFirst()
          .map(input -> Replayer.callsMade(program, context.settings(), input, STEPS_TO_A_CALL))
          .ifPresent(paths::noteMade);
    }
  }

  private Counterexample better(Counterexample first, Counterexample second) {
    Comparator<Counterexample> order =
        Comparator.comparing(context.entry()::isMisuse).thenComparingLong(HybridSearch::callsOf);
    return order.compare(second, first) < 0 ? second : first;
  }

  private static long callsOf(Counterexample example) {
    return example.input().choices().stream()
        .filter(choice -> choice.label().equals(CallLabels.CALL))
        .count();
  }

  private boolean goesOn(WorkerThreads threads) {
    if (isDecided() || Thread.currentThread().isInterrupted()) {
      return false;
    }
    boolean isSpent = paths.isFinished() && (shares.isExhausted() || threads.await(Duration.ZERO));
    boolean isAnswered =
        !program.calls().isEmpty()
            && ((paths.hasAllAnswers() && doubtful.isEmpty())
                ? shares.hasSeenEnough()
                : !paths.isProving() && shares.isExhausted());
    return !isSpent
        && !isAnswered
        && Instant.now().isBefore(deadline)
        && !(stagnation.isReached(campaign.status().edges())
            && paths.hasTriedEachCallFor(
                Durations.part(context.patience(), PART_FOR_ISOLATED_PROOF)));
  }

  private boolean isDecided() {
    return CheckEngine.isSettled(paths)
        || context.listener().wantsEnd()
        || (endsAtFirstFault() && !outcome().counterexamples().isEmpty());
  }

  private boolean endsAtFirstFault() {
    return context.settings().specification().rules() == Specification.Rules.SV_COMP;
  }

  private void takeTurns(WorkerThreads threads, ConcolicSearch solver) {
    boolean isShared =
        context.cores() == 1 || (contention.isLikely() && shares.isDry() && paths.isProving());
    boolean favoursProof = shares.isDry() && paths.expectsProof();
    long start = System.nanoTime();
    if (isShared || paths.isFinished() || (!program.calls().isEmpty() && paths.hasAllAnswers())) {
      Duration turn =
          Durations.part(shares.forFuzzing(), favoursProof && context.cores() > 1 ? 4 : 1);
      awaitFuzzer(threads, Instant.now().plus(Watchdog.atMost(turn, deadline)));
    }
    shares.observe(campaign.progress());
    Runnable symbolicWork =
        () -> {
          if (!threads.await(Duration.ZERO) && !(paths.expectsProof() && hasFlippedEnough())) {
            Instant before = Instant.now();
            flip(solver, before.plus(Watchdog.atMost(shares.forFlipping(), deadline)));
            flipping = flipping.plus(Duration.between(before, Instant.now()));
          }
          if (!isDecided()) {
            Duration ofOthers = Duration.ofNanos(System.nanoTime() - start);
            Duration turn =
                paths.isProving() && (program.calls().isEmpty() || !isShared || shares.isDry())
                    ? shares.forProving(ofOthers)
                    : shares.forExploring();
            paths.explore(Watchdog.atMost(turn, deadline));
          }
        };
    if (isShared) {
      threads.whileResting(symbolicWork);
    } else {
      symbolicWork.run();
    }
  }

  /**
   * Leaves a fuzz target to the fuzzer while that keeps gaining. The symbolic engines would also
   * take the JVM's compiler away from it.
   */
  private void awaitOpening(WorkerThreads threads) {
    Instant end = began.plus(Durations.part(Watchdog.atMost(LONGEST_OPENING, deadline), 2));
    for (int before = -1; campaign.progress() > before && Instant.now().isBefore(end); ) {
      before = campaign.progress();
      awaitFuzzer(threads, Instant.now().plus(Watchdog.atMost(OPENING_STEP, end)));
    }
  }

  private boolean isFuzzTarget() {
    return program.entry().equals(Codebase.FUZZ_TARGET);
  }

  private boolean hasFlippedEnough() {
    Duration share = Durations.part(Duration.between(began, Instant.now()), PART_FOR_FLIPPING);
    return flipping.compareTo(share) > 0;
  }

  private void awaitFuzzer(WorkerThreads threads, Instant end) {
    boolean isOver = false;
    while (!isOver && Instant.now().isBefore(end) && !context.listener().wantsEnd()) {
      isOver = threads.await(Watchdog.atMost(GLANCE, end));
    }
  }

  /** Runs corpus inputs concolically, to solve for the edges that no run has taken. */
  private void flip(ConcolicSearch solver, Instant end) {
    while (Instant.now().isBefore(end) && !campaign.isOver()) {
      Coverage coverage = campaign.coverage();
      Optional<Input> seed = campaign.nextForSolver(coverage);
      if (seed.isEmpty()) {
        return;
      }
      Duration longest = paths.expectsProof() ? FLIP_BESIDE_PROOF : LONGEST_FLIP;
      Duration limit = Watchdog.atMost(longest, deadline);
      solver.flip(seed.get(), coverage::lacks, limit).forEach(campaign::offer);
    }
  }
}
