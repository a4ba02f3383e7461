package dev.cordon.compare.discovery;

import dev.cordon.fuzz.Campaign;
import dev.cordon.fuzz.CampaignPlan;
import dev.cordon.fuzz.InputHints;
import dev.cordon.fuzz.WorkerThreads;
import dev.cordon.fuzz.corpus.CorpusStore;
import dev.cordon.ir.Program;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.property.Settings;
import dev.cordon.property.Violation;
import java.time.Duration;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;

/** Cordon's fuzzer alone. Compiling the program and confirming the fault are on its clock. */
record FuzzerSearch(Program program, Settings settings, Violation fault) implements FaultSearch {
  private static final Duration TIME_TO_STOP = Duration.ofSeconds(30);

  @Override
  public Optional<TimeToFault> trial(long seed, Duration limit) {
    AtomicReference<Campaign> running = new AtomicReference<>();
    AtomicReference<Optional<Duration>> found = new AtomicReference<>(Optional.empty());
    long start = System.nanoTime();
    Consumer<Counterexample> listener =
        example -> {
          if (example.violation().identity().equals(fault.identity())) {
            found.set(Optional.of(Duration.ofNanos(System.nanoTime() - start)));
            Objects.requireNonNull(running.get()).stop();
          }
        };
    CampaignPlan plan =
        new CampaignPlan(
            InputHints.NONE,
            seed,
            1,
            CampaignPlan.UNLIMITED_RUNS,
            Instant.now().plus(limit),
            _ -> false);
    Campaign campaign = new Campaign(program, settings, plan, CorpusStore.NONE, listener);
    running.set(campaign);
    WorkerThreads threads = WorkerThreads.start(campaign);
    threads.await(limit);
    campaign.stop();
    threads.await(TIME_TO_STOP);
    threads.throwFailure();
    return Objects.requireNonNull(found.get())
        .map(time -> new TimeToFault(time, campaign.status().runs()));
  }
}
