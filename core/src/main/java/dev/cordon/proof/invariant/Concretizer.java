package dev.cordon.proof.invariant;

import dev.cordon.machine.state.Checkpoint;
import dev.cordon.machine.state.Checkpoint.Activation;
import dev.cordon.memory.AddressSpace;
import dev.cordon.memory.ObjectImage;
import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.contents.ValueTranslation;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Origin;
import dev.cordon.memory.object.Value;
import dev.cordon.proof.shape.HeapGraph;
import dev.cordon.proof.shape.HeapNode;
import dev.cordon.proof.shape.HeapValue;
import dev.cordon.proof.shape.ListSegment;
import dev.cordon.proof.shape.Materializer;
import dev.cordon.term.Term;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Turns a heap graph, or a part of one, back into a symbolic state that stands for all the states
 * that the graph describes.
 */
public final class Concretizer {
  private final AddressSpace memory;
  private final ValueTranslation translation;

  /**
   * Whether this is the whole graph. What one part knows about the addresses of its dead objects
   * does not hold once it is combined with another part.
   */
  private final boolean isWhole;

  private final Map<HeapNode, MemoryObject> objects = new HashMap<>();
  private final Map<HeapValue.End, Materializer.Cell> ends = new HashMap<>();

  private Concretizer(AddressSpace memory, ValueTranslation translation, boolean isWhole) {
    this.memory = memory;
    this.translation = translation;
    this.isWhole = isWhole;
  }

  public static Checkpoint of(Invariant invariant, Materializer materializer) {
    AddressSpace memory = invariant.origin.memory().successor();
    Concretizer concretizer = new Concretizer(memory, new ValueTranslation(null), true);
    concretizer.restore(
        invariant.shape.traversal.nodes,
        invariant.shape.traversal.segments,
        Map.of(),
        materializer);
    HeapGraph graph = invariant.graph;
    return new Checkpoint(
        graph.frames.stream().map(concretizer::activationOf).toList(),
        graph.caught == null ? null : concretizer.valueOf(graph.caught),
        memory,
        invariant.constraints(),
        invariant.model(),
        invariant.origin.origin());
  }

  public static Concretizer ofPart(AddressSpace memory, ValueTranslation translation) {
    return new Concretizer(memory, translation, false);
  }

  /** Maps a node to an object that another part has already made. */
  public void identify(HeapNode node, MemoryObject object) {
    objects.put(node, object);
  }

  /**
   * Makes an object for each node and a placeholder for each segment. {@code sizes} overrides the
   * size of a node.
   */
  public void restore(
      List<HeapNode> nodes,
      List<ListSegment> segments,
      Map<HeapNode, Term> sizes,
      Materializer materializer) {
    for (HeapNode node : nodes) {
      create(node, sizes.getOrDefault(node, translation.of(node.size.bits())));
    }
    nodes.forEach(this::fill);
    for (ListSegment segment : segments) {
      materializer.addPlaceholder(
          memory,
          new Materializer.Placeholder(
              segment.summary,
              segment.before == null ? null : valueOf(segment.before),
              valueOf(segment.after),
              segment.shared.stream().map(this::valueOf).toList(),
              ends.get(new HeapValue.End(segment, HeapValue.Side.FIRST)),
              ends.get(new HeapValue.End(segment, HeapValue.Side.LAST)),
              segment.length == null ? null : translation.of(segment.length.bits())));
    }
  }

  /** Makes the object of a live node, with other contents that hold no pointer. */
  public void restoreAs(HeapNode node, Term size, ObjectImage contents) {
    MemoryObject object = createLive(node, size, contents.rest());
    contents.fields().forEach((offset, value) -> initialise(object, offset, value));
    objects.put(node, object);
  }

  private MemoryObject createLive(HeapNode node, Term size, Layer rest) {
    MemoryObject object = memory.restore(node.object, size, rest);
    if (!node.protectedRanges.isEmpty()) {
      memory.protect(object, node.protectedRanges);
    }
    return object;
  }

  /** A node may have got cells beyond this object's end, from a larger one on another path. */
  private void initialise(MemoryObject object, long offset, Value number) {
    Term size = object.size();
    if (!size.isConstant()
        || Long.compareUnsigned(offset + number.width() / 8, size.value()) <= 0) {
      memory.initialise(object, offset, number);
    }
  }

  private void create(HeapNode node, Term size) {
    MemoryObject object = node.object;
    if (!node.live) {
      object =
          memory.restoreDead(object, size, isWhole ? node.ended : AddressSpace.Restored.EARLIER);
    } else if (node.rest != null) {
      object = createLive(node, size, translation.of(node.rest));
    }
    objects.put(node, object);
  }

  private void fill(HeapNode node) {
    MemoryObject object = objectOf(node);
    node.numbers.forEach(
        (offset, number) -> initialise(object, offset, translation.of(number.value)));
    node.pointers.forEach(
        (offset, ref) -> {
          if (ref instanceof HeapValue.End end) {
            ends.put(end, new Materializer.Cell(object, offset));
          } else {
            memory.initialise(object, offset, valueOf(ref));
          }
        });
  }

  public Activation activationOf(HeapGraph.Frame frame) {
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

  public Value valueOf(HeapValue ref) {
    return ref instanceof HeapValue.Pointer pointer
        ? new Value(
            translation.of(pointer.offset().bits()),
            new Origin.Provenance(objectOf(pointer.target()), translation.of(pointer.member())),
            null)
        : translation.of(((HeapValue.Plain) ref).number().value);
  }

  public MemoryObject objectOf(HeapNode node) {
    return node.object.symbol() != null ? node.object : Objects.requireNonNull(objects.get(node));
  }
}
