package dev.cordon.fuzz.mutation;

import dev.cordon.fuzz.sample.ByteTrack;
import dev.cordon.fuzz.sample.Sample;

/**
 * Repeats each short piece near the end of a stream many times. What a minimised input has newly
 * reached is usually its last token, and the loop that reads it may fill a buffer.
 */
public final class Pumping {
  private static final int TAIL = 10;
  private static final int LONGEST_PIECE = 4;
  private static final int ADDED = 96;

  private Pumping() {}

  public static void tryAll(Sample sample, TrialRunner trials, int maxLength) {
    Sample draft = new Sample();
    for (int index = 0; index < sample.streamCount(); index++) {
      int length = sample.stream(index).length();
      int added = Math.min(ADDED, maxLength - length);
      for (int end = length; end > Math.max(0, length - TAIL); end--) {
        for (int period = 2;
            period <= Math.min(LONGEST_PIECE, end) && period <= added && trials.isOpen();
            period++) {
          draft.copyFrom(sample);
          repeat(draft.stream(index), end - period, period, added / period);
          trials.attempt(draft);
        }
      }
    }
  }

  /** Inserts further copies of a piece behind it. */
  static void repeat(ByteTrack track, int start, int period, int copies) {
    track.splice(start + period, 0, period * copies);
    for (int i = start; i < start + period * copies; i++) {
      track.bytes()[i + period] = track.bytes()[i];
    }
  }
}
