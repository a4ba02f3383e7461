package dev.cordon.target;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The addresses from {@code first} to {@code last}, both included and unsigned. */
public record AddressRange(long first, long last) {
  private static final Pattern TEXT =
      Pattern.compile("(?i)\\s*(0x\\p{XDigit}{1,16})\\s*(?:-|\\.\\.)\\s*(0x\\p{XDigit}{1,16})\\s*");

  /** Reads what {@link #text} writes. Underscores may group the digits. */
  public static Optional<AddressRange> parse(String text) {
    Matcher ends = TEXT.matcher(text.replace("_", ""));
    if (!ends.matches()) {
      return Optional.empty();
    }
    long first = Long.parseUnsignedLong(ends.group(1).substring(2), 16);
    long last = Long.parseUnsignedLong(ends.group(2).substring(2), 16);
    return Long.compareUnsigned(first, last) <= 0
        ? Optional.of(new AddressRange(first, last))
        : Optional.empty();
  }

  public boolean contains(long address) {
    return Long.compareUnsigned(address - first, last - first) <= 0;
  }

  public static boolean anyContains(List<AddressRange> ranges, long address) {
    for (int i = 0; i < ranges.size(); i++) {
      if (ranges.get(i).contains(address)) {
        return true;
      }
    }
    return false;
  }

  /** What is left of this range without the others. */
  public List<AddressRange> without(List<AddressRange> others) {
    List<AddressRange> left = List.of(this);
    for (AddressRange hole : others) {
      List<AddressRange> next = new ArrayList<>();
      for (AddressRange each : left) {
        if (each.first < hole.first) {
          next.add(new AddressRange(each.first, Math.min(each.last, hole.first - 1)));
        }
        if (each.last > hole.last) {
          next.add(new AddressRange(Math.max(each.first, hole.last + 1), each.last));
        }
      }
      left = next;
    }
    return left;
  }

  public String text() {
    return "0x" + Long.toHexString(first) + "-0x" + Long.toHexString(last);
  }
}
