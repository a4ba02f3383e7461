package dev.cordon.memory.object;

import dev.cordon.term.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The objects that a value was derived from. */
public sealed interface Origin {
  /**
   * The origin of a pointer, or of an integer as wide as one. The value's bits are its offset from
   * the start of the object, so that no address is needed until the program looks at it.
   */
  record Provenance(MemoryObject object, @Nullable Member member) implements Origin {}

  /**
   * The origin of a piece of an address, or of a mixture of several, as in an XOR-linked list. The
   * value's bits are the number itself.
   */
  record Fragment(List<AddressPart> parts) implements Origin {
    /** Whether this is the distance between two objects, from which neither can be found. */
    public boolean isDistance() {
      return parts.stream().anyMatch(AddressPart::isNegated)
          && !parts.stream().allMatch(AddressPart::isNegated);
    }
  }

  /**
   * A part of an object that bounds a pointer: an array member, a row, or a block of a pool.
   *
   * @param outer the part that holds this one
   * @param poolBlock for a block of a pool, an object without contents that lives as long as the
   *     block
   */
  record Member(
      Term start,
      Term size,
      String name,
      @Nullable Member outer,
      @Nullable MemoryObject poolBlock) {
    public Member(Term start, Term size, String name, @Nullable Member outer) {
      this(start, size, name, outer, null);
    }

    /** Whether this is all that the program sees of its object: the rest is bounds or padding. */
    public boolean isWholeArray() {
      return name.isEmpty() && outer == null && poolBlock == null;
    }
  }

  static List<Provenance> sourcesOf(@Nullable Origin origin) {
    if (origin instanceof Provenance provenance) {
      return List.of(provenance);
    }
    return origin instanceof Fragment fragment
        ? fragment.parts().stream().map(AddressPart::source).toList()
        : List.of();
  }
}
