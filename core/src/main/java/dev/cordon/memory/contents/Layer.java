package dev.cordon.memory.contents;

import dev.cordon.memory.ExecutionContext;
import dev.cordon.memory.object.UnsignedRange;
import dev.cordon.memory.object.Value;
import dev.cordon.term.InputArray;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.List;

/**
 * An immutable description of an object's bytes: what it began with, or a write that could not be
 * made cell by cell, over what was there before. No byte that can still be read from a layer has an
 * origin: pointers are kept in the cells on top.
 */
public sealed interface Layer {
  Layer ZERO = new Uniform(Value.of(8, 0));

  /** The same byte everywhere. */
  record Uniform(Value each) implements Layer {}

  /** Whatever was there before the object with this label began. */
  record Residue(String label) implements Layer {
    public static final String PREFIX = "residue of ";

    /** The inputs that stand for these bytes on a symbolic path. */
    public static InputArray sourceOf(String label) {
      return new InputArray(PREFIX + label, 8);
    }
  }

  /** Null pointers, until {@link ExecutionContext#populate} replaces them. */
  record OnDemand() implements Layer {}

  /** Known bytes, one to a character, then zeros. */
  record Literal(String bytes) implements Layer {}

  /** Any bytes. */
  record Arbitrary(InputArray source) implements Layer {}

  /** Bytes that each have one of a few values. */
  record OneOf(InputArray source, List<Long> values) implements Layer {}

  /**
   * The layer below, except that a field of its first {@code count} elements is an index: any other
   * value there reads as zero.
   *
   * @param limit the first number that is no such index, in 64 bits
   * @param allowsNone whether all ones may stand for no index
   */
  record Indices(ElementField field, Term count, Term limit, boolean allowsNone, Layer below)
      implements Layer {
    public static Term isIndex(Term number, Term limit, boolean allowsNone, Terms terms) {
      Term isBelow = terms.ult(terms.resize(number, Long.SIZE), limit);
      return allowsNone ? terms.or(isBelow, terms.eq(number, Term.ones(number.width()))) : isBelow;
    }
  }

  /** Any {@code length} bytes of which none but the last is the delimiter. */
  record Line(InputArray source, Term length, int delimiter) implements Layer {}

  /** Any {@code length} bytes but zero, then zeros. */
  record Text(InputArray source, Term length) implements Layer {}

  /** A scalar at an offset that depends on input. */
  record Write(Term offset, Value value, UnsignedRange touched, Layer below) implements Layer {}

  /** A range of bytes from another layer. */
  record Splice(
      Term offset, Term length, Layer source, Term sourceOffset, UnsignedRange touched, Layer below)
      implements Layer {}

  /** Cells that no longer change. */
  final class Frozen implements Layer {
    public final ByteCells cells;
    public final Layer below;

    public Frozen(ByteCells cells, Layer below) {
      this.cells = cells;
      this.below = below;
    }

    public Layer below() {
      return below;
    }
  }
}
