package dev.cordon.batch;

import dev.cordon.task.Expectation;
import dev.cordon.task.Task;

/** A task with its answer. */
public record Row(Task task, Answer answer) {
  /** Empty if no verdict is expected. */
  public String expected() {
    return task.expected().map(Expectation::text).orElse("");
  }

  public Outcome outcome() {
    if (answer.isError()) {
      return Outcome.ERROR;
    }
    if (answer.isUnknown()) {
      return Outcome.UNKNOWN;
    }
    if (task.expected().isEmpty()) {
      return answer.isViolation() ? Outcome.UNJUDGED_FALSE : Outcome.UNJUDGED_TRUE;
    }
    Expectation expected = task.expected().get();
    if (expected.isMetBy(answer.verdict())) {
      return expected.isTrue() ? Outcome.RIGHT_TRUE : Outcome.RIGHT_FALSE;
    }
    if (expected.isTrue()) {
      return Outcome.FALSE_ALARM;
    }
    return answer.isViolation() ? Outcome.WRONG_PROPERTY : Outcome.MISSED_FAULT;
  }
}
