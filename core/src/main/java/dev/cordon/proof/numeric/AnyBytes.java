package dev.cordon.proof.numeric;

import dev.cordon.memory.ObjectImage;
import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.object.Value;
import dev.cordon.proof.shape.HeapNode;
import dev.cordon.term.InputArray;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Predicate;

/** For each object of a view, its byte at an arbitrary index, of which facts on contents speak. */
public final class AnyBytes {
  private static final int MANY_WRITES = 8;

  private final CandidateFact.View view;
  private final Predicate<Term> isImplied;
  private final Map<HeapNode, Value> bytes = new HashMap<>();

  /** {@code isImplied} tells whether a condition certainly holds in the view. */
  public AnyBytes(CandidateFact.View view, Predicate<Term> isImplied) {
    this.view = view;
    this.isImplied = isImplied;
  }

  static Term indexInto(HeapNode node, Terms terms) {
    return terms.input(new InputArray("index", node.size.bits().width()), 0);
  }

  /** The byte, given that the index lies within the object. */
  public Value of(HeapNode node) {
    return bytes.computeIfAbsent(node, this::read);
  }

  /** Forgets the bytes, after a change to the view. */
  public void clear() {
    bytes.clear();
  }

  private Value read(HeapNode node) {
    Value any =
        view.imageOf(node).read(view.execution(), indexInto(node, view.execution().terms()), 1);
    return !any.unsetMask().isConstant() && wasSetBeforeWrites(node) ? any.withUnset(null) : any;
  }

  /** To write a value that is set unsets nothing, and spares the solver a case for each write. */
  private boolean wasSetBeforeWrites(HeapNode node) {
    ObjectImage image = view.imageOf(node);
    Layer earlier = image.rest();
    int writes = 0;
    for (; earlier instanceof Layer.Write write && write.value().unset() == null; writes++) {
      earlier = write.below();
    }
    if (writes < MANY_WRITES) {
      return false;
    }
    Terms terms = view.execution().terms();
    Term index = indexInto(node, terms);
    Term unset =
        new ObjectImage(image.fields(), earlier).read(view.execution(), index, 1).unsetMask();
    return isImplied.test(
        terms.or(
            terms.ule(view.valueOf(node.size), index),
            terms.eq(unset, Term.constant(Byte.SIZE, 0))));
  }
}
