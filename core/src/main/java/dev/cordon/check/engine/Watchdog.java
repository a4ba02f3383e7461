package dev.cordon.check.engine;

import dev.cordon.project.CompileTimeoutException;
import dev.cordon.property.Doubt;
import java.time.Duration;
import java.time.Instant;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;

/**
 * Holds work to its deadline. The work has a thread of its own, which is left behind when it hangs
 * in native code or waits for input.
 */
public final class Watchdog {
  /** Address space only: deeply nested expressions and terms are walked recursively. */
  private static final long STACK_BYTES = 1L << 30;

  /** How long work may take to notice its deadline and stop by itself. */
  private static final Duration GRACE = Duration.ofMillis(300);

  private static final Duration GLANCE = Duration.ofMillis(100);

  private Watchdog() {}

  /** Work ran out of time or memory. */
  public static final class ExhaustedException extends Exception {
    private final Doubt doubt;

    private ExhaustedException(Doubt.Reason reason, String explanation, Throwable cause) {
      super(explanation, cause);
      this.doubt = new Doubt(reason, explanation);
    }

    public Doubt doubt() {
      return doubt;
    }
  }

  /**
   * The work's result. Its unchecked exceptions pass through.
   *
   * @param activity completes "the time ran out while ..."
   */
  public static <T> T guard(String activity, Instant deadline, Callable<T> work)
      throws ExhaustedException {
    return guard(activity, () -> deadline, work);
  }

  /** The same, with a deadline that may move either way. */
  public static <T> T guard(String activity, Supplier<Instant> deadline, Callable<T> work)
      throws ExhaustedException {
    FutureTask<T> task = new FutureTask<>(work);
    Thread.ofPlatform().name(activity).daemon().stackSize(STACK_BYTES).start(task);
    try {
      return await(task, deadline);
    } catch (TimeoutException e) {
      throw outOfTime(activity, e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw outOfTime(activity, e);
    } catch (ExecutionException e) {
      if (e.getCause() instanceof CompileTimeoutException) {
        throw outOfTime("compiling", e);
      }
      if (e.getCause() instanceof OutOfMemoryError || e.getCause() instanceof StackOverflowError) {
        throw new ExhaustedException(
            Doubt.Reason.MEMORY,
            "the memory ran out while " + activity + "; try a larger CORDON_HEAP, such as 8g",
            e);
      }
      throw unchecked(e);
    } finally {
      task.cancel(true);
    }
  }

  private static <T> T await(FutureTask<T> task, Supplier<Instant> deadline)
      throws InterruptedException, ExecutionException, TimeoutException {
    while (true) {
      try {
        return task.get(atMost(GLANCE, deadline.get().plus(GRACE)).toNanos(), TimeUnit.NANOSECONDS);
      } catch (TimeoutException e) {
        if (timeUntil(deadline.get().plus(GRACE)).isZero()) {
          throw e;
        }
      }
    }
  }

  /** What failed work threw, ready to be thrown again. */
  public static RuntimeException unchecked(ExecutionException failure) {
    return failure.getCause() instanceof RuntimeException cause
        ? cause
        : new IllegalStateException(failure.getCause());
  }

  /** The wanted time, or what is left of it before the deadline. */
  static Duration atMost(Duration wanted, Instant deadline) {
    Duration left = timeUntil(deadline);
    return left.compareTo(wanted) < 0 ? left : wanted;
  }

  public static Duration timeUntil(Instant deadline) {
    Duration left = Duration.between(Instant.now(), deadline);
    return left.isNegative() ? Duration.ZERO : left;
  }

  private static ExhaustedException outOfTime(String activity, Exception cause) {
    return new ExhaustedException(
        Doubt.Reason.TIMEOUT,
        "the time ran out while " + activity + "; try a larger --timeout",
        cause);
  }
}
