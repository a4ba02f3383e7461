package dev.cordon.fuzz.corpus;

import dev.cordon.fuzz.coverage.RunFeatures;
import dev.cordon.fuzz.mutation.RandomSource;
import dev.cordon.fuzz.sample.Sample;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/**
 * Decides which corpus entry one worker mutates next. Every edge has a weight that falls as runs
 * take it, and that is shared among the entries which are kept for that edge. An entry's weight
 * also falls with the rounds that it has had. Since a round is a fixed amount of work, fast entries
 * get more runs.
 */
public final class PowerSchedule {
  private static final int LEAST_PICKS_PER_WEIGHING = 8;

  private final Corpus corpus;
  private final RandomSource random;
  private final Set<Long> wanted;
  private final CorpusEntry blank =
      new CorpusEntry(new Sample(), CorpusEntry.RunStatus.CUT_SHORT, 0);
  private List<CorpusEntry> members = List.of(blank);
  private double[] cumulativeWeights = {};
  private int[] runsByEdge = {};
  private int picksLeft;

  public PowerSchedule(Corpus corpus, RandomSource random, Set<Long> wanted) {
    this.wanted = wanted;
    this.corpus = corpus;
    this.random = random;
  }

  /** Counts the edges of a run. It is enough to call this for a fraction of the runs. */
  public void observe(RunFeatures run) {
    run.tally(runsByEdge);
  }

  /**
   * Picks an entry. Now and then that is the empty sample, whose input is generated entirely during
   * the run.
   */
  public CorpusEntry next() {
    if (--picksLeft < 0) {
      weigh();
    }
    if (cumulativeWeights.length == 0 || random.oneIn(64)) {
      return blank;
    }
    double point = random.fraction() * cumulativeWeights[cumulativeWeights.length - 1];
    int found = Arrays.binarySearch(cumulativeWeights, point);
    CorpusEntry picked = members.get(found < 0 ? -found - 1 : found);
    picked.rounds.incrementAndGet();
    return picked;
  }

  /** The sample of a random entry, for crossover. */
  public Sample partner() {
    return members.get(random.below(members.size())).sample();
  }

  /** A sequence of calls counts for more if it is short, and if it has a call that is wanted. */
  private double relevance(Sample sample) {
    return (sample.callsAny(wanted) ? 1 : 0.05) / (1 + sample.callCount() / 12.0);
  }

  private void weigh() {
    List<CorpusEntry> current = corpus.members();
    List<int[]> features = current.stream().map(CorpusEntry::features).toList();
    int edges = Long.BYTES * Math.ceilDiv(corpus.edges().length(), Long.BYTES);
    runsByEdge = Arrays.copyOf(runsByEdge, edges);
    int[] sharers = new int[edges];
    for (int[] held : features) {
      for (int feature : held) {
        sharers[RunFeatures.edgeOf(feature)]++;
      }
    }
    cumulativeWeights = new double[current.size()];
    double total = 0;
    for (int i = 0; i < current.size(); i++) {
      double rarity = 0;
      for (int feature : features.get(i)) {
        int edge = RunFeatures.edgeOf(feature);
        rarity += 1 / (sharers[edge] * Math.sqrt(16.0 + Integer.toUnsignedLong(runsByEdge[edge])));
      }
      CorpusEntry member = current.get(i);
      double health = member.health() == CorpusEntry.RunStatus.COMPLETED ? 1 : 0.5;
      total += health * relevance(member.sample()) * rarity / Math.sqrt(1.0 + member.rounds.get());
      cumulativeWeights[i] = total;
    }
    members = current.isEmpty() ? List.of(blank) : current;
    picksLeft = LEAST_PICKS_PER_WEIGHING + current.size() / 8;
  }
}
