package dev.cordon.batch;

import java.time.Duration;

/**
 * What each task may spend.
 *
 * @param megabytes of resident memory, for the worker and its child processes together
 */
public record Limits(Duration timeout, long megabytes) {
  /** Less leaves the JVM no heap to work in. */
  public static final long LEAST_MEGABYTES = 300;

  static Limits of(JsonLine line) {
    return new Limits(Duration.ofMillis(line.number("timeoutMillis")), line.number("megabytes"));
  }

  JsonLine addTo(JsonLine line) {
    return line.with("timeoutMillis", timeout.toMillis()).with("megabytes", megabytes);
  }
}
