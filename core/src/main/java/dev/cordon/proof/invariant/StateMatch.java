package dev.cordon.proof.invariant;

import dev.cordon.machine.state.Checkpoint;
import dev.cordon.memory.ExecutionContext;
import dev.cordon.memory.ObjectImage;
import dev.cordon.memory.object.Value;
import dev.cordon.proof.numeric.AnyBytes;
import dev.cordon.proof.numeric.CandidateFact;
import dev.cordon.proof.shape.CanonicalShape;
import dev.cordon.proof.shape.HeapNode;
import dev.cordon.proof.shape.NumericCell;
import dev.cordon.search.CutPointExecutor;
import dev.cordon.term.Term;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** A path at a cut point, matched cell by cell with an invariant of the same heap shape. */
public final class StateMatch implements CandidateFact.View {
  public final Checkpoint checkpoint;
  final CanonicalShape shape;

  private final ExecutionContext execution;
  private final Map<NumericCell, Value> values = new LinkedHashMap<>();
  private final Map<HeapNode, HeapNode> nodes = new HashMap<>();
  private final AnyBytes anyBytes;

  /** Also adds a cell to the invariant for each scalar that only the path has written. */
  StateMatch(
      Invariant invariant, Checkpoint checkpoint, CanonicalShape shape, CutPointExecutor executor) {
    this.checkpoint = checkpoint;
    this.shape = shape;
    this.execution = executor.execution();
    anyBytes =
        new AnyBytes(
            this, holds -> executor.implies(checkpoint.constraints(), holds, checkpoint.model()));
    for (int i = 0; i < shape.scalars.size(); i++) {
      values.put(invariant.shape.scalars.get(i), shape.scalars.get(i).value);
    }
    for (int i = 0; i < shape.traversal.nodes.size(); i++) {
      HeapNode kept = invariant.shape.traversal.nodes.get(i);
      HeapNode arrived = shape.traversal.nodes.get(i);
      nodes.put(kept, arrived);
      if (kept.rest != null && kept.anyRest == null) {
        arrived.numbers.forEach(
            (offset, number) -> addCells(kept, offset, number.value.width() / 8));
      }
      kept.numbers.forEach(
          (offset, place) ->
              values.put(place, arrived.read(execution, offset, place.value.width() / 8)));
    }
  }

  /** For each cell of the invariant, the value that the path has there. */
  public Map<NumericCell, Value> values() {
    return values;
  }

  HeapNode counterpart(HeapNode kept) {
    return Objects.requireNonNull(nodes.get(kept));
  }

  boolean differsInUnset(NumericCell place) {
    Value arrived = values.get(place);
    return arrived != null && !arrived.unsetMask().equals(place.value.unsetMask());
  }

  /** How many cells a join would generalise although one side has a constant there. */
  int constantsChanged() {
    int count = 0;
    for (Map.Entry<NumericCell, Value> entry : values.entrySet()) {
      NumericCell place = entry.getKey();
      Term arrived = entry.getValue().bits();
      boolean isKnown = !place.general && place.value.unset() == null;
      if (isKnown
          && (place.bits().isConstant() || arrived.isConstant())
          && !place.bits().equals(arrived)) {
        count++;
      }
    }
    return count;
  }

  @Override
  public ExecutionContext execution() {
    return execution;
  }

  @Override
  public Term valueOf(NumericCell place) {
    return Objects.requireNonNull(values.get(place)).bits();
  }

  @Override
  public ObjectImage imageOf(HeapNode node) {
    return counterpart(node).image();
  }

  @Override
  public Value anyByteOf(HeapNode node) {
    return anyBytes.of(node);
  }

  /**
   * Adds cells for the bytes of this range that have none. They hold what the node already holds
   * there.
   */
  private void addCells(HeapNode kept, long offset, int size) {
    long at = offset;
    while (at < offset + size) {
      Map.Entry<Long, NumericCell> below = kept.numbers.floorEntry(at);
      long covered = below == null ? at : below.getKey() + below.getValue().value.width() / 8;
      if (covered > at) {
        at = covered;
      } else {
        Long above = kept.numbers.ceilingKey(at);
        long end = above == null ? offset + size : Math.min(above, offset + size);
        kept.numbers.put(at, new NumericCell(kept.read(execution, at, (int) (end - at))));
        at = end;
      }
    }
  }
}
