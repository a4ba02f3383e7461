package dev.cordon.memory;

import dev.cordon.memory.object.Lifetime;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Storage;
import dev.cordon.term.Terms;
import java.util.BitSet;
import java.util.List;
import java.util.function.Predicate;

/**
 * A canonical form of memory, for comparing states. Equivalent states give equal lists, whatever
 * objects each has made and ended on the way.
 */
public final class CanonicalMemory extends CanonicalParts {
  private final AddressSpace memory;
  private final ObjectForms forms;
  private int written;
  private boolean hasHugeObject;

  /** Gives up on a memory that needs more than {@code limit} parts. */
  public CanonicalMemory(AddressSpace memory, Terms terms, ObjectForms forms, int limit) {
    super(terms, limit);
    this.memory = memory;
    this.forms = forms;
  }

  /** Adds all that is live or referred to, after the roots. Returns false if that is too much. */
  public boolean complete() {
    describePending();
    memory.forEach(
        allocation -> {
          MemoryObject object = allocation.object;
          if (object.symbol() != null && !isAsAtStart(allocation)) {
            addObject(object);
            addForm(allocation);
            describePending();
          }
        });
    memory.forEach(
        allocation -> {
          if (allocation.contents != null && nameOf(allocation.object) == null) {
            addObject(allocation.object);
            describePending();
          }
        });
    return isComplete() && !hasHugeObject;
  }

  /** Adds which objects each dead one of this storage could share its address with. */
  public void addOverlaps(Predicate<Storage> isWanted) {
    for (MemoryObject object : objects) {
      if (isWanted.test(object.storage()) && memory.lifetimeOf(object) != Lifetime.LIVE) {
        BitSet coexisted = new BitSet();
        for (int i = 0; i < objects.size(); i++) {
          coexisted.set(i, memory.coexisted(object, objects.get(i)));
        }
        add(coexisted);
      }
    }
  }

  /** The objects other than symbols, in their canonical order. */
  public List<MemoryObject> objects() {
    return objects;
  }

  private boolean isAsAtStart(ObjectState allocation) {
    int number = forms.of(allocation).number();
    return number >= 0 && number == forms.of(memory.initial(allocation.object)).number();
  }

  private void describePending() {
    while (written < objects.size() && isComplete()) {
      addForm(memory.find(objects.get(written++)));
    }
  }

  private void addForm(ObjectState allocation) {
    ObjectForms.Form form = forms.of(allocation);
    hasHugeObject |= form.number() < 0;
    add(form.number());
    form.referents().forEach(this::addObject);
    form.symbolic().forEach(this::relyOn);
  }
}
