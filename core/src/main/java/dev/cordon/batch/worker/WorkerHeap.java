package dev.cordon.batch.worker;

/**
 * A worker's Java heap. The serial collector enlarges it up to its limit before it looks for old
 * garbage, so what long tasks leave behind would pile up and count against later ones.
 */
final class WorkerHeap {
  private long settledBytes = Runtime.getRuntime().totalMemory();

  void shrinkIfGrown() {
    Runtime runtime = Runtime.getRuntime();
    if (runtime.totalMemory() > settledBytes + settledBytes / 4) {
      System.gc();
      settledBytes = runtime.totalMemory();
    }
  }
}
