package dev.cordon.frontend.gcc;

import java.time.Duration;
import java.util.concurrent.Semaphore;

/**
 * What the compilers of one command may take.
 *
 * @param slots one for each that may run at a time
 * @param patience how long one may wait for something, such as a pipe, without computing
 */
public record ToolLimits(Semaphore slots, Duration patience) {
  public static ToolLimits of(int jobs, Duration patience) {
    return new ToolLimits(new Semaphore(jobs), patience);
  }

  /** Only the deadline holds. */
  public static ToolLimits none() {
    return of(Integer.MAX_VALUE, Duration.ofDays(1));
  }
}
