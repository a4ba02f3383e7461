package dev.cordon.memory.object;

import dev.cordon.memory.object.Origin.Provenance;
import java.util.ArrayList;
import java.util.List;

/**
 * The bits of one object's address that a number still carries.
 *
 * @param shift bit {@code i} of the number stems from bit {@code i + shift} of the address
 * @param bits the bits of the address that are there, of those that are {@code needed}
 * @param needed the bits without which the object cannot be found again
 * @param isNegated whether the address was subtracted
 */
public record AddressPart(Provenance source, int shift, long bits, long needed, boolean isNegated) {
  /** Bits below this only say where in a page a pointer points. */
  private static final int PAGE_BITS = 12;

  /** Clearing up to so many low bits is taken for aligning the pointer. */
  private static final int MOST_ALIGNMENT_BITS = 22;

  /** A whole address, on a target whose addresses have so many bits. */
  public static AddressPart whole(Provenance source, int addressBits) {
    long needed = (1L << addressBits) - (1L << PAGE_BITS);
    return new AddressPart(source, 0, needed, needed, false);
  }

  /** Whether the number is a pointer to the object. */
  public boolean isPointer() {
    return bits == needed && shift == 0 && !isNegated;
  }

  /**
   * What is left in the {@code width} bits of the number from {@code low} on, which may be
   * negative.
   */
  public AddressPart cut(int low, int width) {
    int moved = shift + low;
    return new AddressPart(
        source, moved, bits & below(moved + width) & ~below(moved), needed, isNegated);
  }

  /** What is left after an AND of the number with a constant. */
  public AddressPart masked(long mask) {
    boolean aligns = shift == 0 && Long.numberOfTrailingZeros(mask) <= MOST_ALIGNMENT_BITS;
    long kept = aligns ? mask | (mask - 1) : shift >= 0 ? mask << shift : mask >>> -shift;
    return new AddressPart(source, shift, bits & kept, needed, isNegated);
  }

  public AddressPart negated() {
    return new AddressPart(source, shift, bits, needed, !isNegated);
  }

  public boolean isOfSameObject(AddressPart other) {
    return source.object().equals(other.source.object());
  }

  /** The parts of a number that two others were combined into. */
  public static List<AddressPart> union(List<AddressPart> left, List<AddressPart> right) {
    List<AddressPart> all = new ArrayList<>(left);
    for (AddressPart part : right) {
      int index = 0;
      while (index < all.size() && !all.get(index).linesUpWith(part)) {
        index++;
      }
      if (index == all.size()) {
        all.add(part);
      } else {
        AddressPart known = all.get(index);
        all.set(
            index,
            new AddressPart(
                known.source, known.shift, known.bits | part.bits, known.needed, known.isNegated));
      }
    }
    return all;
  }

  private boolean linesUpWith(AddressPart other) {
    return isOfSameObject(other) && shift == other.shift && isNegated == other.isNegated;
  }

  private static long below(int bit) {
    return bit <= 0 ? 0 : bit >= Long.SIZE ? -1 : (1L << bit) - 1;
  }
}
