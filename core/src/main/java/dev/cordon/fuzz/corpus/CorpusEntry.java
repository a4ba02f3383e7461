package dev.cordon.fuzz.corpus;

import dev.cordon.fuzz.mutation.ComparedOperands;
import dev.cordon.fuzz.sample.Sample;
import java.util.BitSet;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An entry of the corpus. Its sample never changes. */
public final class CorpusEntry {
  /** How the run of a sample went. */
  public enum RunStatus {
    /** It reached the program's end. */
    COMPLETED,
    /**
     * It was cut short. Such a sample is kept only until one that reaches the end covers as much.
     */
    CUT_SHORT
  }

  /** What a sample added to the corpus, from least to most. */
  public enum Gain {
    NONE,
    BREVITY,
    HIT_COUNTS,
    EDGES;

    /** Whether the corpus now covers more. */
    public boolean addsCoverage() {
      return this == HIT_COUNTS || this == EDGES;
    }
  }

  private final Sample sample;
  private final RunStatus health;
  private final int size;
  private final long steps;
  final AtomicInteger rounds = new AtomicInteger();

  /** Replaced as a whole, under the lock of the corpus. */
  volatile int[] features = {};

  /**
   * The gain for which no worker has run the deterministic stages yet. It may be inherited from an
   * entry that this one replaced.
   */
  Gain pendingGain = Gain.NONE;

  /** The edges that it, or an entry that it replaced, was the first to take. */
  final BitSet discovered = new BitSet();

  boolean wasSolved;

  /** The entry that took over its last feature. */
  volatile @Nullable CorpusEntry successor;

  private volatile @Nullable ComparedOperands operands;

  /** Takes a copy of the sample. */
  public CorpusEntry(Sample sample, RunStatus health, long steps) {
    this.sample = sample.copy();
    this.health = health;
    this.size = sample.size();
    this.steps = steps;
  }

  public Sample sample() {
    return sample;
  }

  public RunStatus health() {
    return health;
  }

  public int size() {
    return size;
  }

  public long steps() {
    return steps;
  }

  /** The features for which this is the best entry. They are why it is kept. */
  public int[] features() {
    return features;
  }

  /** This entry while it is in the corpus, and afterwards the one that has replaced it. */
  public CorpusEntry replacement() {
    CorpusEntry heir = this;
    for (CorpusEntry next = successor; next != null; next = next.successor) {
      heir = next;
    }
    return heir;
  }

  /** What its run compares, which is found out when it is first needed. */
  public ComparedOperands operands(Supplier<ComparedOperands> tracing) {
    ComparedOperands known = operands;
    if (known == null) {
      known = tracing.get();
      operands = known;
    }
    return known;
  }

  boolean isBetterThan(CorpusEntry other) {
    return health == other.health ? size < other.size : health == RunStatus.COMPLETED;
  }
}
