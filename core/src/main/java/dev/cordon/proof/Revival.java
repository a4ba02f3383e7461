package dev.cordon.proof;

import dev.cordon.memory.Memory;
import dev.cordon.memory.MemoryObject;
import dev.cordon.memory.Origin;
import dev.cordon.memory.Value;
import dev.cordon.symbolic.Checkpoint;
import dev.cordon.symbolic.Checkpoint.Activation;
import dev.cordon.term.Term;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/** Makes a path that stands for everything that a heap graph allows. */
final class Revival {
  private final Memory memory;
  private final Map<Node, MemoryObject> objects = new HashMap<>();
  private final Map<Ref.End, Ghosts.Cell> ends = new HashMap<>();

  private Revival(Memory memory) {
    this.memory = memory;
  }

  static Checkpoint of(Invariant invariant, Ghosts ghosts) {
    return new Revival(invariant.origin.memory().successor()).revive(invariant, ghosts);
  }

  private Checkpoint revive(Invariant invariant, Ghosts ghosts) {
    Reach reach = invariant.outline.reach;
    reach.nodes.forEach(this::create);
    reach.nodes.forEach(this::fill);
    for (Gap gap : reach.gaps) {
      ghosts.raise(
          memory,
          new Ghosts.Ghost(
              gap.summary,
              gap.before == null ? null : valueOf(gap.before),
              valueOf(gap.after),
              gap.shared.stream().map(this::valueOf).toList(),
              ends.get(new Ref.End(gap, Ref.Side.FIRST)),
              ends.get(new Ref.End(gap, Ref.Side.LAST))));
    }
    Graph graph = invariant.graph;
    return new Checkpoint(
        graph.frames.stream().map(this::activationOf).toList(),
        graph.caught == null ? null : valueOf(graph.caught),
        memory,
        invariant.constraints(),
        invariant.model(),
        invariant.origin.origin());
  }

  private void create(Node node) {
    MemoryObject object = node.object;
    if (!node.live) {
      object = memory.restoreDead(object, node.size.bits(), node.ended);
    } else if (node.rest != null) {
      object = memory.restore(object, node.size.bits(), node.rest);
    }
    objects.put(node, object);
  }

  private void fill(Node node) {
    MemoryObject object = objectOf(node);
    Term size = object.size();
    node.numbers.forEach(
        (offset, number) -> {
          // A larger object on another path may have given this one places that it does not have.
          if (!size.isConstant()
              || Long.compareUnsigned(offset + number.value.width() / 8, size.value()) <= 0) {
            memory.initialise(object, offset, number.value);
          }
        });
    node.pointers.forEach(
        (offset, ref) -> {
          if (ref instanceof Ref.End end) {
            ends.put(end, new Ghosts.Cell(object, offset));
          } else {
            memory.initialise(object, offset, valueOf(ref));
          }
        });
  }

  private Activation activationOf(Graph.Frame frame) {
    SortedMap<Integer, Value> registers = new TreeMap<>();
    SortedMap<Integer, MemoryObject> slots = new TreeMap<>();
    frame.registers().forEach((index, ref) -> registers.put(index, valueOf(ref)));
    frame.slots().forEach((index, node) -> slots.put(index, objectOf(node)));
    Activation place = frame.place();
    return new Activation(
        place.function(),
        place.block(),
        place.index(),
        place.jumpTarget(),
        registers,
        new TreeMap<>(),
        slots,
        frame.dynamic().stream().map(this::objectOf).toList());
  }

  private Value valueOf(Ref ref) {
    return ref instanceof Ref.Pointer pointer
        ? new Value(
            pointer.offset().bits(),
            new Origin.Provenance(objectOf(pointer.target()), pointer.member()),
            null)
        : ((Ref.Plain) ref).number().value;
  }

  private MemoryObject objectOf(Node node) {
    return Objects.requireNonNull(objects.get(node));
  }
}
