package dev.cordon.fuzz.mutation;

import dev.cordon.fuzz.sample.Sample;

/**
 * Ends each stream early, at one place after another. A parser that misses the end of its input
 * takes no new edge on the way there, so coverage would not lead to such a fault.
 */
public final class Truncations {
  /** So many cuts near the end are a byte apart; earlier ones are spread as thinly as needed. */
  private static final int DENSE_CUTS = 128;

  private Truncations() {}

  /** Tries the longest prefixes first. */
  public static void tryAll(Sample base, TrialRunner trials) {
    Sample draft = new Sample();
    for (int stream = 0; stream < base.streamCount(); stream++) {
      int length = base.stream(stream).length();
      for (int cut = 1;
          cut <= length && trials.isOpen();
          cut += cut < DENSE_CUTS ? 1 : Math.ceilDiv(length, DENSE_CUTS)) {
        draft.copyFrom(base);
        draft.stream(stream).resize(length - cut);
        trials.attempt(draft);
      }
    }
  }
}
