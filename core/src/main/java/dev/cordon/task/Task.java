package dev.cordon.task;

import java.util.Optional;

/**
 * One row of a batch.
 *
 * @param family the group that it is counted in
 * @param origin the file, and perhaps the line, that defines it
 * @param property the name of its property file, or {@code strict}
 */
public record Task(
    String name,
    String family,
    String origin,
    String property,
    Optional<Expectation> expected,
    Subject subject) {

  /** The property of a task that has no property file. */
  public static final String STRICT = "strict";

  /** What a task asks, if that could be read. */
  public sealed interface Subject permits TaskQuery, Malformed {}

  /** The message names the file and the line. */
  public record Malformed(String message) implements Subject {}

  /** This task with another question. */
  public Task asking(TaskQuery query) {
    return new Task(name, family, origin, property, expected, query);
  }

  static Task malformed(String name, String family, String origin, String message) {
    return new Task(name, family, origin, "", Optional.empty(), new Malformed(message));
  }
}
