package dev.cordon.fuzz;

import java.time.Duration;

/**
 * How far a campaign has come.
 *
 * @param edges how many have been covered
 * @param inputs how many the corpus holds
 */
public record Status(Duration time, long runs, int edges, int inputs, int findings) {}
