package dev.cordon.check.engine;

import dev.cordon.machine.Durations;
import java.time.Duration;
import java.time.Instant;

/** Notices that a campaign for several entry points has had its time, and finds nothing new. */
final class Stagnation {
  private final Duration patience;
  private final Instant start = Instant.now();
  private Instant lastGain = start;
  private int edges;

  Stagnation(Duration patience) {
    this.patience = patience;
  }

  boolean isReached(int covered) {
    Instant now = Instant.now();
    if (covered > edges) {
      edges = covered;
      lastGain = now;
    }
    return now.isAfter(start.plus(patience))
        && now.isAfter(lastGain.plus(Durations.part(patience, 2)));
  }
}
