package dev.cordon.proof.invariant;

import dev.cordon.machine.state.Checkpoint;
import dev.cordon.machine.state.Checkpoint.Activation;
import dev.cordon.memory.Memory;
import dev.cordon.memory.contents.Translation;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Origin;
import dev.cordon.memory.object.Value;
import dev.cordon.proof.shape.Gap;
import dev.cordon.proof.shape.Ghosts;
import dev.cordon.proof.shape.Graph;
import dev.cordon.proof.shape.Node;
import dev.cordon.proof.shape.Ref;
import dev.cordon.term.Term;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/** Makes a path, or a part of one, that stands for everything that a heap graph allows. */
public final class Revival {
  private final Memory memory;
  private final Translation translation;

  /** What a part knows of the addresses of its dead objects does not hold beside another part. */
  private final boolean isWhole;

  private final Map<Node, MemoryObject> objects = new HashMap<>();
  private final Map<Ref.End, Ghosts.Cell> ends = new HashMap<>();

  private Revival(Memory memory, Translation translation, boolean isWhole) {
    this.memory = memory;
    this.translation = translation;
    this.isWhole = isWhole;
  }

  public static Checkpoint of(Invariant invariant, Ghosts ghosts) {
    Memory memory = invariant.origin.memory().successor();
    Revival revival = new Revival(memory, new Translation(null), true);
    revival.restore(invariant.outline.reach.nodes, invariant.outline.reach.gaps, Map.of(), ghosts);
    Graph graph = invariant.graph;
    return new Checkpoint(
        graph.frames.stream().map(revival::activationOf).toList(),
        graph.caught == null ? null : revival.valueOf(graph.caught),
        memory,
        invariant.constraints(),
        invariant.model(),
        invariant.origin.origin());
  }

  public static Revival ofPart(Memory memory, Translation translation) {
    return new Revival(memory, translation, false);
  }

  /** Takes a node for an object that another part has made. */
  public void identify(Node node, MemoryObject object) {
    objects.put(node, object);
  }

  /** Makes objects and ghosts. A node that is among the sizes gets that size. */
  public void restore(List<Node> nodes, List<Gap> gaps, Map<Node, Term> sizes, Ghosts ghosts) {
    for (Node node : nodes) {
      create(node, sizes.getOrDefault(node, translation.of(node.size.bits())));
    }
    nodes.forEach(this::fill);
    for (Gap gap : gaps) {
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
  }

  private void create(Node node, Term size) {
    MemoryObject object = node.object;
    if (!node.live) {
      object = memory.restoreDead(object, size, isWhole ? node.ended : Memory.Restored.EARLIER);
    } else if (node.rest != null) {
      object = memory.restore(object, size, translation.of(node.rest));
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
            memory.initialise(object, offset, translation.of(number.value));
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

  public Activation activationOf(Graph.Frame frame) {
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

  public Value valueOf(Ref ref) {
    return ref instanceof Ref.Pointer pointer
        ? new Value(
            translation.of(pointer.offset().bits()),
            new Origin.Provenance(objectOf(pointer.target()), translation.of(pointer.member())),
            null)
        : translation.of(((Ref.Plain) ref).number().value);
  }

  public MemoryObject objectOf(Node node) {
    return node.object.symbol() != null ? node.object : Objects.requireNonNull(objects.get(node));
  }
}
