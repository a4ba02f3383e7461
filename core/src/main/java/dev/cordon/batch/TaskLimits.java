package dev.cordon.batch;

import dev.cordon.json.JsonLine;
import dev.cordon.json.JsonValue;
import java.time.Duration;

/**
 * What each task may spend.
 *
 * @param megabytes of resident memory, for the worker and its child processes together
 */
public record TaskLimits(Duration timeout, long megabytes) {
  /** Less leaves the JVM no heap to work in. */
  public static final long LEAST_MEGABYTES = 300;

  static TaskLimits of(JsonValue line) {
    return new TaskLimits(
        Duration.ofMillis(line.field("timeoutMillis").number()), line.field("megabytes").number());
  }

  JsonLine addTo(JsonLine line) {
    return line.with("timeoutMillis", timeout.toMillis()).with("megabytes", megabytes);
  }
}
