package dev.cordon.fuzz.mutation;

import dev.cordon.fuzz.sample.ByteTrack;
import dev.cordon.fuzz.sample.ChoiceTrack;
import dev.cordon.fuzz.sample.InputGenerator;
import dev.cordon.fuzz.sample.Sample;
import dev.cordon.input.Choice;

/**
 * Applies a stack of random edits to a sample, and generates whatever input its run asks for beyond
 * that.
 */
public final class Mutator implements InputGenerator {
  private static final int LONGEST_GENERATED_STREAM = 32;
  private static final int MOST_GENERATED_INPUTS = 256;

  /** A failing call mostly ends the run early, so few runs get one. */
  private static final int RUNS_PER_DISTURBANCE = 32;

  private final RandomSource random;
  private final ByteMutations bytes;
  private final ChoiceMutations choices;
  private final CallMutations calls;
  private int lengthLimit;

  /**
   * How many more inputs may be generated. They are few, because the default, zero, is what ends a
   * loop that input controls.
   */
  private int generationsLeft;

  public Mutator(RandomSource random, Dictionary dictionary, CallMutations calls) {
    this.calls = calls;
    this.random = random;
    bytes = new ByteMutations(random, dictionary);
    choices = new ChoiceMutations(random);
  }

  /**
   * Edits a sample for the next run.
   *
   * @param partner gives pieces for crossover
   * @param operands what the run of the unedited sample compared
   * @param limit the length that no edited stream exceeds
   */
  public void mutate(Sample sample, Sample partner, ComparedOperands operands, int limit) {
    lengthLimit = limit;
    generationsLeft = -1;
    if (calls.applies() && (sample.size() == sample.callCount() || random.below(5) < 2)) {
      for (int edits = random.length(3); edits > 0; edits--) {
        calls.mutate(sample, partner);
      }
      generationsLeft = random.oneIn(8) ? 0 : MOST_GENERATED_INPUTS;
      if (!random.oneIn(4)) {
        return;
      }
    }
    int ordinary = sample.putRareLabelsLast();
    int rare = sample.labelCount() - ordinary;
    int tracks = sample.streamCount() + ordinary;
    if (rare > 0 && (tracks == 0 || random.oneIn(RUNS_PER_DISTURBANCE))) {
      choices.disturb(sample.choices(ordinary + random.below(rare)));
      if (random.oneIn(2)) {
        return;
      }
    }
    int edits = tracks == 0 ? 0 : random.length(random.oneIn(8) ? 16 : 4);
    for (; edits > 0; edits--) {
      int index = tracks == 1 ? 0 : pick(sample, tracks);
      if (index < sample.streamCount()) {
        ByteTrack track = sample.stream(index);
        int same =
            calls.applies() && partner.streamCount() > 0
                ? random.below(partner.streamCount())
                : partner.indexOfStream(track.name());
        bytes.mutate(track, same < 0 ? track : partner.stream(same), operands, limit);
      } else {
        ChoiceTrack track = sample.choices(index - sample.streamCount());
        int same = partner.indexOfLabel(track.label(), 0);
        choices.mutate(track, same < 0 ? track : partner.choices(same), operands);
      }
    }
  }

  @Override
  public long choice(Choice.Format format, long low, long high) {
    return format != Choice.Format.RARE && generatesMore()
        ? choices.fresh(format, low, high)
        : ChoiceTrack.usual(low, high);
  }

  @Override
  public void fill(ByteTrack stream) {
    if (lengthLimit > 0 && generatesMore()) {
      bytes.insertRandom(stream, 0, random.length(Math.min(lengthLimit, LONGEST_GENERATED_STREAM)));
    }
  }

  @Override
  public boolean hasMore() {
    if (generationsLeft < 0) {
      generationsLeft = random.oneIn(4) ? 0 : random.length(MOST_GENERATED_INPUTS);
    }
    return generationsLeft > 0;
  }

  private boolean generatesMore() {
    if (!hasMore()) {
      return false;
    }
    generationsLeft--;
    return true;
  }

  /** Picks a track by how much can be changed in it. */
  private int pick(Sample sample, int tracks) {
    int picked = 0;
    for (int index = 0, total = 0; index < tracks; index++) {
      int weight = freedom(sample, index);
      total += weight;
      picked = random.below(total) < weight ? index : picked;
    }
    return picked;
  }

  private static int freedom(Sample sample, int index) {
    if (index < sample.streamCount()) {
      return Math.clamp(sample.stream(index).length(), 8, 32);
    }
    ChoiceTrack track = sample.choices(index - sample.streamCount());
    int open = 0;
    for (int i = 0; i < track.count() && open < 32; i++) {
      open += track.low(i) == track.high(i) ? 0 : track.high(i) - track.low(i) == 1 ? 1 : 3;
    }
    return open;
  }
}
