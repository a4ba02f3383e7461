package dev.cordon.batch.worker;

import dev.cordon.batch.Job;
import dev.cordon.batch.TaskAnswer;
import dev.cordon.batch.TaskLimits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Answers one job at a time with a warm worker, which it replaces whenever that is needed. */
public final class WorkerSlot implements AutoCloseable {
  private final WorkerCommand command;
  private final TaskLimits limits;
  private @Nullable WorkerProcess worker;

  public WorkerSlot(WorkerCommand command, TaskLimits limits) {
    this.command = command;
    this.limits = limits;
  }

  /**
   * Answers a job. If the worker dies, which need not be the job's fault, the job is tried once
   * more on a new one.
   */
  public TaskAnswer answer(Job job) throws InterruptedException {
    long start = System.nanoTime();
    try {
      return attempt(job);
    } catch (WorkerProcess.DiedException _) {
      try {
        return attempt(job);
      } catch (WorkerProcess.DiedException e) {
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        return TaskAnswer.error("the task was tried twice, and its worker " + e.getMessage(), time);
      }
    }
  }

  @Override
  public void close() {
    if (worker != null) {
      worker.close();
      worker = null;
    }
  }

  private TaskAnswer attempt(Job job) throws WorkerProcess.DiedException, InterruptedException {
    WorkerProcess current = worker == null ? start() : worker;
    worker = current;
    try {
      return current.ask(job);
    } finally {
      if (current.isSpent()) {
        close();
      }
    }
  }

  private WorkerProcess start() {
    try {
      return new WorkerProcess(command, limits);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot start a worker", e);
    }
  }
}
