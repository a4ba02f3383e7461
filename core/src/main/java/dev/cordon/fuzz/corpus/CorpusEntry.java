package dev.cordon.fuzz.corpus;

import dev.cordon.fuzz.mutation.ComparedOperands;
import dev.cordon.fuzz.sample.Sample;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A member of the corpus. Its sample never changes. */
public final class CorpusEntry {
  /** How the run of a sample went. */
  public enum RunStatus {
    /** It reached the program's end. */
    SOUND,
    /** It was cut short. Such a sample is kept only until a sound one gets as far. */
    FLAWED
  }

  /** What a sample added to the corpus, from least to most. */
  public enum Gain {
    NONE,
    BREVITY,
    HIT_COUNTS,
    EDGES;

    /** Whether the corpus now covers more. */
    public boolean isNews() {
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

  /** The gain, its own or that of one that it displaced, that no worker has followed up. */
  Gain unstudied = Gain.NONE;

  boolean wasSolved;

  /** The member that took its last feature. */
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

  /** The features for which no member is better. They are why this one is kept. */
  public int[] features() {
    return features;
  }

  /** This one while it is a member, and then whichever has taken its place. */
  public CorpusEntry heir() {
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
    return health == other.health ? size < other.size : health == RunStatus.SOUND;
  }
}
