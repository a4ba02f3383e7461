package dev.cordon.machine.schedule;

import dev.cordon.machine.state.ExecutionState;
import dev.cordon.machine.state.Interleaving;
import dev.cordon.machine.state.PersistentList;
import dev.cordon.memory.object.StackTrace;
import dev.cordon.property.FaultKind;
import dev.cordon.property.Violation;
import dev.cordon.property.Violation.ThreadStep;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Adds to a violation what the threads of its path did. */
public final class ScheduleWording {
  private ScheduleWording() {}

  public static Violation describe(Violation violation, ExecutionState state) {
    Interleaving turns = state.interleaving;
    if (turns == null) {
      return violation;
    }
    List<ThreadStep> steps = new ArrayList<>();
    for (Interleaving.Entry entry : PersistentList.oldestFirst(turns.log)) {
      Optional<Violation.Place> place = entry.place().place();
      if (place.isPresent()) {
        steps.add(
            new ThreadStep(
                entry.thread(),
                entry.place().nameOfThread(entry.thread()) + " " + actionOf(entry),
                place.get(),
                entry.started() == 0 ? OptionalInt.empty() : OptionalInt.of(entry.started())));
      }
    }
    String last = state.frame.trace().nameOfThread(state.running());
    steps.add(
        new ThreadStep(
            state.running(), last + " meets the fault", violation.place(), OptionalInt.empty()));
    Violation scheduled = violation.withSchedule(steps);
    return violation.kind() == FaultKind.DEADLOCK
        ? scheduled.withHistory(otherWaits(state))
        : scheduled;
  }

  private static String actionOf(Interleaving.Entry entry) {
    if (entry.started() != 0) {
      return "starts thread " + entry.started();
    }
    return switch (entry.status()) {
      case READY, PAUSED -> "is preempted";
      case SLEEPING, WAITING -> "waits";
      case ENDED, JOINED -> "ends";
    };
  }

  private static List<Violation.Event> otherWaits(ExecutionState state) {
    List<Violation.Event> waits = new ArrayList<>();
    for (int number = 0; number < state.threadCount(); number++) {
      StackTrace trace = state.frameOf(number).trace();
      if (number != state.running()
          && !state.thread(number).hasEnded()
          && trace.place().isPresent()) {
        waits.add(new Violation.Event(trace.nameOfThread(number) + " waits", trace.place().get()));
      }
    }
    return waits;
  }
}
