package dev.cordon.report;

import java.time.Duration;

/** How reports write a time. */
final class Seconds {
  private Seconds() {}

  /** In seconds, to the millisecond, with a point in every locale. */
  static String of(Duration time) {
    return time.toSeconds() + "." + Integer.toString(1000 + time.toMillisPart()).substring(1);
  }
}
