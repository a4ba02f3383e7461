package dev.cordon.memory;

import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.object.Value;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Proposes offsets at which an object may hold the zero that ends a string, the likeliest first.
 */
public final class TerminatorCandidates {
  /**
   * The sizes of a wide and of a narrow character. The wide one comes first, as it is the stronger
   * fact.
   */
  public static final List<Integer> UNITS = List.of(4, 1);

  private static final int MAX_CANDIDATES = 6;

  /** The last byte of a smaller object is more likely to be zero as padding. */
  private static final int LARGEST_RECORD = 48;

  private final Terms terms;
  private final int unit;
  private final Set<Term> offsets = new LinkedHashSet<>();

  private boolean hasWideWrite;
  private boolean hasCopy;

  private TerminatorCandidates(Terms terms, int unit) {
    this.terms = terms;
    this.unit = unit;
  }

  /** For a string of characters of {@code unit} bytes. */
  public static List<Term> in(ObjectImage image, Term size, int unit, Terms terms) {
    TerminatorCandidates found = new TerminatorCandidates(terms, unit);
    found.addFrom(image.rest(), Term.constant(size.width(), 0));
    image
        .fields()
        .descendingMap()
        .forEach(
            (offset, field) -> {
              if (found.isZero(field)) {
                found.offsets.add(Term.constant(size.width(), offset));
              }
            });
    List<Term> likeliest = found.offsets.stream().limit(MAX_CANDIDATES).toList();
    found.offsets.retainAll(likeliest);
    // An array of numbers that began as zeros is no string, though its last element may be zero.
    boolean holdsNumbers = found.hasWideWrite && !found.hasCopy;
    if (!holdsNumbers && (!size.isConstant() || size.value() > LARGEST_RECORD)) {
      found.offsets.add(found.before(size));
    }
    return List.copyOf(found.offsets);
  }

  /**
   * The condition that an object of this size has an aligned and initialised zero character at the
   * offset.
   */
  public static Term isAt(
      ObjectImage image, Term size, Term offset, int unit, ExecutionContext execution) {
    Terms terms = execution.terms();
    Term lastInUnit = Term.constant(offset.width(), unit - 1);
    Term isAligned = terms.eq(terms.and(offset, lastInUnit), Term.constant(offset.width(), 0));
    Term isInside = terms.ult(terms.add(offset, lastInUnit), size);
    Value there = image.read(execution, offset, unit);
    Term isZero =
        terms.eq(terms.or(there.bits(), there.unsetMask()), Term.constant(there.width(), 0));
    return terms.and(terms.and(isAligned, isInside), isZero);
  }

  /** Looks at a layer whose start lies at this offset of the object. */
  private void addFrom(Layer layer, Term start) {
    if (offsets.size() >= MAX_CANDIDATES) {
      return;
    }
    if (layer instanceof Layer.Text text && unit == 1) {
      offsets.add(terms.add(start, text.length()));
    } else if (layer instanceof Layer.Write write) {
      if (isZero(write.value())) {
        offsets.add(terms.add(start, write.offset()));
      }
      hasWideWrite |= write.value().width() > Byte.SIZE && !write.value().bits().isConstant();
      addFrom(write.below(), start);
    } else if (layer instanceof Layer.Splice splice) {
      hasCopy = true;
      Term from = terms.add(start, splice.offset());
      if (!(splice.source() instanceof Layer.Arbitrary
          || splice.source() instanceof Layer.OneOf
          || splice.source() instanceof Layer.Line)) {
        offsets.add(before(terms.add(from, splice.length())));
        addFrom(splice.source(), terms.sub(from, splice.sourceOffset()));
      }
      addFrom(splice.below(), start);
    } else if (layer instanceof Layer.Frozen frozen) {
      addFrom(frozen.below(), start);
    }
  }

  private boolean isZero(Value value) {
    return value.width() == unit * Byte.SIZE && value.isPlain() && value.bits().isZero();
  }

  private Term before(Term offset) {
    return terms.sub(offset, Term.constant(offset.width(), unit));
  }
}
