package dev.cordon.proof.invariant;

import dev.cordon.machine.state.Checkpoint;
import dev.cordon.memory.Execution;
import dev.cordon.memory.Image;
import dev.cordon.memory.object.Value;
import dev.cordon.proof.numeric.Fact;
import dev.cordon.proof.shape.Node;
import dev.cordon.proof.shape.Outline;
import dev.cordon.proof.shape.Scalar;
import dev.cordon.term.Term;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/** A path at the head of a loop, matched place by place with an invariant of the same shape. */
public final class Arrival implements Fact.View {
  public final Checkpoint checkpoint;
  final Outline outline;

  private final Execution execution;
  private final Map<Scalar, Value> values = new LinkedHashMap<>();
  private final Map<Node, Node> nodes = new HashMap<>();

  /** Also gives the invariant a place for each scalar that only the path has written. */
  Arrival(Invariant invariant, Checkpoint checkpoint, Outline outline, Execution execution) {
    this.checkpoint = checkpoint;
    this.outline = outline;
    this.execution = execution;
    for (int i = 0; i < outline.scalars.size(); i++) {
      values.put(invariant.outline.scalars.get(i), outline.scalars.get(i).value);
    }
    for (int i = 0; i < outline.reach.nodes.size(); i++) {
      Node kept = invariant.outline.reach.nodes.get(i);
      Node arrived = outline.reach.nodes.get(i);
      nodes.put(kept, arrived);
      if (kept.rest != null && kept.anyRest == null) {
        arrived.numbers.forEach(
            (offset, number) -> addPlaces(kept, offset, number.value.width() / 8));
      }
      kept.numbers.forEach(
          (offset, place) ->
              values.put(place, arrived.read(execution, offset, place.value.width() / 8)));
    }
  }

  /** The invariant's places, and what the path has in them. */
  public Map<Scalar, Value> values() {
    return values;
  }

  Node counterpart(Node kept) {
    return Objects.requireNonNull(nodes.get(kept));
  }

  boolean differsInUnset(Scalar place) {
    Value arrived = values.get(place);
    return arrived != null && !arrived.unsetMask().equals(place.value.unsetMask());
  }

  /** How many places would stop being constants, on one side or the other, by a merge. */
  int constantsChanged() {
    int count = 0;
    for (Map.Entry<Scalar, Value> entry : values.entrySet()) {
      Scalar place = entry.getKey();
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
  public Execution execution() {
    return execution;
  }

  @Override
  public Term valueOf(Scalar place) {
    return Objects.requireNonNull(values.get(place)).bits();
  }

  @Override
  public Image imageOf(Node node) {
    return counterpart(node).image();
  }

  /** Adds places for those of the bytes that have none, with what the node holds there anyway. */
  private void addPlaces(Node kept, long offset, int size) {
    long at = offset;
    while (at < offset + size) {
      Map.Entry<Long, Scalar> below = kept.numbers.floorEntry(at);
      long covered = below == null ? at : below.getKey() + below.getValue().value.width() / 8;
      if (covered > at) {
        at = covered;
      } else {
        Long above = kept.numbers.ceilingKey(at);
        long end = above == null ? offset + size : Math.min(above, offset + size);
        kept.numbers.put(at, new Scalar(kept.read(execution, at, (int) (end - at))));
        at = end;
      }
    }
  }
}
