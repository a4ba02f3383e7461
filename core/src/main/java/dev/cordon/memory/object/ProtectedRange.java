package dev.cordon.memory.object;

import java.util.ArrayList;
import java.util.List;

/**
 * Bytes of an object that may not be written, as after {@code mprotect}.
 *
 * @param end the first offset beyond them, or {@link #TO_THE_END}
 */
public record ProtectedRange(long start, long end, boolean isReadable) {
  public static final long TO_THE_END = Long.MAX_VALUE;

  /** What is left of some ranges outside the offsets from {@code start} up to {@code end}. */
  public static List<ProtectedRange> outside(List<ProtectedRange> ranges, long start, long end) {
    List<ProtectedRange> left = new ArrayList<>();
    for (ProtectedRange range : ranges) {
      if (range.start < start) {
        left.add(new ProtectedRange(range.start, Math.min(range.end, start), range.isReadable));
      }
      if (range.end > end) {
        left.add(new ProtectedRange(Math.max(range.start, end), range.end, range.isReadable));
      }
    }
    return left;
  }
}
