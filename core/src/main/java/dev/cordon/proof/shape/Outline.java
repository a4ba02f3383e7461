package dev.cordon.proof.shape;

import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.object.MemoryObject;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The shape of a heap graph, and its numbers in an order that follows from the shape. Graphs with
 * equal keys differ only in their numbers, their other bytes and the summaries of their gaps.
 */
public final class Outline {
  public final List<Object> key = new ArrayList<>();

  /** The numbers in registers, offsets and sizes; not those in objects. */
  public final List<Scalar> scalars = new ArrayList<>();

  public final Reach reach;

  public Outline(Graph graph) {
    reach = graph.reach();
    for (Graph.Frame frame : graph.frames) {
      key.addAll(List.of(frame.place().function(), frame.place().block(), frame.place().index()));
      key.addAll(List.of(frame.place().jumpTarget(), frame.dynamic().size()));
      key.add(List.copyOf(frame.registers().keySet()));
      key.add(List.copyOf(frame.slots().keySet()));
    }
    graph.registers().forEach(this::add);
    graph.roots().forEach(root -> key.add(reach.numberOf(root)));
    for (Node node : reach.nodes) {
      add(node);
    }
    for (Gap gap : reach.gaps) {
      key.addAll(List.of(gap.summary.links(), gap.summary.sample().size(), gap.shared.size()));
      gap.refs().forEach(this::add);
    }
  }

  private void add(Node node) {
    MemoryObject object = node.object;
    key.add(object.symbol() != null ? object.symbol() : object.storage());
    key.addAll(List.of(object.alignment(), node.live, node.ended, node.rest == null));
    scalars.add(node.size);
    key.add(List.copyOf(node.pointers.keySet()));
    if (node.rest instanceof Layer.OnDemand) {
      key.add(List.copyOf(node.numbers.keySet()));
    }
    node.pointers.values().forEach(this::add);
  }

  private void add(Ref ref) {
    if (ref instanceof Ref.Plain plain) {
      key.add(-plain.number().value.width());
      scalars.add(plain.number());
    } else if (ref instanceof Ref.Pointer pointer) {
      key.add(reach.numberOf(pointer.target()));
      key.add(Optional.ofNullable(pointer.member()));
      scalars.add(pointer.offset());
    } else if (ref instanceof Ref.End end) {
      key.add(reach.numberOf(end.gap()));
      key.add(end.side());
    }
  }
}
