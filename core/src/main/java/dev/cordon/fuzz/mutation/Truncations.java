package dev.cordon.fuzz.mutation;

import dev.cordon.fuzz.sample.Sample;
import java.util.function.Predicate;

/**
 * Ends each stream early, at one place after another. A parser that misses the end of its input
 * takes no new edge on the way there, so coverage would not lead to such a fault.
 */
public final class Truncations {
  /** So many cuts near the end are a byte apart; earlier ones are spread as thinly as needed. */
  private static final int DENSE_CUTS = 128;

  private Truncations() {}

  /** The sequence without each call that it can do without, tried from the last to the first. */
  public static Sample withoutNeedlessCalls(Sample base, Predicate<Sample> keepsPath) {
    Sample kept = base;
    for (int call = base.callCount(); call > 0 && kept.callCount() > 1; call--) {
      Sample draft = kept.copy();
      draft.removeCalls(Math.min(call, kept.callCount()), 1);
      if (keepsPath.test(draft)) {
        kept = draft;
      }
    }
    return kept;
  }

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
