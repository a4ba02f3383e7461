package dev.cordon.proof.summary;

import dev.cordon.ir.Symbol;
import dev.cordon.memory.ObjectImage;
import dev.cordon.memory.object.Storage;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.rules.Halt;
import dev.cordon.proof.shape.GraphTraversal;
import dev.cordon.proof.shape.HeapGraph;
import dev.cordon.proof.shape.HeapNode;
import dev.cordon.proof.shape.HeapValue;
import dev.cordon.proof.shape.ListSegment;
import dev.cordon.proof.shape.NumericCell;
import dev.cordon.term.Term;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Predicate;

/**
 * The heap graph at a call, split as in the frame rule of separation logic: into the part that the
 * callee can reach, and the rest, which the call cannot change.
 */
final class FrameSplit {
  private static final int MAX_CUTPOINTS = 8;

  /** The callee's part. Its first frame stands for the callers, and holds the cutpoints. */
  final HeapGraph callee = new HeapGraph();

  /** The objects of the callee's part that the rest points to, symbols aside. */
  final List<HeapNode> cutpoints = new ArrayList<>();

  /** What those of them hold at the call that hold no pointer. */
  final Map<HeapNode, ObjectImage> buffers = new HashMap<>();

  final List<HeapGraph.Frame> callers;
  final List<HeapNode> otherNodes = new ArrayList<>();
  final List<ListSegment> otherSegments = new ArrayList<>();
  private final GraphTraversal reachable;
  private final Set<HeapNode> held = new HashSet<>();

  FrameSplit(HeapGraph whole, Predicate<Symbol> isInFootprint) {
    HeapGraph.Frame top = whole.frames.getLast();
    callers = whole.frames.subList(0, whole.frames.size() - 1);
    callee.isCalleePart = true;
    callee.frames.add(top);
    callee.caught = whole.caught;
    for (HeapNode node : whole.statics) {
      Symbol symbol = node.object.symbol();
      if (symbol != null && isInFootprint.test(symbol)) {
        callee.statics.add(node);
      }
    }
    reachable = callee.traversal();
    findHeld(whole.traversal());
    HeapGraph.Frame bottom =
        new HeapGraph.Frame(top.place(), new TreeMap<>(), new TreeMap<>(), List.of());
    for (HeapNode node : reachable.nodes) {
      Symbol symbol = node.object.symbol();

      if (symbol == null && node.live && node.object.storage() != Storage.HEAP) {
        callee.statics.add(node);
      }
      if (symbol == null && held.contains(node)) {
        NumericCell start = new NumericCell(Value.of(Term.constant(node.object.size().width(), 0)));
        bottom.registers().put(cutpoints.size(), new HeapValue.Pointer(node, start, null));
        cutpoints.add(node);
        if (node.rest != null && node.pointers.isEmpty()) {
          buffers.put(node, node.image());
        }
      }
    }
    if (cutpoints.size() > MAX_CUTPOINTS) {
      throw Halt.unsupported("a recursion whose callers all keep pointers into its data");
    }
    callee.frames.addFirst(bottom);
  }

  /** The objects of the callee's part that belong to symbols. */
  List<HeapNode> symbols() {
    return reachable.nodes.stream().filter(node -> node.object.symbol() != null).toList();
  }

  private void findHeld(GraphTraversal all) {
    for (HeapGraph.Frame frame : callers) {
      frame.registers().values().forEach(this::hold);
      held.addAll(frame.slots().values());
      held.addAll(frame.dynamic());
    }
    for (HeapNode node : all.nodes) {
      if (!reachable.has(node)) {
        otherNodes.add(node);
        node.pointers.values().forEach(this::hold);
      }
    }
    for (ListSegment segment : all.segments) {
      if (!reachable.has(segment)) {
        otherSegments.add(segment);
        segment.refs().forEach(this::hold);
      }
    }
  }

  private void hold(HeapValue ref) {
    if (ref instanceof HeapValue.Pointer pointer) {
      held.add(pointer.target());
    } else if (ref instanceof HeapValue.End end && reachable.has(end.segment())) {
      throw Halt.unsupported("a list that a recursion and its caller hold by opposite ends");
    }
  }
}
