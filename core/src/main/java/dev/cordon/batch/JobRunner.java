package dev.cordon.batch;

import java.util.List;
import java.util.function.BiConsumer;

/** A place where jobs are run. */
public interface JobRunner {
  /** Returns when {@code listener} has heard, from any thread, one answer for each job. */
  void run(List<Job> jobs, BiConsumer<Job, TaskAnswer> listener) throws InterruptedException;
}
