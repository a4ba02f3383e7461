package dev.cordon.jit.code;

import java.util.Arrays;

/** Holds the variables of a split routine while control passes between its parts. */
public final class SplitFrame {
  public final long[] numbers;
  public final Int128[] wides;

  private SplitFrame(int numberCount, int wideCount) {
    numbers = new long[numberCount];
    wides = new Int128[wideCount];
    Arrays.fill(wides, Int128.signed(0));
  }

  public static SplitFrame of(int numberCount, int wideCount) {
    return new SplitFrame(numberCount, wideCount);
  }

  /** Takes the values of another frame of the same routine. */
  public void copyFrom(SplitFrame other) {
    System.arraycopy(other.numbers, 0, numbers, 0, numbers.length);
    System.arraycopy(other.wides, 0, wides, 0, wides.length);
  }
}
