package dev.cordon.fuzz;

import dev.cordon.fuzz.sample.ByteTrack;
import dev.cordon.fuzz.sample.ChoiceTrack;
import dev.cordon.fuzz.sample.Sample;
import dev.cordon.input.Choice;
import java.util.function.Predicate;

/** Makes a sample shorter and plainer while it keeps its fault. */
final class Minimizer {
  private static final byte PLAIN_BYTE = 'A';

  private final Predicate<Sample> isFaulty;
  private Sample best;
  private int attemptsLeft;

  private Minimizer(Sample sample, Predicate<Sample> isFaulty, int attempts) {
    this.best = sample;
    this.isFaulty = isFaulty;
    this.attemptsLeft = attempts;
  }

  /** The test may drop from a sample what its run did not take. */
  static Sample shrink(Sample sample, Predicate<Sample> isFaulty, int attempts) {
    Minimizer minimizer = new Minimizer(sample, isFaulty, attempts);
    int before;
    do {
      before = minimizer.best.size();
      minimizer.shorten();
    } while (minimizer.best.size() < before);
    minimizer.simplify();
    return minimizer.best;
  }

  private void shorten() {
    for (int count = Math.ceilDiv(best.callCount(), 2); count > 0; count /= 2) {
      for (int at = best.callCount() + 1 - count; at >= 1 && attemptsLeft > 0; at--) {
        if (at + count - 1 <= best.callCount()) {
          Sample draft = best.copy();
          draft.removeCalls(at, count);
          at -= isShorterAndFaulty(draft) || count > 2 ? count - 1 : 0;
        }
      }
    }
    for (int label = 0; label < best.labelCount(); label++) {
      for (int count = choiceCount(label); count > 0; count /= 2) {
        for (int at = 0; at + count <= choiceCount(label) && attemptsLeft > 0; ) {
          Sample draft = best.copy();
          draft.choices(label).remove(at, count);
          at += isShorterAndFaulty(draft) ? 0 : count;
        }
      }
    }
    for (int stream = 0; stream < best.streamCount(); stream++) {
      for (int count = length(stream); count > 0; count /= 2) {
        for (int at = 0; at + count <= length(stream) && attemptsLeft > 0; ) {
          Sample draft = best.copy();
          draft.stream(stream).splice(at, count, 0);
          at += isShorterAndFaulty(draft) ? 0 : count;
        }
      }
    }
  }

  private void simplify() {
    for (int label = 0; label < best.labelCount(); label++) {
      for (int at = 0; at < choiceCount(label) && attemptsLeft > 0; at++) {
        simplifyChoice(label, at);
      }
    }
    for (int stream = 0; stream < best.streamCount(); stream++) {
      for (int at = 0; at < length(stream) && attemptsLeft > 0; at++) {
        Sample draft = best.copy();
        ByteTrack track = draft.stream(stream);
        if (track.bytes()[at] != 0 && (track.bytes()[at] < ' ' || track.bytes()[at] > '~')) {
          track.bytes()[at] = PLAIN_BYTE;
          keepIfFaulty(draft, best.size());
        }
      }
    }
  }

  /** Bisects between the value and the one that an input gives by leaving it out. */
  private void simplifyChoice(int label, int at) {
    ChoiceTrack track = best.choices(label);
    long harmless = ChoiceTrack.usual(track.low(at), track.high(at));
    long faulty = track.value(at);
    if (faulty == harmless || keepsFaultWith(label, at, harmless)) {
      return;
    }
    boolean isSigned = track.format(at) == Choice.Format.SIGNED || track.isRare();
    while (isSigned
        || track.format(at) == Choice.Format.UNSIGNED
        || track.format(at) == Choice.Format.REGISTER) {
      long half = isSigned ? (faulty - harmless) / 2 : (faulty - harmless) >>> 1;
      if (half == 0 || attemptsLeft <= 0 || at >= choiceCount(label)) {
        return;
      }
      if (keepsFaultWith(label, at, harmless + half)) {
        faulty = harmless + half;
      } else {
        harmless += half;
      }
    }
  }

  private boolean keepsFaultWith(int label, int at, long value) {
    Sample draft = best.copy();
    draft.choices(label).set(at, value);
    return keepIfFaulty(draft, best.size());
  }

  private boolean isShorterAndFaulty(Sample draft) {
    return keepIfFaulty(draft, best.size() - 1);
  }

  private boolean keepIfFaulty(Sample draft, int largestSize) {
    attemptsLeft--;
    boolean isBetter = isFaulty.test(draft) && draft.size() <= largestSize;
    best = isBetter ? draft : best;
    return isBetter;
  }

  private int choiceCount(int label) {
    return label < best.labelCount() ? best.choices(label).significantCount() : 0;
  }

  private int length(int stream) {
    return stream < best.streamCount() ? best.stream(stream).length() : 0;
  }
}
