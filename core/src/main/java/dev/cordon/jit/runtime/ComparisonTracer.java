package dev.cordon.jit.runtime;

import dev.cordon.jit.ComparisonListener;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Passes the comparisons of a traced run on to whoever asked for them. */
public final class ComparisonTracer {
  private static final int LONGEST = 64;

  /** One during a traced run. */
  public int listening;

  private final Arena arena;
  private final ObjectTable table;
  private final AccessChecks accesses;
  private final RunState run;
  private final byte[] left = new byte[LONGEST];
  private final byte[] right = new byte[LONGEST];
  private final List<long[]> switches = new ArrayList<>();
  private @Nullable ComparisonListener listener;

  ComparisonTracer(Arena arena, ObjectTable table, AccessChecks accesses, RunState run) {
    this.arena = arena;
    this.table = table;
    this.accesses = accesses;
    this.run = run;
  }

  public void listen(ComparisonListener comparisons) {
    listener = comparisons;
    listening = 1;
  }

  public void stopListening() {
    listening = 0;
  }

  /** The number by which {@link #cases} knows the values of a switch. */
  public int number(long[] values) {
    switches.add(values.clone());
    return switches.size() - 1;
  }

  public void numbers(int site, int bits, long one, long other) {
    Objects.requireNonNull(listener).numbers(site, bits, one, other);
  }

  /** Tells how a copy's size compares with the room that it has. */
  public void room(int site, long pointer, long size) {
    numbers(site, Long.SIZE, size, accesses.room(pointer) + 1);
  }

  public void cases(int site, int bits, long value, int number) {
    for (long option : switches.get(number)) {
      numbers(site, bits, value, option);
    }
  }

  public void memory(long one, long oneSize, long other, long otherSize) {
    tell(fetch(one, oneSize, left), fetch(other, otherSize, right));
  }

  public void strings(long one, long other, long limit) {
    tell(textLength(left, fetch(one, limit, left)), textLength(right, fetch(other, limit, right)));
  }

  private void tell(int leftLength, int rightLength) {
    Objects.requireNonNull(listener).bytes(run.site, left, leftLength, right, rightLength);
  }

  private int fetch(long pointer, long limit, byte[] into) {
    long wanted = limit < 0 ? LONGEST : Math.min(limit, LONGEST);
    int length = (int) Math.min(wanted, accesses.room(pointer));
    arena.get(table.address(pointer), into, length);
    return length;
  }

  private static int textLength(byte[] bytes, int limit) {
    int length = 0;
    while (length < limit && bytes[length] != 0) {
      length++;
    }
    return length;
  }
}
