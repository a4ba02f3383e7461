package dev.cordon.fuzz.mutation;

import dev.cordon.fuzz.sample.ByteTrack;

/** Reads and writes decimal numerals inside a stream. */
final class DecimalNumerals {
  private DecimalNumerals() {}

  /** Where the next numeral starts, with its sign, or -1. */
  static int find(ByteTrack track, int from) {
    int at = from;
    while (at < track.length() && !isDigit(track, at)) {
      at++;
    }
    if (at >= track.length()) {
      return -1;
    }
    while (at > 0 && isDigit(track, at - 1)) {
      at--;
    }
    return at > 0 && track.bytes()[at - 1] == '-' ? at - 1 : at;
  }

  static int end(ByteTrack track, int start) {
    int end = start + 1;
    while (end < track.length() && isDigit(track, end)) {
      end++;
    }
    return end;
  }

  /** Modulo 2^64. */
  static long value(ByteTrack track, int start) {
    boolean isNegative = !isDigit(track, start);
    long value = 0;
    for (int at = isNegative ? start + 1 : start, end = end(track, start); at < end; at++) {
      value = 10 * value + track.bytes()[at] - '0';
    }
    return isNegative ? -value : value;
  }

  /** Puts the numeral of a value in the place of the bytes from start to end. */
  static void write(ByteTrack track, int start, int end, long value) {
    int length = value < 0 ? 2 : 1;
    for (long rest = value / 10; rest != 0; rest /= 10) {
      length++;
    }
    track.splice(start, end - start, length);
    long rest = value;
    for (int at = start + length - 1; at >= start; at--, rest /= 10) {
      track.bytes()[at] = (byte) (at == start && value < 0 ? '-' : '0' + Math.abs(rest % 10));
    }
  }

  private static boolean isDigit(ByteTrack track, int at) {
    return track.bytes()[at] >= '0' && track.bytes()[at] <= '9';
  }
}
