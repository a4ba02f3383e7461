package dev.cordon.memory;

import dev.cordon.memory.object.MemoryObject;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Gives equal objects one number, and keeps each object's until it changes. */
public final class ObjectForms {
  static final int MOST_PARTS = 200_000;

  /**
   * The state of one object, apart from which objects it points to.
   *
   * @param number equal for equal states; negative if the object is too large to compare
   * @param referents those objects, other than symbols, in the order in which it names them
   * @param symbolic its terms that depend on input
   */
  record Form(ObjectForms table, int number, List<MemoryObject> referents, List<Term> symbolic) {
    boolean isSelfContained() {
      return number >= 0 && referents.isEmpty() && symbolic.isEmpty();
    }
  }

  private final Terms terms;
  private final Map<List<Object>, Integer> numbers = new HashMap<>();
  private long parts;
  private long keptParts;

  public ObjectForms(Terms terms) {
    this.terms = terms;
  }

  /** How many parts of objects have been looked at. */
  public long work() {
    return parts;
  }

  public long keptParts() {
    return keptParts;
  }

  private int numberFor(List<Object> description) {
    keptParts += description.size();
    return numbers.size();
  }

  @SuppressWarnings("ReferenceEquality")
  Form of(ObjectState allocation) {
    Form form = allocation.form;
    if (form == null || form.table != this) {
      CanonicalParts canonical = new CanonicalParts(terms, MOST_PARTS);
      canonical.describe(allocation);
      parts += canonical.parts().size();
      int number =
          canonical.isComplete() ? numbers.computeIfAbsent(canonical.parts(), this::numberFor) : -1;
      form = new Form(this, number, canonical.objects, canonical.symbolicTerms());
      allocation.form = form;
    }
    return form;
  }
}
