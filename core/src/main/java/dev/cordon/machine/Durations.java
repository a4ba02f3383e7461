package dev.cordon.machine;

import java.time.Duration;

/**
 * Arithmetic on limits of time. {@link Duration}'s own uses {@code BigDecimal}, which takes a tenth
 * of a small check to initialise.
 */
public final class Durations {
  private Durations() {}

  /** At most about 292 years. */
  public static Duration times(Duration duration, long factor) {
    return Duration.ofNanos((long) (nanosOf(duration) * factor));
  }

  public static Duration part(Duration duration, long parts) {
    return Duration.ofNanos((long) (nanosOf(duration) / parts));
  }

  private static double nanosOf(Duration duration) {
    return duration.toSeconds() * 1e9 + duration.toNanosPart();
  }
}
