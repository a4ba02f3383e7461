package dev.cordon.report.format;

import java.time.Duration;

/** How reports write a time. */
public final class Seconds {
  private Seconds() {}

  /** In seconds, to the millisecond, with a point in every locale. */
  public static String of(Duration time) {
    return time.toSeconds() + "." + Integer.toString(1000 + time.toMillisPart()).substring(1);
  }
}
