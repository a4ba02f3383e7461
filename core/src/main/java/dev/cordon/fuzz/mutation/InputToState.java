package dev.cordon.fuzz.mutation;

import dev.cordon.fuzz.sample.ByteTrack;
import dev.cordon.fuzz.sample.ChoiceTrack;
import dev.cordon.fuzz.sample.Sample;
import dev.cordon.input.CallLabels;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * Looks for each operand of a comparison in the input, and puts the other operand in its place
 * (Aschermann and others, "Redqueen: Fuzzing with Input-to-State Correspondence", 2019).
 */
public final class InputToState {
  private static final List<ByteOrder> ORDERS =
      List.of(ByteOrder.LITTLE_ENDIAN, ByteOrder.BIG_ENDIAN);
  private static final int MOST_PLACES = 8;

  private record Trial(int label, int at, long value) {}

  private final Set<Trial> tried = new HashSet<>();
  private final Sample base;
  private final TrialRunner trials;
  private final int lengthLimit;
  private final Sample draft = new Sample();

  public InputToState(Sample base, TrialRunner trials, int lengthLimit) {
    this.base = base;
    this.trials = trials;
    this.lengthLimit = lengthLimit;
    draft.copyFrom(base);
  }

  /** Tries what the run of the base sample suggests. */
  public void tryAll(ComparedOperands operands) {
    for (ComparedOperands.Words pair : operands.words()) {
      for (int i = 0; i < base.streamCount() && trials.isOpen(); i++) {
        replaceWord(i, pair);
      }
    }
    for (ComparedOperands.Numbers pair : operands.numbers()) {
      for (int i = 0; i < base.streamCount() && trials.isOpen(); i++) {
        replaceBinary(i, pair);
        replaceDecimal(i, pair);
        replaceLength(i, pair);
      }
      for (int i = base.labelCount() - 1; i >= 0 && trials.isOpen(); i--) {
        if (isData(base.choices(i))) {
          replaceChoice(i, pair);
        }
      }
    }
    for (ComparedOperands.Numbers pair : operands.numbers()) {
      for (int i = base.labelCount() - 1; i >= 0 && trials.isOpen(); i--) {
        if (isData(base.choices(i))) {
          shiftChoices(i, pair);
        }
      }
    }
  }

  private static boolean isData(ChoiceTrack track) {
    return !track.isRare() && !track.label().equals(CallLabels.HANDLE);
  }

  private void replaceWord(int stream, ComparedOperands.Words pair) {
    ByteTrack track = base.stream(stream);
    int at = pair.found.length == 0 ? track.length() : track.find(pair.found, 0);
    for (int left = MOST_PLACES; at >= 0 && left > 0; left--) {
      draft.stream(stream).replace(at, pair.found.length, pair.wanted);
      attempt();
      at = track.find(pair.found, at + 1);
    }
  }

  private void replaceBinary(int stream, ComparedOperands.Numbers pair) {
    ByteTrack track = base.stream(stream);
    for (int width = Long.BYTES; width > 0; width /= 2) {
      for (ByteOrder order : ORDERS.subList(0, pair.fits(width) ? Math.min(width, 2) : 0)) {
        int at = track.find(pair.found(), width, order, 0);
        for (int left = MOST_PLACES; at >= 0 && left > 0; left--) {
          for (int beyond = 0; beyond < 2; beyond++) {
            draft.stream(stream).setNumber(at, width, order, pair.wanted() + beyond * way(pair));
            attempt();
          }
          at = track.find(pair.found(), width, order, at + 1);
        }
      }
    }
  }

  private void replaceDecimal(int stream, ComparedOperands.Numbers pair) {
    ByteTrack track = base.stream(stream);
    for (int at = DecimalNumerals.find(track, 0); at >= 0 && trials.isOpen(); ) {
      int end = DecimalNumerals.end(track, at);
      if (pair.signed(DecimalNumerals.value(track, at)) == pair.signed(pair.found())) {
        for (int beyond = 0; beyond < 2; beyond++) {
          long value = pair.signed(pair.wanted()) + beyond * way(pair);
          DecimalNumerals.write(draft.stream(stream), at, end, value);
          attempt();
        }
      }
      at = DecimalNumerals.find(track, end);
    }
  }

  private void replaceLength(int stream, ComparedOperands.Numbers pair) {
    int length = base.stream(stream).length();
    if (pair.found() == length && pair.wanted() > length && pair.wanted() <= lengthLimit) {
      for (int beyond = 0; beyond < 2; beyond++) {
        ByteTrack track = draft.stream(stream);
        track.resize((int) pair.wanted() + beyond);
        Arrays.fill(track.bytes(), length, track.length(), (byte) 'A');
        attempt();
      }
    }
  }

  private void replaceChoice(int label, ComparedOperands.Numbers pair) {
    ChoiceTrack track = base.choices(label);
    int left = MOST_PLACES;
    for (int at = track.count() - 1; at >= 0 && left > 0; at--) {
      if (track.value(at) == ChoiceMutations.asChoice(track, at, pair, pair.found())) {
        tryAround(label, at, ChoiceMutations.asChoice(track, at, pair, pair.wanted()));
        left--;
      }
    }
  }

  /** Compilers turn {@code a <= x && x <= b} into one comparison of {@code x - a}. */
  private void shiftChoices(int label, ComparedOperands.Numbers pair) {
    ChoiceTrack track = base.choices(label);
    for (int at = Math.max(0, track.count() - MOST_PLACES); at < track.count(); at++) {
      tryAround(label, at, track.value(at) + pair.distance());
    }
  }

  private void tryAround(int label, int at, long middle) {
    ChoiceTrack track = base.choices(label);
    for (int offset = -1; offset <= 1; offset++) {
      if (ChoiceTrack.contains(track.low(at), track.high(at), middle + offset)
          && middle + offset != track.value(at)
          && tried.add(new Trial(label, at, middle + offset))) {
        draft.choices(label).set(at, middle + offset);
        attempt();
      }
    }
  }

  /**
   * The direction in which to step past the wanted value, for a comparison that is not for
   * equality.
   */
  private static long way(ComparedOperands.Numbers pair) {
    return Long.compareUnsigned(pair.wanted(), pair.found()) > 0 ? 1 : -1;
  }

  private void attempt() {
    if (trials.isOpen()) {
      draft.truncate(lengthLimit);
      trials.attempt(draft);
    }
    draft.copyFrom(base);
  }
}
