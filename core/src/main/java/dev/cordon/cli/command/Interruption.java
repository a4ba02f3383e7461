package dev.cordon.cli.command;

import java.time.Duration;

/** Turns Ctrl-C into the end of a search, whose report is then written as usual. */
final class Interruption implements AutoCloseable {
  private static final Duration TIME_TO_SUM_UP = Duration.ofSeconds(20);

  private final Thread hook;

  Interruption(LiveReport search) {
    hook = new Thread(() -> holdExit(search));
    Runtime.getRuntime().addShutdownHook(hook);
  }

  @Override
  public void close() {
    try {
      Runtime.getRuntime().removeShutdownHook(hook);
    } catch (IllegalStateException _) {
      // The hook is running already.
    }
  }

  /** Keeps the process alive until the main thread has reported and halts it. */
  private static void holdExit(LiveReport search) {
    search.end();
    try {
      Thread.sleep(TIME_TO_SUM_UP);
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
  }
}
