package dev.cordon.fuzz;

import dev.cordon.fuzz.mutation.ComparedOperands;
import dev.cordon.fuzz.mutation.Mutator;
import dev.cordon.fuzz.mutation.RandomSource;
import dev.cordon.fuzz.sample.Sample;
import dev.cordon.input.Input;
import dev.cordon.input.Schedule;
import dev.cordon.ir.Instruction;
import dev.cordon.machine.outcome.Counterexample;
import dev.cordon.property.Doubt;
import dev.cordon.replay.Replayer;
import dev.cordon.replay.ScheduleShrinker;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Fuzzes a program that starts threads, which compiled code cannot run. It interprets each run, and
 * mutates its data and its schedule together. A run is new if it reaches an instruction, or
 * switches threads between two instructions, as no earlier one has.
 */
final class ScheduleFuzzer {
  private static final long STEPS_PER_RUN = 400_000;

  /** Threads may loop for ever, so most runs end soon after their schedule. */
  private static final long USUAL_STEPS_AFTER_SCHEDULE = 10_000;

  private static final int RUNS_PER_LONG_RUN = 16;
  private static final int LONGEST_TURN = 1 << 9;
  private static final int MOST_NEW_TURNS = 16;
  private static final int MOST_GENERATED_BYTES = 32;
  private static final int FEATURE_BITS = 20;

  private final Campaign campaign;
  private final RandomSource random;
  private final Mutator mutator;
  private final List<Input> corpus = new ArrayList<>();
  private final BitSet features = new BitSet();
  private boolean isNew;
  private int lastInstruction;
  private int lastThread;

  ScheduleFuzzer(Campaign campaign, RandomSource random, Mutator mutator) {
    this.campaign = campaign;
    this.random = random;
    this.mutator = mutator;
  }

  /** Makes one run, from a sample that gets as far as a thread or from an earlier run. */
  void runOnce(Sample threaded) {
    Input parent =
        corpus.isEmpty() || random.oneIn(8)
            ? threaded.toInput()
            : corpus.get(random.below(corpus.size()));
    Input input = random.oneIn(3) ? withOtherData(parent) : parent;
    input = mutated(Schedule.of(parent)).appliedTo(input);
    isNew = false;
    lastThread = 0;
    Replayer.Budget budget =
        new Replayer.Budget(
            campaign.replayDeadline(),
            STEPS_PER_RUN,
            random.oneIn(RUNS_PER_LONG_RUN) ? STEPS_PER_RUN : USUAL_STEPS_AFTER_SCHEDULE);
    Replayer.Trace trace =
        Replayer.trace(campaign.program(), campaign.settings(), input, budget, this::observe);
    if (isNew) {
      corpus.add(trace.taken());
      campaign.countInterleavedGain();
    }
    for (Counterexample example : trace.outcome().counterexamples()) {
      if (!campaign.findings().has(example)) {
        Counterexample shrunk =
            new ScheduleShrinker(
                    campaign.program(),
                    campaign.settings(),
                    campaign.replayDeadline(),
                    STEPS_PER_RUN)
                .shrink(example);
        campaign.findings().add(Sample.of(shrunk.input()), trace.outcome().with(List.of(shrunk)));
      }
    }
    for (Doubt doubt : trace.outcome().doubts()) {
      if (doubt.reason() != Doubt.Reason.TIMEOUT) {
        campaign.findings().add(doubt);
      }
    }
  }

  private void observe(Instruction instruction, int thread) {
    int here = instruction.at().hashCode();
    int feature = thread == lastThread ? here : 31 * here + lastInstruction + 1;
    int bit = (feature * 0x9e3779b9) >>> (Integer.SIZE - FEATURE_BITS);
    isNew |= !features.get(bit);
    features.set(bit);
    lastInstruction = here;
    lastThread = thread;
  }

  /** A run records no zeros of rare choices and no empty streams, so some are added first. */
  private Input withOtherData(Input parent) {
    Schedule none = new Schedule(List.of());
    Sample sample = Sample.of(none.appliedTo(parent));
    if (sample.indexOfStream("stdin") < 0 && random.oneIn(4)) {
      sample.put("stdin", new byte[random.length(MOST_GENERATED_BYTES)]);
    }
    Sample partner =
        corpus.isEmpty()
            ? sample
            : Sample.of(none.appliedTo(corpus.get(random.below(corpus.size()))));
    mutator.mutate(sample, partner, ComparedOperands.NONE, campaign.maxLength());
    return sample.toInput();
  }

  /** Keeps some first turns, cuts the last of them short, and goes on at random. */
  private Schedule mutated(Schedule schedule) {
    List<Schedule.Turn> old = schedule.turns();
    List<Schedule.Turn> turns = new ArrayList<>(old.subList(0, random.below(old.size() + 1)));
    if (!turns.isEmpty()) {
      Schedule.Turn last = turns.removeLast();
      turns.add(
          new Schedule.Turn(
              last.thread(),
              random.below((int) Math.min(last.events(), Integer.MAX_VALUE - 1) + 1)));
    }
    int threads = old.stream().mapToInt(Schedule.Turn::thread).max().orElse(0) + 2;
    for (int count = random.length(MOST_NEW_TURNS); count > 0; count--) {
      turns.add(
          new Schedule.Turn(
              random.below(threads), random.oneIn(2) ? LONGEST_TURN : random.length(LONGEST_TURN)));
    }
    return new Schedule(turns);
  }
}
