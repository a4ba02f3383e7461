package dev.cordon.machine;

import java.time.Duration;

/** A moment at which work must stop. */
public record Deadline(long nanos) {
  /** Longer limits would overflow the clock's arithmetic. */
  private static final Duration LONGEST = Duration.ofDays(36_500);

  public static Deadline after(Duration limit) {
    return new Deadline(
        System.nanoTime() + (limit.compareTo(LONGEST) < 0 ? limit : LONGEST).toNanos());
  }

  public boolean hasPassed() {
    return System.nanoTime() - nanos >= 0;
  }

  /** The time that is left, but no more than {@code most}. */
  public Duration left(Duration most) {
    return Duration.ofNanos(Math.clamp(nanos - System.nanoTime(), 0, most.toNanos()));
  }
}
