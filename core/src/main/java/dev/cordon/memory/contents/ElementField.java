package dev.cordon.memory.contents;

import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.OptionalInt;

/**
 * The same number in each element of an array.
 *
 * @param stride the size of an element, a power of two
 * @param start where the number lies in its element
 * @param size its bytes
 */
public record ElementField(int stride, int start, int size) {
  /** Where the number lies in the element with this index. */
  public Term offsetOf(Term index, Terms terms) {
    return terms.add(
        terms.mul(index, Term.constant(index.width(), stride)),
        Term.constant(index.width(), start));
  }

  /** The element that a byte lies in. For an array's size, that is its length. */
  public Term indexOf(Term offset, Terms terms) {
    return terms.lshr(offset, Term.constant(offset.width(), Integer.numberOfTrailingZeros(stride)));
  }

  /** Where every value of the offset lies in its element, if that is always the same. */
  public OptionalInt placeOf(Term offset, Terms terms) {
    if (stride == 1) {
      return OptionalInt.of(0);
    }
    Term low = terms.extract(offset, 0, Integer.numberOfTrailingZeros(stride));
    return low.isConstant() ? OptionalInt.of((int) low.value()) : OptionalInt.empty();
  }
}
