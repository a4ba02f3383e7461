package dev.cordon.fuzz;

import dev.cordon.fuzz.corpus.Corpus;
import dev.cordon.fuzz.corpus.CorpusEntry;
import dev.cordon.fuzz.corpus.PowerSchedule;
import dev.cordon.fuzz.mutation.CallMutations;
import dev.cordon.fuzz.mutation.Colorization;
import dev.cordon.fuzz.mutation.ComparedOperands;
import dev.cordon.fuzz.mutation.DelegatedMutation;
import dev.cordon.fuzz.mutation.Dictionary;
import dev.cordon.fuzz.mutation.InputToState;
import dev.cordon.fuzz.mutation.Mutator;
import dev.cordon.fuzz.mutation.Pumping;
import dev.cordon.fuzz.mutation.RandomSource;
import dev.cordon.fuzz.mutation.Repetitions;
import dev.cordon.fuzz.mutation.TrialRunner;
import dev.cordon.fuzz.mutation.Truncations;
import dev.cordon.fuzz.sample.ByteTrack;
import dev.cordon.fuzz.sample.InputGenerator;
import dev.cordon.fuzz.sample.Sample;
import dev.cordon.jit.RunEnding;
import java.util.BitSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;

/** One thread's part in a campaign, done in short turns. */
final class FuzzWorker implements AutoCloseable {
  /** The steps that are spent on mutating one corpus entry before the next is picked. */
  private static final long ROUND_STEPS = 100_000;

  private static final int RUNS_PER_TALLY = 16;
  private static final int FEW_CALLS = 8;
  private static final byte UNUSUAL_BYTE = (byte) 0xA7;
  private static final int RUNS_PER_PLAIN_MUTATION = 8;
  private static final int INTERLEAVED_RUNS_PER_ROUND = 8;
  private static final int OPERANDS_FOR_MUTATION = 96;
  private static final int SUBSTITUTIONS_FOR_EDGES = 2048;
  private static final int SUBSTITUTIONS_FOR_HIT_COUNTS = 128;
  private static final int PREFIXES_FOR_EDGES = 512;
  private static final int PREFIXES_FOR_HIT_COUNTS = 32;
  private static final int PUMPINGS = 64;
  private static final int LONGEST_CLIMB = 64;
  private static final int RUNS_FOR_CALLS = 2048;
  private static final long STEPS_FOR_STAGES = 10_000_000;

  /** The length limit of streams grows by one byte after this many runs without new coverage. */
  private static final int DRY_RUNS_PER_BYTE = 64;

  private final Campaign campaign;
  private final RandomSource random;
  private final Dictionary dictionary;
  private final CallMutations calls;
  private final Set<Long> wanted;
  private final Mutator mutator;
  private final PowerSchedule schedule;
  private final SampleRunner runner;
  private final Triage triage;
  private final Feedback feedback;
  private final ScheduleFuzzer schedules;
  private final NearMisses nearMisses;
  private final DelegatedMutation delegated;
  private final StageBudget forNearMisses = new StageBudget(8);
  private final StageBudget forHitCounts = new StageBudget(16);
  private final StageBudget forEdges = new StageBudget(4);
  private boolean isMeasuring;
  private final Sample draft = new Sample();
  private final long mostRuns;
  private long runs;
  private int knownEdges;

  FuzzWorker(Campaign campaign, RandomSource random, long mostRuns) {
    this.campaign = campaign;
    this.random = random;
    this.mostRuns = mostRuns;
    dictionary = new Dictionary(campaign.plan().hints().words());
    calls = new CallMutations(random, campaign.calls());
    mutator = new Mutator(random, dictionary, calls);
    delegated = new DelegatedMutation(random, dictionary);
    nearMisses = new NearMisses(random);
    wanted = campaign.calls().wanted();
    schedule = new PowerSchedule(campaign.corpus(), random, wanted);
    runner = new SampleRunner(campaign.compiled());
    triage = new Triage(campaign, runner, calls);
    feedback = new Feedback(campaign, runner, triage);
    schedules = new ScheduleFuzzer(campaign, random, mutator);
  }

  /** Does some milliseconds of work, and says whether there is more. */
  boolean takeTurn() {
    long before = runs;
    long cutShortBefore = feedback.runsCutShort();
    boolean hasMore = runs == 0 ? begin() : proceed();
    campaign.countRuns(runs - before, feedback.runsCutShort() - cutShortBefore);
    triage.catchUp();
    return hasMore && !campaign.isOver();
  }

  @Override
  public void close() {
    runner.close();
  }

  /** Only a machine's first run passes through the program's initialisation. */
  private boolean begin() {
    runner.run(new Sample(), InputGenerator.NONE, SampleRunner.MOST_STEPS / 10);
    campaign.corpus().cover(runner.runFeatures().features());
    Sample blank = new Sample();
    runSeed(blank);
    calls.openings().forEach(campaign.seeds()::add);
    return !blank.isEmpty() || !campaign.calls().isEmpty() || campaign.threaded().isPresent();
  }

  private boolean proceed() {
    Optional<Sample> seed = campaign.seeds().next();
    if (seed.isPresent()) {
      runSeed(seed.get());
      return true;
    }
    if (!mayRun()) {
      return false;
    }
    Optional<Sample> threaded = campaign.threaded();
    if (threaded.isPresent()
        && (threaded.get().isEmpty() || !random.oneIn(INTERLEAVED_RUNS_PER_ROUND))) {
      runs++;
      schedules.runOnce(threaded.get());
      return true;
    }
    if (knownEdges != campaign.compiled().edgeCount()) {
      knownEdges = campaign.compiled().edgeCount();
      dictionary.learn(campaign.compiled().dictionary());
    }
    if (random.oneIn(calls.applies() ? 8 : 2)
        && (allows(forNearMisses) || isStuck())
        && nearMisses.isDue(feedback.runsSinceGain(), feedback.stepsSinceGain())) {
      spend(forNearMisses, this::approach);
      return true;
    }
    Optional<Corpus.NewEntry> newEntry =
        random.oneIn(2) && allows(forEdges) ? campaign.corpus().nextNewEntry() : Optional.empty();
    newEntry = newEntry.filter(this::deservesStages);
    newEntry.ifPresent(
        entry -> {
          StageBudget budget = entry.gain() == CorpusEntry.Gain.EDGES ? forEdges : forHitCounts;
          if (allows(budget)) {
            spend(budget, () -> runStages(entry));
          }
        });
    mutate(newEntry.isPresent() ? newEntry.get().entry().replacement() : schedule.next());
    return true;
  }

  private boolean allows(StageBudget budget) {
    return budget.allows(runner.work(), feedback.finds());
  }

  private void spend(StageBudget budget, Runnable stage) {
    long work = runner.work();
    long finds = feedback.finds();
    stage.run();
    budget.charge(runner.work() - work, feedback.finds() - finds);
  }

  /** Whether the later half of all runs has found nothing. */
  private boolean isStuck() {
    return 2 * feedback.runsSinceGain() > runs;
  }

  /** A round whose runs are measured, and kept if they bring a comparison nearer. */
  private void approach() {
    isMeasuring = true;
    Optional<CorpusEntry> newest = nearMisses.takeNewest();
    CorpusEntry parent = newest.or(nearMisses::pick).orElseGet(schedule::next);
    if (newest.isEmpty() || !climb(parent)) {
      mutate(parent);
    }
    isMeasuring = false;
  }

  /**
   * Substitutes operands until a run comes nearer, and goes on from that one at once, as a text
   * that is matched byte by byte needs. Says whether it got anywhere.
   */
  private boolean climb(CorpusEntry start) {
    CorpusEntry current = start;
    for (int step = 0; step < LONGEST_CLIMB; step++) {
      long before = nearMisses.improvements();
      Sample longer = lengthened(current.sample());
      EntryStages stages = new EntryStages(current, SUBSTITUTIONS_FOR_HIT_COUNTS);
      stages.endWhen(() -> nearMisses.improvements() > before);
      substitute(longer, stages);
      if (nearMisses.improvements() == before) {
        return step > 0;
      }
      current = nearMisses.takeNewest().orElseThrow();
    }
    return true;
  }

  /** The next step towards a comparison often needs a byte that the input does not have yet. */
  private Sample lengthened(Sample sample) {
    Sample longer = sample.copy();
    for (int i = 0; i < longer.streamCount(); i++) {
      ByteTrack track = longer.stream(i);
      track.replace(track.length(), 0, new byte[] {UNUSUAL_BYTE});
    }
    longer.truncate(campaign.maxLength());
    return longer;
  }

  private void substitute(Sample base, EntryStages stages) {
    new InputToState(base, stages, campaign.maxLength()).tryAll(runner.trace(base, stages.steps));
  }

  /** To repeat calls changes hit counts at no cost, so that earns a long sequence nothing. */
  private boolean deservesStages(Corpus.NewEntry newEntry) {
    Sample sample = newEntry.entry().sample();
    return (newEntry.gain() == CorpusEntry.Gain.EDGES || sample.callCount() <= FEW_CALLS)
        && (sample.callCount() == 1 || sample.callsAny(wanted) || random.oneIn(8));
  }

  private void runSeed(Sample seed) {
    seed.truncate(campaign.maxLength());
    runs++;
    feedback.judge(
        seed, runner.run(seed, InputGenerator.NONE, SampleRunner.USUAL_STEPS * 50), null);
  }

  private void mutate(CorpusEntry parent) {
    long steps = SampleRunner.allowance(parent.steps());
    ComparedOperands operands =
        parent.operands(() -> runner.trace(parent.sample(), steps).latest(OPERANDS_FOR_MUTATION));
    long room = 16 + feedback.runsSinceGain() / DRY_RUNS_PER_BYTE;
    int limit = (int) Math.min(campaign.maxLength(), 2L * parent.size() + room);
    long end = runner.work() + ROUND_STEPS;
    while (runner.work() < end && mayRun()) {
      draft.copyFrom(parent.sample());
      if (runner.hasTargetMutator() && !random.oneIn(RUNS_PER_PLAIN_MUTATION)) {
        delegated.begin(operands, campaign.maxLength());
        runner.delegate(draft, delegated);
      } else {
        mutator.mutate(draft, schedule.partner(), operands, limit);
      }
      feedback.judge(draft, run(draft, mutator, steps), parent);
    }
  }

  /**
   * Runs the deterministic stages for a new corpus entry: further calls, truncations, and
   * input-to-state replacements.
   */
  private void runStages(Corpus.NewEntry newEntry) {
    CorpusEntry member = newEntry.entry();
    boolean hasNewEdges = newEntry.gain() == CorpusEntry.Gain.EDGES;
    Sample sample =
        hasNewEdges && calls.applies()
            ? exploreCalls(member, newEntry.discovered())
            : member.sample();
    Truncations.tryAll(
        sample,
        new EntryStages(member, hasNewEdges ? PREFIXES_FOR_EDGES : PREFIXES_FOR_HIT_COUNTS));
    if (hasNewEdges) {
      Pumping.tryAll(sample, new EntryStages(member, PUMPINGS), campaign.maxLength());
    }
    EntryStages stages =
        new EntryStages(
            member, hasNewEdges ? SUBSTITUTIONS_FOR_EDGES : SUBSTITUTIONS_FOR_HIT_COUNTS);
    Sample base =
        hasNewEdges
            ? Colorization.of(sample, stages::keepsPath, random, campaign.maxLength())
            : sample;
    substitute(base, stages);
  }

  /** Trims a sequence of calls, tries how it may go on, and gives the trimmed one. */
  private Sample exploreCalls(CorpusEntry member, BitSet discovered) {
    EntryStages stages = new EntryStages(member, RUNS_FOR_CALLS);
    Sample trimmed =
        Truncations.withoutNeedlessCalls(
            member.sample(),
            draft -> stages.holdsAfter(draft, () -> runner.runFeatures().takesAll(discovered)));
    Repetitions.tryAll(trimmed, stages);
    calls.tryContinuations(trimmed, stages);
    return trimmed;
  }

  private RunEnding run(Sample sample, InputGenerator generator, long steps) {
    RunEnding ending =
        isMeasuring
            ? runner.measure(sample, generator, steps, nearMisses.profile())
            : runner.run(sample, generator, steps);
    if (isMeasuring && !runner.isRejected()) {
      nearMisses.judge(sample, ending, runner.machine().steps());
    }
    if (++runs % RUNS_PER_TALLY == 0) {
      schedule.observe(runner.runFeatures());
    }
    return ending;
  }

  private boolean mayRun() {
    return runs < mostRuns && !campaign.isOver();
  }

  /** The runs of the deterministic stages for one corpus entry. */
  private final class EntryStages implements TrialRunner {
    private final CorpusEntry member;
    private final int[] features;
    private final long steps;
    private final long lastRun;
    private BooleanSupplier isDone = () -> false;
    private final long lastWork = runner.work() + STEPS_FOR_STAGES;

    EntryStages(CorpusEntry member, int allowedRuns) {
      this.member = member;
      features = member.features();
      steps = SampleRunner.allowance(member.steps());
      lastRun = runs + allowedRuns / (1 + member.sample().callCount() / 2);
    }

    void endWhen(BooleanSupplier condition) {
      isDone = condition;
    }

    @Override
    public boolean isOpen() {
      return !isDone.getAsBoolean() && runs < lastRun && runner.work() < lastWork && mayRun();
    }

    @Override
    public void attempt(Sample sample) {
      feedback.judge(sample, run(sample, InputGenerator.NONE, steps), member);
    }

    boolean keepsPath(Sample sample) {
      return holdsAfter(sample, () -> runner.runFeatures().hasAll(features));
    }

    boolean holdsAfter(Sample sample, BooleanSupplier ofRun) {
      if (!isOpen()) {
        return false;
      }
      RunEnding ending = run(sample, InputGenerator.NONE, steps);
      boolean holds = ofRun.getAsBoolean();
      feedback.judge(sample, ending, member);
      return holds;
    }
  }
}
