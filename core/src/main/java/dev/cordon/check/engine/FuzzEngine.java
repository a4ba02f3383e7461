package dev.cordon.check.engine;

import dev.cordon.fuzz.Campaign;
import dev.cordon.fuzz.CampaignPlan;
import dev.cordon.fuzz.CampaignStatus;
import dev.cordon.fuzz.WorkerThreads;
import dev.cordon.fuzz.corpus.DiskCorpusStore;
import dev.cordon.fuzz.coverage.Coverage;
import dev.cordon.ir.Program;
import dev.cordon.machine.Durations;
import dev.cordon.machine.outcome.SearchOutcome;
import dev.cordon.property.Doubt;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Fuzzes one entry point, and keeps its corpus on disk. */
final class FuzzEngine implements Engine {
  private static final Duration TICK = Duration.ofMillis(200);
  private static final int TICKS_PER_TIDYING = 25;
  private static final int TICKS_BEFORE_LISTING = 15;

  private final EngineContext context;
  private final Path out;
  private final long runs;
  private volatile @Nullable Campaign campaign;

  /** When the saved crashes had been run; null until then. */
  private volatile @Nullable Instant resumed;

  private volatile boolean hasOpenCrashes;
  private boolean isStagnant;
  private boolean isListed;

  FuzzEngine(EngineContext context, Path out, long runs) {
    this.context = context;
    this.out = out;
    this.runs = runs;
    hasOpenCrashes = Files.isDirectory(DiskCorpusStore.crashesIn(out));
    resumed = hasOpenCrashes ? null : Instant.now();
  }

  @Override
  public SearchOutcome drive(Program program, Instant deadline) {
    Campaign running =
        new Campaign(
            program,
            context.settings(),
            new CampaignPlan(
                context.hints(),
                context.seed(),
                context.cores(),
                runs,
                deadline,
                context.entry()::isMisuse),
            new DiskCorpusStore(
                out, context.entry().home(), context.entry().name(), context.listener()::notice),
            context.announcer());
    campaign = running;
    hasOpenCrashes = !running.replaySavedCrashes(context.listener()::wantsEnd);
    resumed = Instant.now();
    WorkerThreads threads = WorkerThreads.start(running);
    try {
      watch(running, threads, deadline);
    } finally {
      running.stop();
    }
    threads.await(Durations.times(TICK, 2));
    threads.throwFailure();
    CampaignStatus status = running.status();
    context.listener().ended(context.entry().name(), status);
    boolean isLate = isStagnant || !Instant.now().isBefore(deadline);
    return summed(running.outcome(), status, isLate ? Doubt.Reason.TIMEOUT : Doubt.Reason.BOUNDED);
  }

  /** The saved crashes have limits of their own. */
  @Override
  public Instant lastMoment(Instant deadline) {
    Instant ready = resumed;
    Instant earliest = ready == null ? Instant.now().plus(TICK) : ready;
    return earliest.isAfter(deadline) ? earliest : deadline;
  }

  /** Whether a saved crash was neither found again nor seen to be gone. */
  boolean hasOpenCrashes() {
    return hasOpenCrashes;
  }

  @Override
  public boolean alwaysFails() {
    Campaign ended = campaign;
    return ended != null && ended.alwaysFails();
  }

  @Override
  public Optional<SearchOutcome> soFar() {
    return Optional.ofNullable(campaign).map(Campaign::outcome);
  }

  /** Whether it has run all that earlier campaigns left. */
  boolean hasCaughtUp() {
    Campaign ended = campaign;
    return ended != null && !ended.hasWaitingSeeds();
  }

  /** Does what may take too long for the deadline: the last tidying, and listing what never ran. */
  Optional<Coverage> conclude() {
    Optional<Campaign> ended = Optional.ofNullable(campaign);
    ended.ifPresent(Campaign::tidy);
    if (ended.isPresent() && !ended.get().listCallable(TICK)) {
      context
          .listener()
          .notice(
              "there was no time to list all code that never ran, so lcov.info lacks some of it");
    }
    Optional<Coverage> coverage = ended.map(Campaign::wholeCoverage);
    context.covered().ifPresent(lines -> coverage.ifPresent(c -> c.forEachReached(lines::reach)));
    return coverage;
  }

  private void watch(Campaign running, WorkerThreads threads, Instant deadline) {
    Stagnation stagnation = new Stagnation(context.patience());
    for (long ticks = 1; Instant.now().isBefore(deadline); ticks++) {
      if (stagnation.isReached(running.status().edges())) {
        isStagnant = true;
        return;
      }
      if (context.listener().wantsEnd() || threads.await(Watchdog.atMost(TICK, deadline))) {
        return;
      }
      context.listener().running(context.entry().name(), running.status());
      if (ticks >= TICKS_BEFORE_LISTING && !isListed) {
        isListed = running.listCallable(Watchdog.atMost(Durations.part(TICK, 2), deadline));
      }
      if (ticks % TICKS_PER_TIDYING == 0) {
        running.tidy();
      }
    }
  }

  /** Adds the doubt that every campaign leaves, and one for the runs that met a limit. */
  private SearchOutcome summed(SearchOutcome outcome, CampaignStatus status, Doubt.Reason reason) {
    List<Doubt> doubts = new ArrayList<>(outcome.doubts());
    if (status.cutShort() > 0) {
      String warning =
          String.format(
              Locale.ROOT,
              "%s: %,d of %,d runs were cut short by a limit on steps, depth or memory."
                  + " What they would have done next is untested.",
              context.entry().name(),
              status.cutShort(),
              status.runs());
      doubts.add(new Doubt(Doubt.Reason.BOUNDED, warning));
    }
    String summary =
        String.format(
            Locale.ROOT,
            "%s: %,d runs covered %,d edges. Fuzzing proves nothing; 'cordon check' may.",
            context.entry().name(),
            status.runs(),
            status.edges());
    doubts.add(new Doubt(reason, summary));
    return new SearchOutcome(
        outcome.counterexamples(),
        doubts,
        outcome.assumptions(),
        outcome.executions(),
        outcome.exitStatus());
  }
}
