package dev.cordon.frontend.gcc;

import java.time.Duration;
import java.util.function.Supplier;

/**
 * Measures the work that is done once for each installation: the plugin, the library models and
 * GNAT's run time. Deadlines move by that time, so that a first check ends as a later one would.
 */
final class InstallationTimer {
  private int underWay;
  private long startNanos;
  private long spentNanos;

  <T> T measure(Supplier<T> step) {
    enter();
    try {
      return step.get();
    } finally {
      leave();
    }
  }

  synchronized Duration time() {
    return Duration.ofNanos(spentNanos + (underWay > 0 ? System.nanoTime() - startNanos : 0));
  }

  private synchronized void enter() {
    if (underWay++ == 0) {
      startNanos = System.nanoTime();
    }
  }

  private synchronized void leave() {
    if (--underWay == 0) {
      spentNanos += System.nanoTime() - startNanos;
    }
  }
}
