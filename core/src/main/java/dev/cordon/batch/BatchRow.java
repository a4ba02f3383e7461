package dev.cordon.batch;

import dev.cordon.task.Expectation;
import dev.cordon.task.Task;

/** A task with its answer. */
public record BatchRow(Task task, TaskAnswer answer) {
  /** Empty if no verdict is expected. */
  public String expected() {
    return task.expected().map(Expectation::text).orElse("");
  }

  public TaskOutcome outcome() {
    if (answer.isError()) {
      return TaskOutcome.ERROR;
    }
    if (answer.isUnknown()) {
      return TaskOutcome.UNKNOWN;
    }
    if (task.expected().isEmpty()) {
      return answer.isViolation() ? TaskOutcome.UNJUDGED_FALSE : TaskOutcome.UNJUDGED_TRUE;
    }
    Expectation expected = task.expected().get();
    if (expected.isMetBy(answer.verdict())) {
      return expected.isTrue() ? TaskOutcome.RIGHT_TRUE : TaskOutcome.RIGHT_FALSE;
    }
    if (expected.isTrue()) {
      return TaskOutcome.FALSE_ALARM;
    }
    return answer.isViolation() ? TaskOutcome.WRONG_PROPERTY : TaskOutcome.MISSED_FAULT;
  }
}
