package dev.cordon.fuzz.sample;

import dev.cordon.input.Choice;
import java.util.Arrays;
import java.util.List;

/** The choices under one label, in order, each with the range that it had when it was last made. */
public final class ChoiceTrack extends Track {
  private static final List<Choice.Format> FORMATS = List.of(Choice.Format.values());
  private static final int LOW = 1;
  private static final int HIGH = 2;
  private static final int FORMAT = 3;
  private static final int STRIDE = 4;

  private String label = "";
  private long[] slots = new long[0];
  private int count;
  private int taken;
  private int takenBeyond;

  /** What an input gives for a choice that it leaves out. */
  public static long usual(long low, long high) {
    return contains(low, high, 0) ? 0 : low;
  }

  /** Whether a range, which may wrap around, holds the value. */
  public static boolean contains(long low, long high, long value) {
    return Long.compareUnsigned(value - low, high - low) <= 0;
  }

  public String label() {
    return label;
  }

  public int count() {
    return count;
  }

  /** Whether these choices say what unusual things happen, if any. */
  public boolean isRare() {
    return count > 0 && format(0) == Choice.Format.RARE;
  }

  /** The count without the zeros at the end of a rare track, which say nothing. */
  public int significantCount() {
    int significant = count;
    while (significant > 0 && value(significant - 1) == 0 && isRare()) {
      significant--;
    }
    return significant;
  }

  public long value(int index) {
    return slots[STRIDE * index];
  }

  public long low(int index) {
    return slots[STRIDE * index + LOW];
  }

  public long high(int index) {
    return slots[STRIDE * index + HIGH];
  }

  public Choice.Format format(int index) {
    return FORMATS.get((int) slots[STRIDE * index + FORMAT]);
  }

  /** A value outside the range is mapped into it when a run takes it. */
  public void set(int index, long value) {
    slots[STRIDE * index] = value;
  }

  public void remove(int at, int removed) {
    System.arraycopy(
        slots, STRIDE * (at + removed), slots, STRIDE * at, STRIDE * (count - at - removed));
    count -= removed;
  }

  /** Inserts choices of any track. From this one, those behind {@code at} may be other old ones. */
  public void insert(int at, ChoiceTrack source, int start, int added) {
    int tail = count - at;
    resize(count + added);
    System.arraycopy(slots, STRIDE * at, slots, STRIDE * (at + added), STRIDE * tail);
    System.arraycopy(source.slots, STRIDE * start, slots, STRIDE * at, STRIDE * added);
  }

  void reset(String newLabel) {
    label = newLabel;
    call = 0;
    count = 0;
    taken = 0;
    takenBeyond = 0;
  }

  void copyFrom(ChoiceTrack other) {
    reset(other.label);
    call = other.call;
    insert(0, other, 0, other.count);
  }

  void append(Choice.Format format, long value) {
    resize(count + 1);
    describe(count - 1, format, 0, -1);
    set(count - 1, value);
  }

  /** Counts a choice for which the track has no value, and says how many came before it. */
  int passBeyond() {
    return takenBeyond++;
  }

  boolean hasNext() {
    return taken < count;
  }

  long take(Choice.Format format, long low, long high) {
    long value = value(taken);
    if (!contains(low, high, value)) {
      value = Choice.within(value, low, high);
      set(taken, value);
    }
    describe(taken++, format, low, high);
    return value;
  }

  /** Drops what the last run did not take, and says whether anything is left. */
  boolean close() {
    count = taken;
    taken = 0;
    takenBeyond = 0;
    return count > 0;
  }

  /** Whether leaving all these choices out would change nothing. */
  boolean isUsual() {
    for (int i = 0; i < count; i++) {
      if (value(i) != usual(low(i), high(i))) {
        return false;
      }
    }
    return true;
  }

  private void describe(int index, Choice.Format format, long low, long high) {
    slots[STRIDE * index + LOW] = low;
    slots[STRIDE * index + HIGH] = high;
    slots[STRIDE * index + FORMAT] = format.code();
  }

  private void resize(int newCount) {
    if (STRIDE * newCount > slots.length) {
      slots = Arrays.copyOf(slots, Math.max(STRIDE * newCount, 2 * slots.length));
    }
    count = newCount;
  }
}
