package dev.cordon.machine.schedule;

import dev.cordon.input.Schedule;
import dev.cordon.machine.state.ExecutionState;
import dev.cordon.machine.state.Interleaving;
import dev.cordon.machine.state.ThreadState;

/**
 * Follows a schedule. After its end the threads take turns in a circle, each until it waits or has
 * had its quantum, and a sleep ends by the simulated clock.
 */
public record ReplayScheduler(Schedule schedule) implements Scheduler {
  @Override
  public int next(ExecutionState state, Interleaving turns) {
    while (!isOver(turns)) {
      Schedule.Turn turn = schedule.turns().get(turns.scriptedTurn);
      if (turns.scriptedEvents++ < turn.events()
          && turn.thread() < state.threadCount()
          && state.thread(turn.thread()).isEnabled()) {
        turns.eventsSinceChoice = 0;
        return turn.thread();
      }
      turns.scriptedTurn++;
      turns.scriptedEvents = 0;
    }
    if (state.thread(state.running()).isRunnable() && turns.eventsSinceChoice < turns.quantum) {
      return state.running();
    }
    turns.eventsSinceChoice = 0;
    state.clock = state.clock.ticked();
    return nextInCircle(state);
  }

  public boolean isOver(Interleaving turns) {
    return turns.scriptedTurn == schedule.turns().size();
  }

  private static int nextInCircle(ExecutionState state) {
    int earliest = -1;
    for (int i = 1; i <= state.threadCount(); i++) {
      int number = (state.running() + i) % state.threadCount();
      ThreadState thread = state.thread(number);
      if (thread.isEnabled() && thread.wakeTime() <= state.clock.now()) {
        return number;
      }
      if (thread.isEnabled()
          && (earliest < 0 || thread.wakeTime() < state.thread(earliest).wakeTime())) {
        earliest = number;
      }
    }
    return earliest >= 0 ? earliest : Scheduler.stuckThread(state);
  }
}
