package dev.cordon.fuzz.mutation;

import dev.cordon.fuzz.sample.Sample;

/**
 * Repeats the last calls of a sequence, as a client's loop would. What has just reached new code
 * often fails when it is done again, or until a container is full.
 */
public final class Repetitions {
  static final int LONGEST_PERIOD = 12;
  private static final int LONGEST_SHORT_PERIOD = 2;
  private static final int MANY = 20;

  private Repetitions() {}

  public static void tryAll(Sample base, TrialRunner trials) {
    Sample draft = new Sample();
    int last = base.callCount();
    for (int period = 1; period <= Math.min(last - 1, LONGEST_PERIOD); period++) {
      draft.copyFrom(base);
      append(draft, base, last, period, period <= LONGEST_SHORT_PERIOD ? MANY : 2);
      if (trials.isOpen() && draft.callCount() <= CallMutations.MOST_CALLS) {
        trials.attempt(draft);
      }
    }
  }

  /** Inserts, after the call {@code last}, copies of the calls of the source that end with it. */
  static void append(Sample sample, Sample source, int last, int period, int times) {
    for (int i = 0; i < period * times; i++) {
      sample.insertCall(last + 1 + i, source, last + 1 - period + i % period);
    }
  }
}
