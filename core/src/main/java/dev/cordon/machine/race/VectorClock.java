package dev.cordon.machine.race;

import java.util.Arrays;

/** For each thread, the last of its epochs that happens before some moment. Immutable. */
public final class VectorClock {
  public static final VectorClock ZERO = new VectorClock(new int[0]);

  private final int[] epochs;

  private VectorClock(int[] epochs) {
    this.epochs = epochs;
  }

  public int of(int thread) {
    return thread < epochs.length ? epochs[thread] : 0;
  }

  /** This with the next epoch of a thread. */
  public VectorClock ticked(int thread) {
    int[] next = Arrays.copyOf(epochs, Math.max(epochs.length, thread + 1));
    next[thread]++;
    return new VectorClock(next);
  }

  public VectorClock joined(VectorClock other) {
    int[] both = Arrays.copyOf(epochs, Math.max(epochs.length, other.epochs.length));
    for (int thread = 0; thread < other.epochs.length; thread++) {
      both[thread] = Math.max(both[thread], other.epochs[thread]);
    }
    return new VectorClock(both);
  }
}
