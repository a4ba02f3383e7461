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
  record Fragment(List<Provenance> sources) implements Origin {}

  /** The array member that bounds a pointer, and the member that holds this one. */
  record Member(Term start, Term size, String name, @Nullable Member outer) {
    /** Whether this is all that the program sees of its object: the rest is bounds or padding. */
    public boolean isWholeArray() {
      return name.isEmpty() && outer == null;
    }
  }

  static List<Provenance> sourcesOf(@Nullable Origin origin) {
    if (origin instanceof Provenance provenance) {
      return List.of(provenance);
    }
    return origin instanceof Fragment fragment ? fragment.sources() : List.of();
  }
}
