package dev.cordon.frontend.gcc;

import dev.cordon.project.CompileTimeoutException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Function;

/** Runs one job for each item, on every core. */
public final class ParallelJobs {
  private ParallelJobs() {}

  /** The results in the order of the items. The first failure in that order is thrown. */
  public static <T, R> List<R> map(List<T> items, Function<T, R> job) {
    return map(items, Runtime.getRuntime().availableProcessors(), job);
  }

  /** The same on so many threads, whose stacks are deep enough for lowering. */
  public static <T, R> List<R> map(List<T> items, int threads, Function<T, R> job) {
    if (items.size() <= 1) {
      return items.isEmpty() ? List.of() : List.of(job.apply(items.getFirst()));
    }
    try (ExecutorService pool =
        Executors.newFixedThreadPool(threads, Thread.ofPlatform().stackSize(1L << 30).factory())) {
      List<Future<R>> futures = new ArrayList<>();
      for (T item : items) {
        futures.add(pool.submit(() -> job.apply(item)));
      }
      List<R> results = new ArrayList<>();
      try {
        for (Future<R> future : futures) {
          results.add(future.get());
        }
      } catch (ExecutionException e) {
        throw e.getCause() instanceof RuntimeException failure
            ? failure
            : new IllegalStateException(e.getCause());
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CompileTimeoutException();
      } finally {
        pool.shutdownNow();
      }
      return results;
    }
  }
}
