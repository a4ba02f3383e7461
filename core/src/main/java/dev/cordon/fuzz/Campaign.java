package dev.cordon.fuzz;

import dev.cordon.fuzz.corpus.Corpus;
import dev.cordon.fuzz.corpus.CorpusEntry;
import dev.cordon.fuzz.corpus.CorpusStore;
import dev.cordon.fuzz.corpus.SeedQueue;
import dev.cordon.fuzz.coverage.Coverage;
import dev.cordon.fuzz.coverage.ReferencedFunctions;
import dev.cordon.fuzz.sample.Sample;
import dev.cordon.input.Input;
import dev.cordon.ir.CallCatalogue;
import dev.cordon.ir.Function;
import dev.cordon.ir.Program;
import dev.cordon.jit.Edge;
import dev.cordon.jit.RunLimits;
import dev.cordon.jit.compiler.CompiledProgram;
import dev.cordon.machine.Deadline;
import dev.cordon.machine.Durations;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.machine.outcome.SearchOutcome;
import dev.cordon.property.Doubt;
import dev.cordon.property.Settings;
import dev.cordon.property.Specification;
import dev.cordon.replay.Replayer;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fuzzing of one program: what its workers share. Any thread may ask how it stands. */
public final class Campaign {
  private static final int USUAL_MAX_LENGTH = 4096;
  private static final int GREATEST_MAX_LENGTH = 1 << 24;
  private static final Duration LONGEST_REPLAY = Duration.ofSeconds(20);

  /** Longer than the replay that confirmed it, since this machine may be slower. */
  private static final Duration REPLAY_OF_SAVED_CRASH = Durations.times(LONGEST_REPLAY, 3);

  /** A fault that is suspected just before the deadline still gets this long for its replay. */
  private static final Duration SHORTEST_REPLAY = Duration.ofMillis(300);

  private final Instant start = Instant.now();
  private final Program program;
  private final Settings settings;
  private final CampaignPlan plan;
  private final CorpusStore store;
  private boolean isAbandoned;
  private final CompiledProgram compiled;
  private final Corpus corpus = new Corpus();
  private final ReferencedFunctions callable = new ReferencedFunctions();
  private final Map<Function, List<Edge>> unreached =
      Collections.synchronizedMap(new LinkedHashMap<>());
  private final SeedQueue seeds;
  private final CampaignFindings findings;
  private final int maxLength;
  private final AtomicLong runs = new AtomicLong();
  private final AtomicLong cutShort = new AtomicLong();
  private final AtomicInteger interleavedGains = new AtomicInteger();

  /** A sample whose run has got as far as starting a thread. */
  private volatile @Nullable Sample threaded;

  private volatile boolean isOver;

  /** The listener hears of each distinct fault once, on a worker's thread. */
  public Campaign(
      Program program,
      Settings settings,
      CampaignPlan plan,
      CorpusStore store,
      Consumer<Counterexample> listener) {
    this.program = program;
    this.settings = settings;
    this.plan = plan;
    this.store = store;
    compiled =
        new CompiledProgram(
            program, settings, RunLimits.DEFAULT.withSteps(SampleRunner.MOST_STEPS));
    seeds = new SeedQueue(store.inherited(), plan.hints().seeds());
    findings = new CampaignFindings(store, plan.isMisuse(), listener.andThen(_ -> stopIfSettled()));
    long wanted = settings.maxLength().orElse(Math.max(USUAL_MAX_LENGTH, seeds.longest()));
    maxLength = (int) Math.min(wanted, GREATEST_MAX_LENGTH);
  }

  /**
   * Replays the crashes of earlier campaigns, whatever the deadline, and says whether each came to
   * an end.
   */
  public boolean replaySavedCrashes(BooleanSupplier isInterrupted) {
    boolean isSettled = true;
    for (Sample crash : store.faults()) {
      if (isInterrupted.getAsBoolean()) {
        return false;
      }
      crash.truncate(maxLength);
      SearchOutcome outcome =
          Replayer.replay(program, settings, crash.toInput(), REPLAY_OF_SAVED_CRASH);
      findings.add(crash, outcome);
      if (outcome.counterexamples().isEmpty() && !outcome.doubts().isEmpty()) {
        Doubt cause = outcome.doubts().getFirst();
        findings.add(
            new Doubt(
                cause.reason(),
                "a saved crash did not run to its end: " + cause.explanation(),
                cause.function()));
        isSettled = false;
      }
    }
    return isSettled;
  }

  /** A number that grows while runs cover new edges or reach code that has yet to be compiled. */
  public int progress() {
    return status().edges() + compiled.edgeCount();
  }

  /** Whether there are faults, and no run has ended without one. */
  public boolean alwaysFails() {
    return findings.count() > 0 && !findings.hasSurvivor();
  }

  /** Makes the workers end after their present run. */
  public void stop() {
    isOver = true;
  }

  public boolean isOver() {
    return isOver;
  }

  public CampaignStatus status() {
    return new CampaignStatus(
        Duration.between(start, Instant.now()),
        runs.get(),
        cutShort.get(),
        corpus.edges().cardinality() + interleavedGains.get(),
        corpus.members().size(),
        findings.count());
  }

  /**
   * What has been found. The doubts are the obstacles that runs met; their absence proves nothing.
   */
  public SearchOutcome outcome() {
    return findings.outcome(runs.get());
  }

  /**
   * Brings the stored corpus up to date. Until then it holds longer inputs than the corpus needs.
   */
  public void tidy() {
    store.prune(corpus);
  }

  /** Stops without waiting for the workers. What they still find is not stored. */
  public void abandon() {
    stop();
    synchronized (store) {
      isAbandoned = true;
    }
    tidy();
  }

  /** The coverage of the functions that have run. */
  public Coverage coverage() {
    return new Coverage(compiled.edges(), corpus.edges());
  }

  /**
   * Spends some time on listing the functions that could be called, for {@link #wholeCoverage}, and
   * says whether all are known. Only one thread at a time may.
   */
  public boolean listCallable(Duration time) {
    Set<Function> reached = reached();
    callable.start(reached);
    return callable.proceed(
        time,
        function -> {
          if (!reached.contains(function)) {
            unreached.put(function, compiled.edgesOf(function));
          }
        });
  }

  /** The coverage of the functions that have run, and of those that are listed as callable. */
  public Coverage wholeCoverage() {
    List<Edge> edges = new ArrayList<>(compiled.edges());
    unreached.keySet().removeAll(reached());
    unreached.values().forEach(edges::addAll);
    return new Coverage(edges, corpus.edges());
  }

  /** Whether inputs of earlier campaigns, or of the user, have yet to be run. */
  public boolean hasWaitingSeeds() {
    return !seeds.isEmpty();
  }

  private Set<Function> reached() {
    Set<Function> reached = new LinkedHashSet<>();
    compiled.edges().forEach(edge -> reached.add(edge.function()));
    return reached;
  }

  /**
   * The next corpus input for the solver. Each comes once, and first those that pass the most
   * branches with an uncovered edge.
   */
  public Optional<Input> nextForSolver(Coverage coverage) {
    return corpus.nextForSolver(coverage.frontier()).map(member -> member.sample().toInput());
  }

  /** The inputs of the corpus that try this call of a library, the quickest first. */
  public Stream<Input> inputsCalling(long selector) {
    return corpus.members().stream()
        .filter(member -> member.sample().callees().contains(selector))
        .sorted(Comparator.comparingLong(CorpusEntry::steps))
        .map(member -> member.sample().toInput());
  }

  /** Takes an input from another engine. */
  public void offer(Input input) {
    Sample sample = Sample.of(input);
    seeds.add(sample.copy());
    // The compiled executor cannot honour an input's addresses or its uninitialised bytes.
    if (!input.residue().isEmpty() || !input.addresses().isEmpty()) {
      findings.add(sample, replay(input));
    }
  }

  private void keep(CorpusEntry member) {
    synchronized (store) {
      if (!isAbandoned) {
        store.keep(member);
      }
    }
  }

  CorpusEntry.Gain admit(CorpusEntry candidate, int[] features) {
    CorpusEntry.Gain gain = corpus.offer(candidate, features);
    if (gain.addsCoverage()) {
      keep(candidate);
    }
    if (candidate.health() == CorpusEntry.RunStatus.COMPLETED) {
      findings.noteSurvivor();
    }
    seeds.seedStreamsOf(candidate.sample());
    return gain;
  }

  SearchOutcome replay(Input input) {
    return Replayer.replay(program, settings, input, replayDeadline(), Long.MAX_VALUE);
  }

  Deadline replayDeadline() {
    long left = Duration.between(Instant.now(), plan.deadline()).toMillis();
    return Deadline.after(
        Duration.ofMillis(Math.clamp(left, SHORTEST_REPLAY.toMillis(), LONGEST_REPLAY.toMillis())));
  }

  void noteThreads(Sample sample) {
    threaded = sample.copy();
  }

  Optional<Sample> threaded() {
    return Optional.ofNullable(threaded);
  }

  /** A run with threads has no edges, so each that shows something new counts as one. */
  void countInterleavedGain() {
    findings.noteSurvivor();
    interleavedGains.incrementAndGet();
  }

  Program program() {
    return program;
  }

  Settings settings() {
    return settings;
  }

  void countRuns(long more, long moreCutShort) {
    runs.addAndGet(more);
    cutShort.addAndGet(moreCutShort);
  }

  CallCatalogue calls() {
    return program.calls();
  }

  CampaignPlan plan() {
    return plan;
  }

  CompiledProgram compiled() {
    return compiled;
  }

  Corpus corpus() {
    return corpus;
  }

  SeedQueue seeds() {
    return seeds;
  }

  CampaignFindings findings() {
    return findings;
  }

  /** The length that no stream exceeds. */
  int maxLength() {
    return maxLength;
  }

  private void stopIfSettled() {
    if (settings.specification().rules() == Specification.Rules.SV_COMP) {
      stop();
    }
  }
}
