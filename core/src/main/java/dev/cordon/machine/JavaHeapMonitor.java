package dev.cordon.machine;

/** Notices that the Java heap is nearly full, before collection takes all the time. */
public final class JavaHeapMonitor {
  private JavaHeapMonitor() {}

  public static boolean isExhausted() {
    if (share() < 0.85) {
      return false;
    }
    System.gc();
    return share() > 0.6;
  }

  private static double share() {
    Runtime runtime = Runtime.getRuntime();
    return (double) (runtime.totalMemory() - runtime.freeMemory()) / runtime.maxMemory();
  }
}
