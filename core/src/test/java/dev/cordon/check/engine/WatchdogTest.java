package dev.cordon.check.engine;

import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.cordon.check.setup.CheckBudget;
import dev.cordon.property.Doubt;
import java.time.Instant;
import java.util.concurrent.Callable;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class WatchdogTest {
  @Test
  void leavesBehindWorkThatIgnoresInterrupts() {
    Semaphore gate = new Semaphore(0);
    assertExhausted(
        Doubt.Reason.TIMEOUT,
        Instant.now(),
        () -> {
          gate.acquireUninterruptibly();
          return gate;
        });
    gate.release();
  }

  @Test
  void anOverflowingStackIsExhaustedMemory() {
    assertExhausted(
        Doubt.Reason.MEMORY,
        Instant.now().plus(CheckBudget.UNLIMITED),
        () -> {
          throw new StackOverflowError();
        });
  }

  private static void assertExhausted(Doubt.Reason reason, Instant deadline, Callable<?> work) {
    assertThatExceptionOfType(Watchdog.ExhaustedException.class)
        .isThrownBy(() -> Watchdog.guard("testing", deadline, work))
        .returns(reason, exhausted -> exhausted.doubt().reason());
  }
}
