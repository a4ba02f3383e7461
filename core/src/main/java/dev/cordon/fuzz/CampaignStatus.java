package dev.cordon.fuzz;

import java.time.Duration;

/**
 * How far a campaign has come.
 *
 * @param cutShort how many of the runs met a limit on steps, depth or memory
 * @param edges how many have been covered
 * @param inputs how many the corpus holds
 */
public record CampaignStatus(
    Duration time, long runs, long cutShort, int edges, int inputs, int findings) {}
