package dev.cordon.term;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes each distinct term once, and forgets those that nothing else refers to. */
final class Interner {
  private static final class Entry extends WeakReference<Term> {
    final int hash;
    @Nullable Entry next;

    Entry(Term term, ReferenceQueue<Term> queue) {
      super(term, queue);
      hash = term.hashCode();
    }
  }

  private final ReferenceQueue<Term> collected = new ReferenceQueue<>();
  private final Map<InputArray, Integer> sourceNumbers = new HashMap<>();
  private @Nullable Entry[] table = new Entry[256];
  private int size;

  Term input(InputArray source, Term index) {
    sourceNumbers.putIfAbsent(source, sourceNumbers.size());
    InputSupport read = InputSupport.of(Objects.requireNonNull(sourceNumbers.get(source)), index);
    return intern(Operation.INPUT, source.width(), List.of(index), 0, source, read);
  }

  /** Never a constant, so that the parts of a value can always be put together again. */
  Term extract(Term whole, int low, int width) {
    return intern(Operation.EXTRACT, width, List.of(whole), low, null, InputSupport.NONE);
  }

  /** The operation as it stands, or a constant if it can have only one value. */
  Term make(Operation operation, int width, Term... operands) {
    Term term = intern(operation, width, List.of(operands), 0, null, InputSupport.NONE);
    if (term.lowBits().count() == width) {
      return Term.constant(width, term.lowBits().value());
    }
    return term.isNarrow() && term.range().isSingle()
        ? Term.constant(width, term.range().low())
        : term;
  }

  /** The same, with the operands in one fixed order: a constant stands on the right. */
  Term commutative(Operation operation, int width, Term a, Term b) {
    boolean swap = a.isConstant() || (!b.isConstant() && a.hashCode() > b.hashCode());
    return swap ? make(operation, width, b, a) : make(operation, width, a, b);
  }

  private Term intern(
      Operation operation,
      int width,
      List<Term> operands,
      int lowestBit,
      @Nullable InputArray source,
      InputSupport read) {
    long mixed =
        ((operation.name().hashCode() * 521L + width) * 521 + lowestBit) ^ Objects.hashCode(source);
    for (int i = 0; i < operands.size(); i++) {
      mixed = (Long.rotateLeft(mixed, 29) + operands.get(i).hashCode()) * 0x9E3779B97F4A7C15L;
    }
    int hash = Long.hashCode(mixed);
    for (Entry entry = table[slot(hash)]; entry != null; entry = entry.next) {
      Term known = entry.hash == hash ? entry.get() : null;
      if (known != null
          && known.is(operation)
          && known.width() == width
          && known.lowestBit() == lowestBit
          && Objects.equals(known.node().source, source)
          && known.operands().equals(operands)) {
        return known;
      }
    }
    Term term =
        new Term(width, new TermNode(operation, width, operands, lowestBit, source, read, hash));
    dropCollected();
    if (++size > table.length) {
      grow();
    }
    link(new Entry(term, collected));
    return term;
  }

  private int slot(int hash) {
    return hash & (table.length - 1);
  }

  private void link(Entry entry) {
    entry.next = table[slot(entry.hash)];
    table[slot(entry.hash)] = entry;
  }

  private void relink(@Nullable Entry chain) {
    Entry entry = chain;
    while (entry != null) {
      Entry next = entry.next;
      if (entry.refersTo(null)) {
        size--;
      } else {
        link(entry);
      }
      entry = next;
    }
  }

  private void dropCollected() {
    for (Reference<?> dead = collected.poll(); dead != null; dead = collected.poll()) {
      int slot = slot(((Entry) dead).hash);
      Entry chain = table[slot];
      table[slot] = null;
      relink(chain);
    }
  }

  private void grow() {
    @Nullable Entry[] old = table;
    table = new Entry[old.length * 2];
    for (Entry chain : old) {
      relink(chain);
    }
  }
}
