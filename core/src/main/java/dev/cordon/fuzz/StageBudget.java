package dev.cordon.fuzz;

/**
 * Holds one kind of stage to a small share of a worker's work, unless it finds new edges at least
 * as cheaply as the worker does on the whole.
 */
final class StageBudget {
  /** So many steps are free, so that a small target gets all its stages. */
  private static final long FREE_STEPS = 1_000_000;

  private final int part;
  private long work;
  private long finds;

  /** The stage always gets one part in so many. */
  StageBudget(int part) {
    this.part = part;
  }

  boolean allows(long allWork, long allFinds) {
    long earned = allWork / Math.max(1, allFinds) * finds;
    return work <= FREE_STEPS + allWork / part + earned;
  }

  void charge(long moreWork, long moreFinds) {
    work += moreWork;
    finds += moreFinds;
  }
}
