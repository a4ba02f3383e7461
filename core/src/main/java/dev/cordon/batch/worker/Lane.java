package dev.cordon.batch.worker;

import dev.cordon.batch.Answer;
import dev.cordon.batch.Job;
import dev.cordon.batch.Limits;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** Answers one job at a time with a warm worker, which it replaces whenever that is needed. */
public final class Lane implements AutoCloseable {
  private final WorkerCommand command;
  private final Limits limits;
  private @Nullable Worker worker;

  public Lane(WorkerCommand command, Limits limits) {
    this.command = command;
    this.limits = limits;
  }

  /** A worker may die through no fault of its job's, so a job gets a second one. */
  public Answer answer(Job job) throws InterruptedException {
    long start = System.nanoTime();
    try {
      return attempt(job);
    } catch (Worker.DiedException _) {
      try {
        return attempt(job);
      } catch (Worker.DiedException e) {
        Duration time = Duration.ofNanos(System.nanoTime() - start);
        return Answer.error("the task was tried twice, and its worker " + e.getMessage(), time);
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

  private Answer attempt(Job job) throws Worker.DiedException, InterruptedException {
    Worker current = worker == null ? start() : worker;
    worker = current;
    try {
      return current.ask(job);
    } finally {
      if (current.isSpent()) {
        close();
      }
    }
  }

  private Worker start() {
    try {
      return new Worker(command, limits);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot start a worker", e);
    }
  }
}
