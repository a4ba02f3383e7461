package dev.cordon.fuzz.mutation;

import dev.cordon.fuzz.sample.ByteTrack;
import dev.cordon.fuzz.sample.Sample;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Redqueen's colorization: fills the streams of a sample with random bytes wherever that keeps its
 * path, so that an operand's value occurs at few places besides the one that it came from.
 */
public final class Colorization {
  private static final int TAIL = 16;
  private static final int MOST_TRIALS = 64;

  private record Range(int stream, int start, int end) {}

  private Colorization() {}

  /** A sample that passes the test as the given one does, with no stream over the limit. */
  public static Sample of(
      Sample sample, Predicate<Sample> keepsPath, RandomSource random, int limit) {
    Sample best = sample.copy();
    Sample draft = new Sample();
    Deque<Range> pending = new ArrayDeque<>();
    for (int i = 0; i < sample.streamCount(); i++) {
      int length = sample.stream(i).length();
      pending.addFirst(new Range(i, length, Math.min(limit, length + TAIL)));
      pending.addLast(new Range(i, 0, length));
    }
    for (int left = MOST_TRIALS; left > 0 && !pending.isEmpty(); left--) {
      Range range = pending.removeFirst();
      if (range.start() >= range.end()) {
        continue;
      }
      draft.copyFrom(best);
      paint(draft.stream(range.stream()), range, random);
      if (keepsPath.test(draft) && hasSameStreams(draft, best)) {
        best = draft.copy();
      } else if (range.end() - range.start() > 1
          && range.end() <= best.stream(range.stream()).length()) {
        int middle = (range.start() + range.end()) / 2;
        pending.addLast(new Range(range.stream(), middle, range.end()));
        pending.addLast(new Range(range.stream(), range.start(), middle));
      }
    }
    return best;
  }

  /** A run drops the streams that it does not open, and adds those that are new. */
  private static boolean hasSameStreams(Sample one, Sample other) {
    return one.streamCount() == other.streamCount()
        && IntStream.range(0, one.streamCount())
            .allMatch(i -> one.stream(i).name().equals(other.stream(i).name()));
  }

  private static void paint(ByteTrack track, Range range, RandomSource random) {
    track.resize(Math.max(track.length(), range.end()));
    for (int at = range.start(); at < range.end(); at++) {
      track.bytes()[at] = (byte) (1 + random.below(255));
    }
  }
}
