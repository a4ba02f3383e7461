package dev.cordon.machine.state;

import dev.cordon.machine.race.HeldLock;
import dev.cordon.memory.object.Value;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A thread or an Ada task. One that does not run stands before an event.
 *
 * @param frame its innermost call
 * @param caught what it last raised
 * @param wakeTime when the simulated clock ends its wait, if it is sleeping
 * @param atomicSections how many it is in
 * @param stackSize zero for that of the settings
 */
public record ThreadState(
    StackFrame frame,
    @Nullable Value caught,
    Status status,
    long wakeTime,
    int atomicSections,
    List<HeldLock> locks,
    long stackSize) {
  /** Whether a thread can go on. */
  public enum Status {
    READY,
    /** Ready, and a search will try the other threads before its next event. */
    PAUSED,
    /** Waits to be woken, for a limited time. */
    SLEEPING,
    WAITING,
    ENDED,
    /** Ended, and the main thread knows. */
    JOINED
  }

  static ThreadState starting(StackFrame frame, long stackSize) {
    return new ThreadState(frame, null, Status.READY, 0, 0, List.of(), stackSize);
  }

  public boolean isRunnable() {
    return status == Status.READY || status == Status.PAUSED;
  }

  /** Whether it may be given the next event: a sleep can end at any moment. */
  public boolean isEnabled() {
    return isRunnable() || status == Status.SLEEPING;
  }

  public boolean hasEnded() {
    return status == Status.ENDED || status == Status.JOINED;
  }

  public ThreadState with(Status other) {
    return new ThreadState(frame, caught, other, 0, atomicSections, locks, stackSize);
  }

  public ThreadState sleepingUntil(long time) {
    return new ThreadState(frame, caught, Status.SLEEPING, time, atomicSections, locks, stackSize);
  }

  public ThreadState inAtomicSections(int count) {
    return new ThreadState(frame, caught, status, wakeTime, count, locks, stackSize);
  }

  public ThreadState holding(List<HeldLock> others) {
    return new ThreadState(frame, caught, status, wakeTime, atomicSections, others, stackSize);
  }

  ThreadState at(StackFrame top, @Nullable Value raised) {
    return new ThreadState(top, raised, status, wakeTime, atomicSections, locks, stackSize);
  }
}
