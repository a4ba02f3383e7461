package dev.cordon.compare.discovery;

import java.time.Duration;

/**
 * How each searcher is tried on each fault.
 *
 * @param time for one trial
 * @param seed that of the first trial; each further one takes the next
 */
public record TrialPlan(int count, Duration time, long seed) {}
