package dev.cordon.compare.discovery;

import java.util.stream.LongStream;

/** The median of some numbers, and how far they reach. */
public record MedianAndRange(long least, long median, long most) {
  /** There is at least one number. */
  static MedianAndRange of(LongStream numbers) {
    long[] sorted = numbers.sorted().toArray();
    long median = (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    return new MedianAndRange(sorted[0], median, sorted[sorted.length - 1]);
  }
}
