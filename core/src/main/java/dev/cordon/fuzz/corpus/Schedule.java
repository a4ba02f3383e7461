package dev.cordon.fuzz.corpus;

import dev.cordon.fuzz.coverage.Observation;
import dev.cordon.fuzz.mutation.Dice;
import dev.cordon.fuzz.sample.Sample;
import java.util.Arrays;
import java.util.List;

/**
 * Decides which member one worker mutates next. Every edge has a weight that falls as runs take it,
 * and shares it among the members that stand for it. A member's weight also falls with the rounds
 * that it has had. Since a round is a fixed amount of work, fast members get more runs.
 */
public final class Schedule {
  private static final int LEAST_PICKS_PER_WEIGHING = 8;

  private final Corpus corpus;
  private final Dice dice;
  private final Specimen blank = new Specimen(new Sample(), Specimen.Health.FLAWED, 0);
  private List<Specimen> members = List.of(blank);
  private double[] cumulativeWeights = {};
  private int[] runsByEdge = {};
  private int picksLeft;

  public Schedule(Corpus corpus, Dice dice) {
    this.corpus = corpus;
    this.dice = dice;
  }

  /** Hears of a run, which need only be one of many. */
  public void observe(Observation run) {
    run.tally(runsByEdge);
  }

  /** Now and then this is the empty sample, whose run is all made up. */
  public Specimen next() {
    if (--picksLeft < 0) {
      weigh();
    }
    if (cumulativeWeights.length == 0 || dice.oneIn(64)) {
      return blank;
    }
    double point = dice.fraction() * cumulativeWeights[cumulativeWeights.length - 1];
    int found = Arrays.binarySearch(cumulativeWeights, point);
    Specimen picked = members.get(found < 0 ? -found - 1 : found);
    picked.rounds.incrementAndGet();
    return picked;
  }

  /** Any member's sample, for crossover. */
  public Sample partner() {
    return members.get(dice.below(members.size())).sample();
  }

  private void weigh() {
    List<Specimen> current = corpus.members();
    List<int[]> features = current.stream().map(Specimen::features).toList();
    int edges = Long.BYTES * Math.ceilDiv(corpus.edges().length(), Long.BYTES);
    runsByEdge = Arrays.copyOf(runsByEdge, edges);
    int[] sharers = new int[edges];
    for (int[] held : features) {
      for (int feature : held) {
        sharers[Observation.edgeOf(feature)]++;
      }
    }
    cumulativeWeights = new double[current.size()];
    double total = 0;
    for (int i = 0; i < current.size(); i++) {
      double rarity = 0;
      for (int feature : features.get(i)) {
        int edge = Observation.edgeOf(feature);
        rarity += 1 / (sharers[edge] * Math.sqrt(16.0 + Integer.toUnsignedLong(runsByEdge[edge])));
      }
      Specimen member = current.get(i);
      double health = member.health() == Specimen.Health.SOUND ? 1 : 0.5;
      total += health * rarity / Math.sqrt(1.0 + member.rounds.get());
      cumulativeWeights[i] = total;
    }
    members = current.isEmpty() ? List.of(blank) : current;
    picksLeft = LEAST_PICKS_PER_WEIGHING + current.size() / 8;
  }
}
