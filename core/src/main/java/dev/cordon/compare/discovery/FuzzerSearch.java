package dev.cordon.compare.discovery;

import dev.cordon.fuzz.Campaign;
import dev.cordon.fuzz.Crew;
import dev.cordon.fuzz.Hints;
import dev.cordon.fuzz.Plan;
import dev.cordon.fuzz.corpus.Archive;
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
record FuzzerSearch(Program program, Settings settings, Violation fault) implements Search {
  private static final Duration TIME_TO_STOP = Duration.ofSeconds(30);

  @Override
  public Optional<Hit> trial(long seed, Duration limit) {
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
    Plan plan = new Plan(Hints.NONE, seed, 1, Plan.UNLIMITED_RUNS, Instant.now().plus(limit));
    Campaign campaign = new Campaign(program, settings, plan, Archive.NONE, listener);
    running.set(campaign);
    Crew crew = Crew.start(campaign);
    crew.await(limit);
    campaign.stop();
    crew.await(TIME_TO_STOP);
    crew.throwFailure();
    return Objects.requireNonNull(found.get()).map(time -> new Hit(time, campaign.status().runs()));
  }
}
