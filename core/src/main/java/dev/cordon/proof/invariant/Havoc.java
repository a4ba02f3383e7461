package dev.cordon.proof.invariant;

import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.object.UnsignedRange;
import dev.cordon.memory.object.Value;
import dev.cordon.proof.numeric.CandidateFact;
import dev.cordon.proof.shape.HeapNode;
import dev.cordon.proof.shape.NumericCell;
import dev.cordon.property.Property;
import dev.cordon.term.InputArray;
import dev.cordon.term.Term;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Rebuilds the contents of an invariant's objects from its facts alone. */
final class Havoc {
  private final List<CandidateFact> facts;
  private final CandidateFact.View view;

  /** The facts about the cells that it drops are removed from the list. */
  Havoc(List<CandidateFact> facts, CandidateFact.View view) {
    this.facts = facts;
    this.view = view;
  }

  /**
   * Makes the object's bytes arbitrary, apart from its cells and its terminator. Cells that may be
   * uninitialised are dropped first, since they would override a fact that says that those bytes
   * are initialised.
   */
  void apply(HeapNode node, InputArray source) {
    if (facts.stream()
        .anyMatch(
            fact ->
                fact instanceof CandidateFact.Elements some
                    && some.prefix().node().equals(node)
                    && !some.values().isEmpty())) {
      Predicate<NumericCell> isElement = place -> place.general && place.value.width() == Byte.SIZE;
      facts.removeIf(
          fact -> node.numbers.values().stream().filter(isElement).anyMatch(fact::mentions));
      node.numbers.values().removeIf(isElement);
    }
    node.numbers.values().removeIf(place -> place.value.unsetMask().isOnes());
    node.rest = withIndices(node, anyBytes(node, source));
    NumericCell terminator = node.terminator;
    if (terminator != null && terminator.value.unset() != null) {
      node.terminator = null;
    } else if (terminator != null) {
      Value zero = Value.of(node.terminatorSize * Byte.SIZE, 0);
      node.rest = new Layer.Write(terminator.bits(), zero, UnsignedRange.ALL, node.rest);
    }
  }

  /** Drops the cells that would override the facts about the array's indices. */
  private Layer withIndices(HeapNode node, Layer any) {
    List<CandidateFact.Indices> needed = new ArrayList<>();
    for (CandidateFact fact : facts) {
      if (fact instanceof CandidateFact.Indices indices
          && indices.node().equals(node)
          && needed.stream().noneMatch(other -> indices.followsFrom(other, view))) {
        needed.removeIf(other -> other.followsFrom(indices, view));
        needed.add(indices);
      }
    }
    if (!needed.isEmpty()) {
      List<NumericCell> dropped =
          node.numbers.values().stream().filter(cell -> cell.general).toList();
      facts.removeIf(fact -> dropped.stream().anyMatch(fact::mentions));
      node.numbers.values().removeAll(dropped);
    }
    Layer layer = any;
    for (CandidateFact.Indices indices : needed) {
      layer = indices.over(layer, view);
    }
    return layer;
  }

  /** Arbitrary bytes, which count as initialised only where a fact says so. */
  private Layer anyBytes(HeapNode node, InputArray source) {
    Layer any = new Layer.Arbitrary(source);
    if (!view.execution().specification().checks(Property.VALID_INIT)) {
      return any;
    }
    Term start = Term.constant(node.size.bits().width(), 0);
    Layer layer = new Layer.Uniform(Value.unset(8, "", null));
    for (CandidateFact fact : facts) {
      if (fact instanceof CandidateFact.Initialised prefix && prefix.node().equals(node)) {
        Term length = prefix.length(view);
        if (length.isOnes() && prefix.isPrefix()) {
          return any;
        }
        layer =
            prefix.isPrefix()
                ? new Layer.Splice(start, length, any, start, UnsignedRange.ALL, layer)
                : new Layer.Splice(
                    length,
                    view.execution().terms().not(length),
                    any,
                    length,
                    UnsignedRange.ALL,
                    layer);
      }
    }
    for (CandidateFact fact : facts) {
      if (fact
              instanceof CandidateFact.Elements(CandidateFact.Initialised prefix, List<Long> values)
          && prefix.node().equals(node)) {
        layer =
            new Layer.Splice(
                start,
                prefix.length(view),
                new Layer.OneOf(source, values),
                start,
                UnsignedRange.ALL,
                layer);
      }
    }
    return layer;
  }
}
