package dev.cordon.machine.schedule;

import dev.cordon.machine.state.ExecutionState;
import dev.cordon.machine.state.Interleaving;
import dev.cordon.machine.state.ThreadState.Status;
import java.util.ArrayList;
import java.util.List;

/**
 * Covers all interleavings, with partial-order reduction. A thread runs on while its next event is
 * no {@linkplain PreemptionPoints preemption point}. Only when every enabled thread stands at one
 * is each of them tried.
 */
public final class ReducingScheduler implements Scheduler {
  /** The search's side. */
  public interface Expansion {
    /** May halt the path, if another stands for it. Every enabled thread is tried otherwise. */
    void reach(ExecutionState state, List<Integer> enabled);

    /** Takes a path on which another thread runs first. */
    void add(ExecutionState alternative);
  }

  private final PreemptionPoints points;
  private final Expansion expansion;

  public ReducingScheduler(PreemptionPoints points, Expansion expansion) {
    this.points = points;
    this.expansion = expansion;
  }

  @Override
  public int next(ExecutionState state, Interleaving turns) {
    if (state.thread(state.running()).hasEnded()) {
      turns.eventsSinceChoice = 0;
    }
    int sleeper = -1;
    for (int i = 0; i < state.threadCount(); i++) {
      int number = (state.running() + i) % state.threadCount();
      Status status = state.thread(number).status();
      if ((status == Status.READY || status == Status.SLEEPING)
          && !points.contains(state.frameOf(number).site())) {
        if (status == Status.READY) {
          return number;
        }
        sleeper = sleeper < 0 || sleeper == state.running() ? number : sleeper;
      }
    }
    return sleeper >= 0 && !isOverdue(turns) ? sleeper : expand(state, turns);
  }

  /** Tries each enabled thread, and gives the one that this path goes on with. */
  public int expand(ExecutionState state, Interleaving turns) {
    List<Integer> enabled = enabledIn(state);
    if (enabled.isEmpty()) {
      return Scheduler.stuckThread(state);
    }
    expansion.reach(state, enabled);
    if (isOverdue(turns)) {
      turns.quantum *= 2;
      for (int thread : enabled) {
        if (state.thread(thread).status() == Status.PAUSED) {
          state.setStatus(thread, Status.READY);
        }
      }
    }
    turns.eventsSinceChoice = 0;
    int chosen = enabled.contains(state.running()) ? state.running() : enabled.getFirst();
    for (int other : enabled) {
      if (other != chosen) {
        state.forks++;
        ExecutionState alternative = state.fork();
        alternative.switchTo(other);
        expansion.add(alternative);
      }
    }
    return chosen;
  }

  /** Whether a loop must give way, so that it does not starve the other threads. */
  public static boolean isOverdue(Interleaving turns) {
    return turns.eventsSinceChoice >= turns.quantum;
  }

  /** Whether another thread could run before the next event of the running one. */
  public static boolean hasRival(ExecutionState state) {
    return state.interleaving != null && !state.isAtomic() && enabledIn(state).size() > 1;
  }

  /** The end of a path conflicts with all that other threads could still have done. */
  public void ended(ExecutionState state) {
    Interleaving turns = state.interleaving;
    if (turns != null
        && turns.site != null
        && enabledIn(state).stream().anyMatch(thread -> thread != state.running())) {
      points.add(turns.site);
    }
  }

  private static List<Integer> enabledIn(ExecutionState state) {
    List<Integer> enabled = new ArrayList<>();
    for (int number = 0; number < state.threadCount(); number++) {
      if (state.thread(number).isEnabled()) {
        enabled.add(number);
      }
    }
    return enabled;
  }
}
