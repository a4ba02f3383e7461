package dev.cordon.memory.object;

import java.util.ArrayList;
import java.util.List;

/** An immutable set of offsets, as disjoint ranges in ascending order. */
public record ByteRanges(List<UnsignedRange> ranges) {
  public static final ByteRanges NONE = new ByteRanges(List.of());

  public boolean isEmpty() {
    return ranges.isEmpty();
  }

  /** This with the offsets from {@code start} up to {@code end}. Neighbours merge. */
  public ByteRanges with(long start, long end) {
    List<UnsignedRange> result = new ArrayList<>();
    long first = start;
    long last = end - 1;
    int place = 0;
    for (UnsignedRange range : ranges) {
      if (range.last() + 1 < start || range.first() > end) {
        result.add(range);
        place += range.last() < start ? 1 : 0;
      } else {
        first = Math.min(first, range.first());
        last = Math.max(last, range.last());
      }
    }
    result.add(place, new UnsignedRange(first, last));
    return new ByteRanges(result);
  }

  /** This without the offsets from {@code start} up to {@code end}. */
  public ByteRanges without(long start, long end) {
    List<UnsignedRange> result = new ArrayList<>();
    for (UnsignedRange range : ranges) {
      if (range.first() < start) {
        result.add(new UnsignedRange(range.first(), Math.min(range.last(), start - 1)));
      }
      if (range.last() >= end) {
        result.add(new UnsignedRange(Math.max(range.first(), end), range.last()));
      }
    }
    return new ByteRanges(result);
  }
}
