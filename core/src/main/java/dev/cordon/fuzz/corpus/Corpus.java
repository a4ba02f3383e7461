package dev.cordon.fuzz.corpus;

import dev.cordon.fuzz.corpus.CorpusEntry.Gain;
import dev.cordon.fuzz.coverage.RunFeatures;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * For every feature, the shortest sample that has it. A sample that is the shortest for none leaves
 * at once, so the corpus is always minimised. All workers share it.
 */
public final class Corpus {
  /** A new entry, and the gain for which it gets the deterministic stages. */
  public record NewEntry(CorpusEntry entry, Gain gain, BitSet discovered) {}

  private final Set<CorpusEntry> members = new LinkedHashSet<>();
  private final Deque<CorpusEntry> newEntries = new ArrayDeque<>();
  private final BitSet edges = new BitSet();
  private final BitSet soundEdges = new BitSet();
  private @Nullable CorpusEntry[] holders = new CorpusEntry[0];

  /** Admits a candidate if it is the best for one of these features, which are in order. */
  public synchronized Gain offer(CorpusEntry candidate, int[] features) {
    boolean isSound = candidate.health() == CorpusEntry.RunStatus.COMPLETED;
    Gain gain = Gain.NONE;
    int[] won = new int[features.length];
    int wins = 0;
    Set<CorpusEntry> losers = new LinkedHashSet<>();
    for (int feature : features) {
      CorpusEntry holder = holderOf(feature);
      if (holder != null && !candidate.isBetterThan(holder)) {
        continue;
      }
      int edge = RunFeatures.edgeOf(feature);
      boolean isFirst = holder == null || holder.health() != candidate.health();
      boolean isNewEdge = !(isSound ? soundEdges : edges).get(edge);
      gain = max(gain, isNewEdge ? Gain.EDGES : isFirst ? Gain.HIT_COUNTS : Gain.BREVITY);
      if (isNewEdge || (holder != null && holder.discovered.get(edge))) {
        candidate.discovered.set(edge);
      }
      edges.set(edge);
      soundEdges.set(edge, isSound || soundEdges.get(edge));
      holders[feature] = candidate;
      won[wins++] = feature;
      if (holder != null) {
        losers.add(holder);
      }
    }
    if (wins > 0) {
      candidate.features = Arrays.copyOf(won, wins);
      enter(candidate, gain, losers);
    }
    return gain;
  }

  /** Marks edges as covered that belong to no sample, such as those of initialisation. */
  public synchronized void cover(int[] features) {
    for (int feature : features) {
      edges.set(RunFeatures.edgeOf(feature));
    }
  }

  public synchronized List<CorpusEntry> members() {
    return List.copyOf(members);
  }

  public synchronized BitSet edges() {
    return (BitSet) edges.clone();
  }

  /**
   * The next entry that brought a gain. Each comes once, and those with the latest new edges first.
   */
  public synchronized Optional<NewEntry> nextNewEntry() {
    CorpusEntry next = newEntries.pollFirst();
    if (next == null) {
      return Optional.empty();
    }
    Gain gain = next.pendingGain;
    next.pendingGain = Gain.NONE;
    return Optional.of(new NewEntry(next, gain, next.discovered));
  }

  /**
   * The next entry for the solver. Each comes once, and first those that are kept for the most of
   * these edges.
   */
  public synchronized Optional<CorpusEntry> nextForSolver(BitSet frontier) {
    CorpusEntry best = null;
    int most = -1;
    for (CorpusEntry member : members) {
      int count = 0;
      for (int feature : member.features) {
        count += frontier.get(RunFeatures.edgeOf(feature)) ? 1 : 0;
      }
      if (!member.wasSolved && count >= most) {
        best = member;
        most = count;
      }
    }
    if (best != null) {
      best.wasSolved = true;
    }
    return Optional.ofNullable(best);
  }

  private void enter(CorpusEntry winner, Gain gain, Set<CorpusEntry> losers) {
    members.add(winner);
    winner.pendingGain = gain;
    for (CorpusEntry loser : losers) {
      loser.features =
          Arrays.stream(loser.features).filter(feature -> loser.equals(holders[feature])).toArray();
      if (loser.features.length == 0) {
        loser.successor = winner;
        members.remove(loser);
        newEntries.remove(loser);
        winner.pendingGain = max(winner.pendingGain, loser.pendingGain);
        if (gain == Gain.BREVITY) {
          winner.rounds.set(loser.rounds.get());
          winner.wasSolved = loser.wasSolved;
        }
      }
    }
    if (winner.pendingGain == Gain.EDGES) {
      newEntries.addFirst(winner);
    } else if (winner.pendingGain == Gain.HIT_COUNTS) {
      newEntries.addLast(winner);
    }
  }

  private @Nullable CorpusEntry holderOf(int feature) {
    if (feature >= holders.length) {
      holders = Arrays.copyOf(holders, 2 * feature + 1);
    }
    return holders[feature];
  }

  private static Gain max(Gain one, Gain other) {
    return one.compareTo(other) >= 0 ? one : other;
  }
}
