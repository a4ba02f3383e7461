package dev.cordon.batch.worker;

import dev.cordon.batch.Job;
import dev.cordon.batch.JobRunner;
import dev.cordon.batch.TaskAnswer;
import dev.cordon.batch.TaskLimits;
import dev.cordon.project.Installation;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletionService;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorCompletionService;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/** Runs jobs on this machine, in a fixed number of worker slots. */
public record LocalRunner(int slots, Consumer<String> progress) implements JobRunner {
  @Override
  public void run(List<Job> jobs, BiConsumer<Job, TaskAnswer> listener)
      throws InterruptedException {
    WorkerWarmUp.of(jobs, Installation.current(), progress);
    Queue<Job> waiting = new ConcurrentLinkedQueue<>(jobs);
    int count = Math.min(slots, jobs.size());
    try (ExecutorService threads = Executors.newCachedThreadPool()) {
      CompletionService<WorkerSlot> ended = new ExecutorCompletionService<>(threads);
      for (int slot = 0; slot < count; slot++) {
        var _ = ended.submit(() -> drain(waiting, jobs.getFirst().limits(), listener));
      }
      try {
        for (int slot = 0; slot < count; slot++) {
          ended.take().get();
        }
      } catch (ExecutionException e) {
        throw e.getCause() instanceof RuntimeException cause
            ? cause
            : new IllegalStateException(e.getCause());
      } finally {
        threads.shutdownNow();
      }
    }
  }

  private static WorkerSlot drain(
      Queue<Job> waiting, TaskLimits limits, BiConsumer<Job, TaskAnswer> listener)
      throws InterruptedException {
    try (WorkerSlot slot = new WorkerSlot(WorkerCommand.likeThisProcess(), limits)) {
      for (Job job = waiting.poll(); job != null; job = waiting.poll()) {
        listener.accept(job, slot.answer(job));
      }
      return slot;
    }
  }
}
