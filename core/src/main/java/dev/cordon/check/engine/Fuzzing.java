package dev.cordon.check.engine;

import dev.cordon.fuzz.Campaign;
import dev.cordon.fuzz.Crew;
import dev.cordon.fuzz.Plan;
import dev.cordon.fuzz.Status;
import dev.cordon.fuzz.corpus.DiskArchive;
import dev.cordon.fuzz.coverage.Coverage;
import dev.cordon.ir.Program;
import dev.cordon.machine.outcome.Outcome;
import dev.cordon.property.Doubt;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Fuzzes one entry point, and keeps its corpus on disk. */
final class Fuzzing implements Engine {
  private static final Duration TICK = Duration.ofMillis(200);
  private static final int TICKS_PER_TIDYING = 25;

  private final Assignment assignment;
  private final Path out;
  private final long runs;
  private final BooleanSupplier isInterrupted;
  private volatile @Nullable Campaign campaign;

  Fuzzing(Assignment assignment, Path out, long runs, BooleanSupplier isInterrupted) {
    this.assignment = assignment;
    this.out = out;
    this.runs = runs;
    this.isInterrupted = isInterrupted;
  }

  @Override
  public Outcome drive(Program program, Instant deadline) {
    Campaign running =
        new Campaign(
            program,
            assignment.settings(),
            new Plan(assignment.hints(), assignment.seed(), assignment.cores(), runs, deadline),
            new DiskArchive(
                out,
                assignment.entry().home(),
                assignment.entry().name(),
                assignment.observer()::notice),
            assignment.announcer());
    campaign = running;
    Crew crew = Crew.start(running);
    try {
      watch(running, crew, deadline);
    } finally {
      running.stop();
    }
    crew.await(TICK.multipliedBy(2));
    crew.throwFailure();
    Status status = running.status();
    assignment.observer().ended(assignment.entry().name(), status);
    boolean isLate = !Instant.now().isBefore(deadline);
    return summed(running.outcome(), status, isLate ? Doubt.Reason.TIMEOUT : Doubt.Reason.BOUNDED);
  }

  @Override
  public Optional<Outcome> soFar() {
    return Optional.ofNullable(campaign).map(Campaign::outcome);
  }

  /** Does what may take too long for the deadline: the last tidying, and listing what never ran. */
  Optional<Coverage> conclude() {
    Optional<Campaign> ended = Optional.ofNullable(campaign);
    ended.ifPresent(Campaign::tidy);
    Optional<Coverage> coverage = ended.map(Campaign::wholeCoverage);
    assignment
        .covered()
        .ifPresent(lines -> coverage.ifPresent(c -> c.forEachReached(lines::reach)));
    return coverage;
  }

  private void watch(Campaign running, Crew crew, Instant deadline) {
    for (long ticks = 1; Instant.now().isBefore(deadline); ticks++) {
      if (isInterrupted.getAsBoolean() || crew.await(Watchdog.atMost(TICK, deadline))) {
        return;
      }
      assignment.observer().running(assignment.entry().name(), running.status());
      if (ticks % TICKS_PER_TIDYING == 0) {
        running.tidy();
      }
    }
  }

  /** Adds the doubt that every campaign leaves, and one for the runs that met a limit. */
  private Outcome summed(Outcome outcome, Status status, Doubt.Reason reason) {
    List<Doubt> doubts = new ArrayList<>(outcome.doubts());
    if (status.cutShort() > 0) {
      String warning =
          String.format(
              Locale.ROOT,
              "%s: %,d of %,d runs were cut short by a limit on steps, depth or memory."
                  + " What they would have done next is untested.",
              assignment.entry().name(),
              status.cutShort(),
              status.runs());
      doubts.add(new Doubt(Doubt.Reason.BOUNDED, warning));
    }
    String summary =
        String.format(
            Locale.ROOT,
            "%s: %,d runs covered %,d edges. Fuzzing proves nothing; 'cordon check' may.",
            assignment.entry().name(),
            status.runs(),
            status.edges());
    doubts.add(new Doubt(reason, summary));
    return new Outcome(
        outcome.counterexamples(),
        doubts,
        outcome.assumptions(),
        outcome.executions(),
        outcome.exitStatus());
  }
}
