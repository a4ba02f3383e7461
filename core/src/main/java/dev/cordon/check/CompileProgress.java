package dev.cordon.check;

import java.time.Duration;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Passes on the steps of compiling once that has taken long, so that a quick check is quiet. */
final class CompileProgress implements Consumer<String>, AutoCloseable {
  private static final Duration PATIENCE = Duration.ofSeconds(1);

  private final Consumer<String> listener;
  private final Thread timer = Thread.ofPlatform().daemon().unstarted(this::speakUpLater);
  private boolean isQuiet = true;
  private @Nullable String heldBack;

  private CompileProgress(Consumer<String> listener) {
    this.listener = listener;
  }

  static CompileProgress start(Consumer<String> listener) {
    CompileProgress progress = new CompileProgress(listener);
    progress.timer.start();
    return progress;
  }

  @Override
  public synchronized void accept(String step) {
    if (isQuiet) {
      heldBack = step;
    } else {
      listener.accept(step);
    }
  }

  /** Forgets the step that was held back. Library units that are compiled later are still told. */
  @Override
  public synchronized void close() {
    heldBack = null;
    timer.interrupt();
    isQuiet = false;
  }

  private void speakUpLater() {
    try {
      Thread.sleep(PATIENCE);
    } catch (InterruptedException _) {
      return;
    }
    synchronized (this) {
      isQuiet = false;
      if (heldBack != null) {
        listener.accept(heldBack);
      }
    }
  }
}
