package dev.cordon.fuzz.mutation;

import dev.cordon.fuzz.sample.ChoiceTrack;
import dev.cordon.input.Choice;

/** Random edits of choices, which stay inside their ranges. */
final class ChoiceMutations {
  private static final double[] SPECIAL_FLOATS = {
    Double.NaN, Double.POSITIVE_INFINITY, Double.MAX_VALUE, Double.MIN_VALUE, Float.MAX_VALUE, 0
  };

  private final RandomSource random;

  ChoiceMutations(RandomSource random) {
    this.random = random;
  }

  /** Makes one edit of a track that is not empty, and leaves it so. */
  void mutate(ChoiceTrack track, ChoiceTrack partner, ComparedOperands operands) {
    int count = track.count();
    int at = random.oneIn(8) ? count - 1 : random.below(count);
    switch (random.below(count == 1 ? 10 : 16)) {
      case 0, 1, 2 -> track.set(at, fresh(track.format(at), track.low(at), track.high(at)));
      case 3, 4 -> track.set(at, track.value(at) + random.sign() * (long) random.length(32));
      case 5 -> track.set(at, track.value(at) ^ (1L << random.below(bits(track, at))));
      case 6, 7, 8 -> useOperands(track, at, operands);
      case 9 -> track.set(at, partner.value(random.below(partner.count())) + random.nudge());
      case 10 -> track.set(at, track.value(random.below(count)) + random.nudge());
      case 11 -> track.remove(at, random.length(Math.min(count - 1, count - at)));
      case 12 -> repeat(track, at);
      case 13 -> fill(track, at, random.oneIn(4));
      case 14 -> track.remove(at + 1, count - at - 1);
      default -> {
        int added = random.length(partner.count());
        track.insert(at, partner, random.below(partner.count() - added + 1), added);
      }
    }
  }

  /** Makes one unusual thing happen in a rare track, or none. */
  void disturb(ChoiceTrack track) {
    int at = random.below(track.count());
    if (track.significantCount() > 0 && random.oneIn(2)) {
      track.set(track.significantCount() - 1, 0);
    } else if (random.oneIn(2)) {
      track.set(at, track.low(at) < 0 ? track.low(at) : track.high(at));
    } else {
      track.set(at, fresh(Choice.Format.RARE, track.low(at), track.high(at)));
    }
  }

  /** A random value that does not depend on the earlier one. */
  long fresh(Choice.Format format, long low, long high) {
    long value =
        switch (format) {
          case FLOAT -> Integer.toUnsignedLong(Float.floatToRawIntBits((float) freshFloat()));
          case DOUBLE -> Double.doubleToRawLongBits(freshFloat());
          case SIGNED, UNSIGNED, RARE -> freshInteger(low, high);
          case REGISTER -> random.oneIn(3) ? random.bits() : freshInteger(low, high);
          case INTERRUPT -> random.below(2);
        };
    return Choice.within(random.oneIn(6) ? random.bits() : value, low, high);
  }

  /** An operand as the choice would have to be, or a value outside its range if it cannot. */
  static long asChoice(ChoiceTrack track, int at, ComparedOperands.Numbers pair, long operand) {
    if (track.format(at) == Choice.Format.FLOAT && pair.bits() == Double.SIZE) {
      float narrowed = (float) Double.longBitsToDouble(operand);
      return Integer.toUnsignedLong(Float.floatToRawIntBits(narrowed));
    }
    return track.format(at) == Choice.Format.SIGNED ? pair.signed(operand) : operand;
  }

  private long freshInteger(long low, long high) {
    return switch (random.below(8)) {
      case 0 -> low + random.below(3);
      case 1 -> high - random.below(3);
      case 2, 3 -> random.below(3);
      case 4 -> random.length(1 << 10);
      default -> random.boundary(bits(low, high));
    };
  }

  private double freshFloat() {
    return switch (random.below(4)) {
      case 0 -> random.sign() * SPECIAL_FLOATS[random.below(SPECIAL_FLOATS.length)];
      case 1 -> random.boundary(Long.SIZE);
      default -> random.sign() * Math.scalb(random.fraction(), random.below(24) - 4);
    };
  }

  private void useOperands(ChoiceTrack track, int at, ComparedOperands operands) {
    if (operands.numbers().isEmpty()) {
      track.set(at, random.bits());
      return;
    }
    ComparedOperands.Numbers pair = operands.numbers().get(random.below(operands.numbers().size()));
    long value =
        random.oneIn(2)
            ? asChoice(track, at, pair, pair.wanted())
            : track.value(at) + pair.distance();
    track.set(at, value + random.nudge());
  }

  /**
   * Repeats the choices up to this one, so that a loop which they control makes further iterations.
   */
  private void repeat(ChoiceTrack track, int at) {
    int period = random.length(at + 1);
    for (int turns = random.length(Math.max(1, 256 / period)); turns > 0; turns--) {
      track.insert(at + 1, track, at + 1 - period, period);
    }
  }

  private void fill(ChoiceTrack track, int near, boolean isWhole) {
    int at = isWhole ? 0 : near;
    long value = fresh(track.format(at), track.low(at), track.high(at));
    int step = random.nudge();
    for (int i = (isWhole ? track.count() : random.length(track.count() - at)) - 1; i >= 0; i--) {
      track.set(at + i, value + (long) step * i);
    }
  }

  private static int bits(ChoiceTrack track, int at) {
    return bits(track.low(at), track.high(at));
  }

  private static int bits(long low, long high) {
    return Long.SIZE - Long.numberOfLeadingZeros((high - low) | 1);
  }
}
