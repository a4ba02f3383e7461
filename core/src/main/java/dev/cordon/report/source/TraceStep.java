package dev.cordon.report.source;

import dev.cordon.property.Violation;
import dev.cordon.property.Violation.Place;
import java.util.ArrayList;
import java.util.List;

/** One place on the way to a fault, and what happens there. */
public record TraceStep(String what, Place place) {
  private static final int INNERMOST_CALLS = 24;
  private static final int OUTERMOST_CALLS = 8;

  private static final int MOST_SWITCHES = 12;

  /** The last switches of threads before a fault. */
  public static List<TraceStep> switches(Violation violation) {
    List<TraceStep> steps =
        violation.schedule().stream()
            .filter(step -> step.started().isEmpty())
            .map(step -> new TraceStep(step.what(), step.place()))
            .toList();
    return steps.subList(
        Math.max(0, steps.size() - 1 - MOST_SWITCHES), Math.max(0, steps.size() - 1));
  }

  /** The switches of threads, the object's history, the open calls, and last the fault. */
  public static List<TraceStep> towards(Violation violation) {
    List<TraceStep> steps = new ArrayList<>(switches(violation));
    for (Violation.Event event : violation.history()) {
      steps.add(new TraceStep(event.what(), event.place()));
    }
    List<Place> stack = violation.stack();
    int caller = stack.size() - 1;
    while (caller > 0) {
      boolean skips = caller == stack.size() - OUTERMOST_CALLS && caller > INNERMOST_CALLS + 1;
      int next = skips ? INNERMOST_CALLS : caller - 1;
      String what = "within this call of " + stack.get(caller - 1).function();
      steps.add(
          new TraceStep(
              skips ? what + ", and " + (caller - 1 - next) + " calls that are not shown" : what,
              stack.get(caller)));
      caller = next;
    }
    steps.add(new TraceStep(violation.message(), violation.place()));
    return steps;
  }
}
