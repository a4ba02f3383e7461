package dev.cordon.machine.state;

/**
 * The time by which a single run ends its sleeps. It jumps ahead when every thread waits. While one
 * is busy it moves ever faster, so that a loop which waits for the clock ends soon.
 *
 * @param now in nanoseconds
 * @param stride the next step ahead
 */
public record SimulatedClock(long now, long stride) {
  private static final long SHORTEST_STRIDE = 1_000;
  private static final long LONGEST_STRIDE = 10_000_000;
  private static final int STEPS_PER_GROWTH = 256;
  private static final long LAST_TIME = Long.MAX_VALUE / 4;

  static final SimulatedClock START = new SimulatedClock(0, SHORTEST_STRIDE);

  public SimulatedClock ticked() {
    return new SimulatedClock(
        now + stride, Math.min(LONGEST_STRIDE, stride + stride / STEPS_PER_GROWTH));
  }

  public SimulatedClock notBefore(long time) {
    return time <= now ? this : new SimulatedClock(time, SHORTEST_STRIDE);
  }

  public long after(long nanoseconds) {
    return Math.min(LAST_TIME, now + Math.min(nanoseconds, LAST_TIME));
  }
}
