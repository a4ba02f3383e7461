package dev.cordon.jit.code;

import java.util.Arrays;

/** Holds the variables of a split routine while control passes between its parts. */
public final class Frame {
  public final long[] numbers;
  public final Wide[] wides;

  private Frame(int numberCount, int wideCount) {
    numbers = new long[numberCount];
    wides = new Wide[wideCount];
    Arrays.fill(wides, Wide.signed(0));
  }

  public static Frame of(int numberCount, int wideCount) {
    return new Frame(numberCount, wideCount);
  }

  /** Takes the values of another frame of the same routine. */
  public void copyFrom(Frame other) {
    System.arraycopy(other.numbers, 0, numbers, 0, numbers.length);
    System.arraycopy(other.wides, 0, wides, 0, wides.length);
  }
}
