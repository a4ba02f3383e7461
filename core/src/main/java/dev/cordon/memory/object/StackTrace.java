package dev.cordon.memory.object;

import dev.cordon.ir.Function;
import dev.cordon.ir.Location;
import dev.cordon.property.Violation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A place in a function and the calls that led there. */
public final class StackTrace {
  private final Function function;
  private final Location at;
  private final @Nullable StackTrace caller;

  public StackTrace(Function function, Location at, @Nullable StackTrace caller) {
    this.function = function;
    this.at = at;
    this.caller = caller;
  }

  public Function function() {
    return function;
  }

  public Location at() {
    return at;
  }

  public @Nullable StackTrace caller() {
    return caller;
  }

  /** The frames of the program's own code, innermost first. */
  public List<Violation.Place> places() {
    List<Violation.Place> places = new ArrayList<>();
    for (StackTrace trace = this; trace != null; trace = trace.caller) {
      if (trace.isShown()) {
        places.add(trace.asPlace());
      }
    }
    return places;
  }

  /** The innermost frame of the program's own code. */
  public Optional<Violation.Place> place() {
    for (StackTrace trace = this; trace != null; trace = trace.caller) {
      if (trace.isShown()) {
        return Optional.of(trace.asPlace());
      }
    }
    return Optional.empty();
  }

  /** What a report calls the thread with this number, on whose stack this trace lies. */
  public String nameOfThread(int thread) {
    List<Violation.Place> places = places();
    if (thread == 0) {
      return "the main thread";
    }
    return "thread " + thread + (places.isEmpty() ? "" : " (" + places.getLast().function() + ")");
  }

  /** The innermost frame, whoever's code it is. */
  public Violation.Place asPlace() {
    return new Violation.Place(function.name(), at.file(), at.line(), at.column(), isShown());
  }

  private boolean isShown() {
    return !function.isLibrary() && at.isKnown();
  }
}
