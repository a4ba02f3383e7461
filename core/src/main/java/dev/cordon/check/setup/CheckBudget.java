package dev.cordon.check.setup;

import java.time.Duration;

/**
 * What a check may spend.
 *
 * @param timeout for each entry point, with an equal share of the time that compiling took
 * @param jobs how many entry points are checked at once
 * @param seed decides the random choices of the search
 * @param total for all entry points together, with compiling
 */
public record CheckBudget(Duration timeout, int jobs, long seed, Duration total) {
  /** A timeout that is never reached, and that still fits a count of nanoseconds. */
  public static final Duration UNLIMITED = Duration.ofDays(3650);
}
