package dev.cordon.machine.schedule;

import dev.cordon.machine.state.ExecutionState;
import dev.cordon.machine.state.Interleaving;
import dev.cordon.machine.state.ThreadState;

/** Chooses the thread that takes the next event of a path. */
public interface Scheduler {
  /** An enabled thread, or {@link #stuckThread} if there is none. */
  int next(ExecutionState state, Interleaving turns);

  /**
   * When every thread waits for good, one is resumed so that its model reports that. This prefers
   * one that waits in the program's own code, and then one that holds a lock.
   */
  static int stuckThread(ExecutionState state) {
    int stuck = 0;
    int best = -1;
    for (int number = 0; number < state.threadCount(); number++) {
      ThreadState thread = state.thread(number);
      int rank =
          (state.frameOf(number).trace().place().isPresent() ? 2 : 0)
              + (thread.locks().isEmpty() ? 0 : 1);
      if (!thread.hasEnded() && rank >= best) {
        stuck = number;
        best = rank;
      }
    }
    return stuck;
  }
}
