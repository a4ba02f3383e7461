package dev.cordon.proof;

import dev.cordon.memory.Layer;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Proposes offsets at which an object may hold the zero that ends a string, the likeliest first.
 */
final class Terminators {
  private static final int MAX_CANDIDATES = 6;

  private final Terms terms;
  private final Set<Term> offsets = new LinkedHashSet<>();

  private Terminators(Terms terms) {
    this.terms = terms;
  }

  static List<Term> in(Node node, Terms terms) {
    Terminators found = new Terminators(terms);
    Term size = node.size.bits();
    found.addFrom(Objects.requireNonNull(node.rest), Term.constant(size.width(), 0));
    node.numbers
        .descendingMap()
        .forEach(
            (offset, number) -> {
              if (number.value.width() == Byte.SIZE
                  && number.value.unset() == null
                  && number.bits().isZero()) {
                found.offsets.add(Term.constant(size.width(), offset));
              }
            });
    List<Term> likeliest = found.offsets.stream().limit(MAX_CANDIDATES).toList();
    found.offsets.retainAll(likeliest);
    found.offsets.add(found.before(size));
    return List.copyOf(found.offsets);
  }

  /** Looks at a layer whose start lies at this offset of the object. */
  private void addFrom(Layer layer, Term start) {
    if (offsets.size() >= MAX_CANDIDATES) {
      return;
    }
    if (layer instanceof Layer.Text text) {
      offsets.add(terms.add(start, text.length()));
    } else if (layer instanceof Layer.Write write) {
      if (write.value().width() == Byte.SIZE && write.value().bits().isZero()) {
        offsets.add(terms.add(start, write.offset()));
      }
      addFrom(write.below(), start);
    } else if (layer instanceof Layer.Splice splice) {
      Term from = terms.add(start, splice.offset());
      if (!(splice.source() instanceof Layer.Arbitrary || splice.source() instanceof Layer.Line)) {
        offsets.add(before(terms.add(from, splice.length())));
        addFrom(splice.source(), terms.sub(from, splice.sourceOffset()));
      }
      addFrom(splice.below(), start);
    } else if (layer instanceof Layer.Frozen frozen) {
      addFrom(frozen.below(), start);
    }
  }

  private Term before(Term offset) {
    return terms.sub(offset, Term.constant(offset.width(), 1));
  }
}
