package dev.cordon.fuzz.mutation;

import java.nio.charset.StandardCharsets;
import java.util.List;

/** What one run compared and found unequal, in the order in which it is worth trying. */
public record ComparedOperands(List<Numbers> numbers, List<Words> words) {
  public static final ComparedOperands NONE = new ComparedOperands(List.of(), List.of());

  /** Two numbers of so many bits, zero-extended. One may be in the input, and the other wanted. */
  public record Numbers(int bits, long found, long wanted) {
    Numbers swapped() {
      return new Numbers(bits, wanted, found);
    }

    long signed(long value) {
      return value << -bits >> -bits;
    }

    /**
     * The difference to add to the input, if the program added only a constant to it before the
     * comparison.
     */
    long distance() {
      return signed(wanted - found);
    }

    /** Whether both survive being cut to so many bytes and extended again. */
    boolean fits(int width) {
      return width * Byte.SIZE < bits + Byte.SIZE && fits(found, width) && fits(wanted, width);
    }

    private boolean fits(long value, int width) {
      int spare = Long.SIZE - Byte.SIZE * width;
      return value << spare >>> spare == value || value << spare >> spare == signed(value);
    }
  }

  /** Two strings of bytes. */
  public static final class Words {
    final byte[] found;
    final byte[] wanted;

    Words(String found, String wanted) {
      this.found = found.getBytes(StandardCharsets.ISO_8859_1);
      this.wanted = wanted.getBytes(StandardCharsets.ISO_8859_1);
    }
  }

  /** No more than so many of each kind. */
  public ComparedOperands latest(int most) {
    return new ComparedOperands(
        List.copyOf(numbers.subList(0, Math.min(most, numbers.size()))),
        List.copyOf(words.subList(0, Math.min(most, words.size()))));
  }
}
