package dev.cordon.fuzz.mutation;

import java.nio.ByteOrder;
import java.util.SplittableRandom;

/** The random choices of one worker. */
public final class RandomSource {
  private final SplittableRandom random;

  public RandomSource(SplittableRandom random) {
    this.random = random;
  }

  /** From zero to just below the bound; zero if there is no such number. */
  public int below(int bound) {
    return (int) (((random.nextLong() >>> Integer.SIZE) * bound) >>> Integer.SIZE);
  }

  /** From zero to just below one. */
  public double fraction() {
    return random.nextDouble();
  }

  public boolean oneIn(int chances) {
    return below(chances) == 0;
  }

  long bits() {
    return random.nextLong();
  }

  /** From one to {@code most}, which is positive, with every order of magnitude as likely. */
  public int length(int most) {
    int magnitude = below(Integer.SIZE + 1 - Integer.numberOfLeadingZeros(most));
    return 1 + below((int) Math.min(most, 1L << magnitude));
  }

  /** Minus one, one, or more often zero. */
  int nudge() {
    return oneIn(2) ? 0 : sign();
  }

  int sign() {
    return 2 * below(2) - 1;
  }

  /** One, two, four or eight. */
  int width() {
    return oneIn(8) ? Long.BYTES : 1 << below(3);
  }

  ByteOrder order() {
    return oneIn(2) ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
  }

  /** A number at which programs tend to go wrong: small, or near a power of two. */
  long boundary(int bits) {
    long magnitude = oneIn(3) ? below(17) : (1L << below(bits)) + below(3) - 1;
    return oneIn(4) ? -magnitude : magnitude;
  }
}
