package dev.cordon.proof.shape;

import dev.cordon.machine.state.Checkpoint.Activation;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * The abstract state of a path at a cut point: frames that point into a graph of objects and list
 * segments.
 */
public final class HeapGraph {
  /** The references of one frame. */
  public record Frame(
      Activation place,
      SortedMap<Integer, HeapValue> registers,
      SortedMap<Integer, HeapNode> slots,
      List<HeapNode> dynamic) {}

  public final List<Frame> frames = new ArrayList<>();

  /** Whether it is only the part of a state that a function which is just entered can reach. */
  public boolean isCalleePart;

  /** The live objects that are not on the heap. They are roots even if nothing points to them. */
  public final List<HeapNode> statics = new ArrayList<>();

  public @Nullable HeapValue caught;

  /** How the frames belong to threads; empty if there has been only one. */
  List<Object> threadLayout = List.of();

  /** What the registers hold. A block that one points to is never folded. */
  List<HeapValue> registers() {
    List<HeapValue> refs = new ArrayList<>();
    for (Frame frame : frames) {
      refs.addAll(frame.registers.values());
    }
    if (caught != null) {
      refs.add(caught);
    }
    return refs;
  }

  /** The objects that frames own, then the other roots. */
  List<HeapNode> roots() {
    List<HeapNode> roots = new ArrayList<>();
    for (Frame frame : frames) {
      roots.addAll(frame.slots.values());
      roots.addAll(frame.dynamic);
    }
    roots.addAll(statics);
    return roots;
  }

  /** Every node and segment that can be reached, in an order that depends on the shape alone. */
  public GraphTraversal traversal() {
    GraphTraversal traversal = new GraphTraversal();
    traversal.fromRoots(this);
    return traversal;
  }
}
