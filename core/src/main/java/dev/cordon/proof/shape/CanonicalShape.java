package dev.cordon.proof.shape;

import dev.cordon.machine.schedule.LocksetTable;
import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.object.MemoryObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The shape of a heap graph as a key, and its numeric cells in an order that follows from the
 * shape. Graphs with equal keys differ only in their numbers, their other bytes and the summaries
 * of their segments.
 */
public final class CanonicalShape {
  public final List<Object> key = new ArrayList<>();

  /** The numbers in registers, offsets and sizes; not those in objects. */
  public final List<NumericCell> scalars = new ArrayList<>();

  public final GraphTraversal traversal;

  public CanonicalShape(HeapGraph graph) {
    traversal = graph.traversal();
    for (HeapGraph.Frame frame : graph.frames) {
      key.addAll(List.of(frame.place().function(), frame.place().block(), frame.place().index()));
      key.addAll(List.of(frame.place().jumpTarget(), frame.dynamic().size()));
      key.add(List.copyOf(frame.registers().keySet()));
      key.add(List.copyOf(frame.slots().keySet()));
    }
    graph.registers().forEach(this::add);
    graph.roots().forEach(root -> key.add(traversal.numberOf(root)));
    key.add(graph.threadLayout);
    for (HeapNode node : traversal.nodes) {
      add(node);
      if (!graph.threadLayout.isEmpty()) {
        key.add(LocksetTable.originOf(node.object));
      }
    }
    for (ListSegment segment : traversal.segments) {
      key.addAll(
          List.of(segment.summary.links(), segment.summary.sample().size(), segment.shared.size()));
      segment.refs().forEach(this::add);
      key.add(segment.length != null);
      if (segment.length != null) {
        scalars.add(segment.length);
      }
    }
  }

  /** The scalars, and the numbers in objects. */
  public Stream<NumericCell> cells() {
    return Stream.concat(
        scalars.stream(), traversal.nodes.stream().flatMap(node -> node.numbers.values().stream()));
  }

  private void add(HeapNode node) {
    MemoryObject object = node.object;
    key.add(object.symbol() != null ? object : object.storage());
    key.addAll(List.of(object.alignment(), node.live, node.ended, node.rest == null));
    key.add(node.protectedRanges);
    scalars.add(node.size);
    key.add(List.copyOf(node.pointers.keySet()));
    if (node.rest instanceof Layer.OnDemand) {
      key.add(List.copyOf(node.numbers.keySet()));
    }
    node.pointers.values().forEach(this::add);
  }

  private void add(HeapValue ref) {
    if (ref instanceof HeapValue.Plain plain) {
      key.add(-plain.number().value.width());
      scalars.add(plain.number());
    } else if (ref instanceof HeapValue.Pointer pointer) {
      key.add(traversal.numberOf(pointer.target()));
      key.add(Optional.ofNullable(pointer.member()));
      scalars.add(pointer.offset());
    } else if (ref instanceof HeapValue.End end) {
      key.add(traversal.numberOf(end.segment()));
      key.add(end.side());
    }
  }
}
