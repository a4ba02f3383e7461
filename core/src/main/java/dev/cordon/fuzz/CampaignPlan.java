package dev.cordon.fuzz;

import dev.cordon.machine.outcome.Counterexample;
import java.time.Instant;
import java.util.function.Predicate;

/**
 * How a campaign is to go.
 *
 * @param runs of all workers together; starting inputs are run even beyond it
 * @param isMisuse tells the examples that count only until the same fault has a better one
 */
public record CampaignPlan(
    InputHints hints,
    long seed,
    int workers,
    long runs,
    Instant deadline,
    Predicate<Counterexample> isMisuse) {
  public static final long UNLIMITED_RUNS = Long.MAX_VALUE;

  /** Limits the workers to the cores: each takes memory, and more would gain nothing. */
  public CampaignPlan {
    workers = Math.min(workers, Runtime.getRuntime().availableProcessors());
  }

  long runsOf(int worker) {
    return runs / workers + (worker < runs % workers ? 1 : 0);
  }
}
