package dev.cordon.fuzz;

import dev.cordon.fuzz.corpus.CorpusEntry;
import dev.cordon.fuzz.coverage.ValueProfile;
import dev.cordon.fuzz.mutation.RandomSource;
import dev.cordon.fuzz.sample.Sample;
import dev.cordon.jit.RunEnding;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;

/**
 * The inputs of one worker that brought a comparison nearer to its other side. To measure that is
 * slow, so it is done only while coverage stands still, and ever more rarely while it does not
 * help.
 */
final class NearMisses {
  private static final int MOST_KEPT = 128;
  private static final int MOST_UNTRIED = 3;
  private static final int DRY_RUNS = 1_000;
  private static final int DRY_STEPS = 20_000_000;
  private static final int LONGEST_PAUSE = 256;

  private final ValueProfile profile = new ValueProfile();
  private final List<CorpusEntry> kept = new ArrayList<>();
  private final RandomSource random;
  private final Deque<CorpusEntry> untried = new ArrayDeque<>();
  private int pause = 1;
  private int roundsToWait;
  private long improvements;

  NearMisses(RandomSource random) {
    this.random = random;
  }

  ValueProfile profile() {
    return profile;
  }

  /** Whether the next round should be one that measures. */
  boolean isDue(long runsSinceGain, long stepsSinceGain) {
    if (!untried.isEmpty()) {
      return true;
    }
    if ((runsSinceGain < DRY_RUNS && stepsSinceGain < DRY_STEPS) || --roundsToWait > 0) {
      return false;
    }
    roundsToWait = pause;
    pause = Math.min(LONGEST_PAUSE, pause + 1);
    return true;
  }

  /** Keeps the sample of a measured run if that came nearer. */
  void judge(Sample sample, RunEnding ending, long steps) {
    if (profile.takeImprovement() && ending == RunEnding.OK) {
      if (kept.size() == MOST_KEPT) {
        kept.removeFirst();
      }
      if (untried.size() == MOST_UNTRIED) {
        untried.removeFirst();
      }
      kept.add(new CorpusEntry(sample, CorpusEntry.RunStatus.COMPLETED, steps));
      untried.addLast(kept.getLast());
      pause = Math.max(1, pause - 1);
      improvements++;
    }
  }

  /** How many runs have come nearer so far. */
  long improvements() {
    return improvements;
  }

  /** The latest one that has not had a round yet. */
  Optional<CorpusEntry> takeNewest() {
    return Optional.ofNullable(untried.pollLast());
  }

  /** Now and then one of the earlier ones, most often a late one. */
  Optional<CorpusEntry> pick() {
    return kept.isEmpty() || random.oneIn(2)
        ? Optional.empty()
        : Optional.of(kept.get(kept.size() - random.length(kept.size())));
  }
}
