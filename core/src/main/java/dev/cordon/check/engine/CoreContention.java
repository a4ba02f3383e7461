package dev.cordon.check.engine;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Notices that the machine has fewer free cores than a check has threads, as when several checks
 * run at once. Linux tells how long the calling thread has run, and how long it has waited to.
 */
final class CoreContention {
  private static final Path STATISTICS = Path.of("/proc/thread-self/schedstat");

  /** Giving way hides the contention, so it is assumed to last for this many turns. */
  private static final int TURNS_ASSUMED = 4;

  private long ran;
  private long waited;
  private int turnsLeft;

  /** Ends a turn, and says whether cores are scarce. */
  boolean isLikely() {
    try {
      String[] fields = Files.readString(STATISTICS).split(" ", -1);
      long running = Long.parseLong(fields[0]);
      long waiting = Long.parseLong(fields[1]);
      turnsLeft = 2 * (waiting - waited) > running - ran ? TURNS_ASSUMED : turnsLeft - 1;
      ran = running;
      waited = waiting;
      return turnsLeft > 0;
    } catch (IOException _) {
      return false;
    }
  }
}
