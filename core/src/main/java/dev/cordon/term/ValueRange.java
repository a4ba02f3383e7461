package dev.cordon.term;

import org.jspecify.annotations.Nullable;

/**
 * Inclusive bounds on a value of at most 64 bits, read both as unsigned and as signed, since a
 * program compares it in both ways. Never empty.
 */
public record ValueRange(int width, long low, long high, long signedLow, long signedHigh) {
  public static ValueRange full(int width) {
    long greatest = Bits.mask(width - 1);
    return new ValueRange(width, 0, Bits.mask(width), ~greatest, greatest);
  }

  public static ValueRange exactly(int width, long value) {
    return between(width, value, value);
  }

  /** The values met when counting up from the first to the last, modulo {@code 2^width}. */
  public static ValueRange between(int width, long first, long last) {
    long low = first & Bits.mask(width);
    long high = last & Bits.mask(width);
    long signedLow = Bits.signed(first, width);
    long signedHigh = Bits.signed(last, width);
    long greatest = Bits.mask(width - 1);
    boolean wraps = Bits.below(high, low);
    boolean overflows = signedHigh < signedLow;
    return new ValueRange(
        width,
        wraps ? 0 : low,
        wraps ? Bits.mask(width) : high,
        overflows ? ~greatest : signedLow,
        overflows ? greatest : signedHigh);
  }

  public boolean isSingle() {
    return low == high;
  }

  public boolean isNonNegative() {
    return signedLow >= 0;
  }

  public boolean contains(long value) {
    long signed = Bits.signed(value, width);
    return !Bits.below(value, low)
        && !Bits.below(high, value)
        && signedLow <= signed
        && signed <= signedHigh;
  }

  /** Bounds on the values that lie in both ranges, or null if there are none. */
  public @Nullable ValueRange meet(ValueRange other) {
    long first = Bits.max(low, other.low);
    long last = Bits.min(high, other.high);
    long signedFirst = Math.max(signedLow, other.signedLow);
    long signedLast = Math.min(signedHigh, other.signedHigh);
    long mask = Bits.mask(width);
    ValueRange upward =
        signedLast < 0
            ? null
            : ascending(Bits.max(first, Math.max(signedFirst, 0)), Bits.min(last, signedLast));
    ValueRange downward =
        signedFirst >= 0
            ? null
            : ascending(
                Bits.max(first, signedFirst & mask),
                Bits.min(last, Math.min(signedLast, -1) & mask));
    if (upward == null || downward == null) {
      return upward == null ? downward : upward;
    }
    return upward.join(downward);
  }

  public ValueRange join(ValueRange other) {
    return new ValueRange(
        width,
        Bits.min(low, other.low),
        Bits.max(high, other.high),
        Math.min(signedLow, other.signedLow),
        Math.max(signedHigh, other.signedHigh));
  }

  /** The values in both of two ranges that bound the same term. */
  public ValueRange tightenedBy(ValueRange other) {
    ValueRange both = meet(other);
    return both == null ? this : both;
  }

  private @Nullable ValueRange ascending(long first, long last) {
    return Bits.below(last, first) ? null : between(width, first, last);
  }
}
