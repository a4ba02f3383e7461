package dev.cordon.property;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * One fault, in the words of a report. Library frames are already left out.
 *
 * @param cwe the number of the weakness in the Common Weakness Enumeration
 * @param message what happened: "read of 4 bytes from a freed heap block"
 * @param detail what to say under the source line, or nothing: "offset 8 of a 24-byte block"
 * @param stack the place of the fault, then each caller; never empty
 * @param history what happened to the object before, oldest first
 * @param choicePlaces where the run asked for each choice of its input, if that was noted
 * @param schedule what the threads did, in order; empty if there was only one
 */
public record Violation(
    FaultKind kind,
    int cwe,
    String message,
    String detail,
    List<Place> stack,
    List<Event> history,
    List<Optional<Place>> choicePlaces,
    List<ThreadStep> schedule) {
  /** The name of the buffer that a fuzz target gets. */
  public static final String FUZZ_INPUT = "data";

  public Violation(
      FaultKind kind,
      int cwe,
      String message,
      String detail,
      List<Place> stack,
      List<Event> history) {
    this(kind, cwe, message, detail, stack, history, List.of(), List.of());
  }

  /**
   * A place in a function. The function is empty for a place outside any.
   *
   * @param isInProgram false in the library or a driver, which stands in where nothing else can
   */
  public record Place(String function, String file, int line, int column, boolean isInProgram) {
    public Place(String function, String file, int line, int column) {
      this(function, file, line, column, true);
    }
  }

  /** Something that happened to the object: "allocated", "freed", "went out of scope". */
  public record Event(String what, Place place) {}

  /**
   * A thread gets to a place, and there starts another, stops running or meets the fault.
   *
   * @param what a clause with the thread as its subject: "thread 1 (worker) is preempted"
   */
  public record ThreadStep(int thread, String what, Place place, OptionalInt started) {}

  /**
   * The kind that the first format versions gave this fault. Fingerprints are made from it, and
   * saved findings and suppressions may name it.
   */
  public FaultKind storedKind() {
    return kind == FaultKind.HEAP_BUFFER_OVERFLOW
            && message.endsWith(" of input '" + FUZZ_INPUT + "'")
        ? FaultKind.GLOBAL_BUFFER_OVERFLOW
        : kind;
  }

  public Violation withChoicesAt(List<Optional<Place>> places) {
    return new Violation(kind, cwe, message, detail, stack, history, places, schedule);
  }

  public Violation withSchedule(List<ThreadStep> steps) {
    return new Violation(kind, cwe, message, detail, stack, history, choicePlaces, steps);
  }

  public Violation withHistory(List<Event> events) {
    return new Violation(kind, cwe, message, detail, stack, events, choicePlaces, schedule);
  }

  public Property property() {
    return kind.property();
  }

  public Place place() {
    return stack.getFirst();
  }

  /**
   * What makes two violations the same fault: the kind and the line, which for memory that was not
   * released is the line that allocated it, and for a race the first of its two lines.
   */
  public String identity() {
    boolean leak = kind == FaultKind.MEMORY_LEAK || kind == FaultKind.UNRELEASED_MEMORY;
    Place place = leak && !history.isEmpty() ? history.getFirst().place() : place();
    if (kind == FaultKind.DATA_RACE && !history.isEmpty()) {
      place =
          Collections.min(
              List.of(place, history.getFirst().place()),
              Comparator.comparing(Place::file).thenComparingInt(Place::line));
    }
    return kind.id() + " " + place.file() + ":" + place.line();
  }
}
