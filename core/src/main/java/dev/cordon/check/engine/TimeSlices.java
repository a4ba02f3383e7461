package dev.cordon.check.engine;

import dev.cordon.machine.Durations;
import java.time.Duration;

/**
 * Decides the length of each engine's next time slice. The fuzzer gets most of the time while it
 * finds new edges. After that the symbolic search does, since only it can end a check with a proof.
 * Its slices grow, so that hard queries get their time.
 */
final class TimeSlices {
  private static final Duration UNIT = Duration.ofMillis(100);

  /**
   * The fuzzer counts as making progress until it has found no new edge for this many turns, and
   * for as many turns as it had before.
   */
  private static final int LEAST_DRY_TURNS = 2;

  private static final int DRY_TURNS_TO_GIVE_UP = 8;

  private static final int MOST_FOR_PROOF = 3;

  /** Most faults that a fuzzer finds at all, it finds within these. */
  private static final int EAGER_TURNS = 6;

  /**
   * A library that counts more, its compiled edges and its covered ones together, is seldom proved
   * for all its clients.
   */
  private static final int EDGES_OF_LARGE_LIBRARY = 500;

  /** In one that counts fewer, a fuzzer that has run dry has seen all that there is. */
  private static final int EDGES_OF_SMALL_LIBRARY = 150;

  private final boolean isLibraryOnOneCore;
  private int turns;
  private int dryTurns;
  private int edges;

  /** What a fuzz target calls counts as a library. */
  TimeSlices(boolean isLibraryOnOneCore) {
    this.isLibraryOnOneCore = isLibraryOnOneCore;
  }

  /** Ends a turn of the fuzzer, after which it has covered so many edges. */
  void observe(int covered) {
    turns++;
    dryTurns = covered > edges ? 0 : dryTurns + 1;
    edges = covered;
  }

  /** Whether to stop a fuzzer that has no symbolic search beside it any more. */
  boolean isExhausted() {
    return dryTurns >= Math.max(DRY_TURNS_TO_GIVE_UP, 3 * turns / 4);
  }

  /** Whether to stop looking for further faults in a library whose entry points all have one. */
  boolean hasSeenEnough() {
    return edges < EDGES_OF_SMALL_LIBRARY ? isDry() : isExhausted();
  }

  boolean isDry() {
    return !isGaining();
  }

  Duration forFuzzing() {
    return Durations.times(UNIT, dryTurns == 0 ? 6 : isGaining() ? 4 : 3 + dryTurns / 2);
  }

  Duration forFlipping() {
    return Durations.times(UNIT, Math.min(dryTurns, favoursFuzzer() ? 1 : 5));
  }

  Duration forExploring() {
    return Durations.times(
        UNIT, isGaining() ? 1 : favoursFuzzer() ? 2 + dryTurns / 4 : 5L * dryTurns);
  }

  /**
   * A proof attempt gets as long as the other engines had in this round, or less while the fuzzer
   * has just gained. Once the fuzzer is dry it gets several times as long.
   */
  Duration forProving(Duration ofOthers) {
    Duration share =
        dryTurns == 0 || isLargeLibrary()
            ? Durations.part(ofOthers, turns < EAGER_TURNS ? 8 : 2)
            : Durations.times(ofOthers, isGaining() ? 1 : Math.min(dryTurns, MOST_FOR_PROOF));
    return share.compareTo(forExploring()) > 0 ? share : forExploring();
  }

  private boolean favoursFuzzer() {
    return isGaining() || isLargeLibrary();
  }

  private boolean isLargeLibrary() {
    return isLibraryOnOneCore && edges > EDGES_OF_LARGE_LIBRARY;
  }

  private boolean isGaining() {
    return dryTurns < Math.max(LEAST_DRY_TURNS, turns - dryTurns);
  }
}
