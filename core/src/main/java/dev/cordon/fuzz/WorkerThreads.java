package dev.cordon.fuzz;

import dev.cordon.fuzz.mutation.RandomSource;
import dev.cordon.jit.JitMachine;
import java.time.Duration;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** The threads of a campaign. They end when it is over, or when one of them fails. */
public final class WorkerThreads {
  private final Campaign campaign;
  private final CountDownLatch working;

  /** No worker begins a turn while another thread holds this lock. */
  private final ReentrantLock gate = new ReentrantLock(true);

  private volatile @Nullable Throwable failure;

  private WorkerThreads(Campaign campaign) {
    this.campaign = campaign;
    working = new CountDownLatch(campaign.plan().workers());
  }

  public static WorkerThreads start(Campaign campaign) {
    WorkerThreads threads = new WorkerThreads(campaign);
    CampaignPlan plan = campaign.plan();
    SplittableRandom random = new SplittableRandom(plan.seed());
    for (int index = 0; index < plan.workers(); index++) {
      RandomSource randomSource = new RandomSource(random.split());
      long runs = plan.runsOf(index);
      Thread.ofPlatform()
          .name("fuzzer " + index)
          .daemon()
          .stackSize(JitMachine.THREAD_STACK_BYTES)
          .start(() -> threads.work(randomSource, runs));
    }
    return threads;
  }

  /** Waits no longer than this for all workers to end, and says whether they have. */
  public boolean await(Duration time) {
    try {
      return working.await(time.toNanos(), TimeUnit.NANOSECONDS);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
      campaign.stop();
      return true;
    }
  }

  /**
   * Pauses the workers while the caller uses their processor. It does not wait for their present
   * turn, which may be compiling something large.
   */
  public void whileResting(Runnable otherWork) {
    gate.lock();
    try {
      otherWork.run();
    } finally {
      gate.unlock();
    }
  }

  /** What a worker threw. */
  public Optional<Throwable> failure() {
    return Optional.ofNullable(failure);
  }

  /** Throws what a worker threw, if anything. */
  public void throwFailure() {
    if (failure instanceof RuntimeException exception) {
      throw exception;
    }
    if (failure instanceof Error error) {
      throw error;
    }
  }

  private void work(RandomSource random, long runs) {
    try (FuzzWorker worker = new FuzzWorker(campaign, random, runs)) {
      boolean hasMore = true;
      while (hasMore) {
        hasMore = takeTurn(worker);
      }
    } catch (RuntimeException | Error e) {
      failure = e;
      campaign.stop();
    } finally {
      working.countDown();
    }
  }

  private boolean takeTurn(FuzzWorker worker) {
    if (gate.isLocked()) {
      whileResting(() -> {});
    }
    return !campaign.isOver() && worker.takeTurn();
  }
}
