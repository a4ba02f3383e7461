package dev.cordon.proof.recursion;

import dev.cordon.ir.Symbol;
import dev.cordon.memory.object.Storage;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.rules.Halt;
import dev.cordon.proof.invariant.Lessons;
import dev.cordon.proof.shape.Gap;
import dev.cordon.proof.shape.Graph;
import dev.cordon.proof.shape.Node;
import dev.cordon.proof.shape.Reach;
import dev.cordon.proof.shape.Ref;
import dev.cordon.proof.shape.Scalar;
import dev.cordon.term.Term;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeMap;

/**
 * The heap graph of a path that has entered a call, divided into what the callee can reach and the
 * rest, which the call cannot change.
 */
final class Division {
  private static final int MAX_CUTPOINTS = 8;

  /** The callee's part. Its first frame stands for the callers, and holds the cutpoints. */
  final Graph callee = new Graph();

  /** The objects of the callee's part that the rest points to, symbols aside. */
  final List<Node> cutpoints = new ArrayList<>();

  final List<Graph.Frame> callers;
  final List<Node> otherNodes = new ArrayList<>();
  final List<Gap> otherGaps = new ArrayList<>();
  private final Reach reachable;
  private final Set<Node> held = new HashSet<>();

  Division(Graph whole, Lessons lessons) {
    Graph.Frame top = whole.frames.getLast();
    callers = whole.frames.subList(0, whole.frames.size() - 1);
    callee.frames.add(top);
    callee.caught = whole.caught;
    for (Node node : whole.statics) {
      Symbol symbol = node.object.symbol();
      if (symbol != null && lessons.isInFootprint(symbol)) {
        callee.statics.add(node);
      }
    }
    reachable = callee.reach();
    findHeld(whole.reach());
    Graph.Frame bottom = new Graph.Frame(top.place(), new TreeMap<>(), new TreeMap<>(), List.of());
    for (Node node : reachable.nodes) {
      Symbol symbol = node.object.symbol();
      if (symbol != null && node.rest != null) {
        lessons.learnFootprint(symbol);
      }
      if (symbol == null && node.live && node.object.storage() != Storage.HEAP) {
        callee.statics.add(node);
      }
      if (symbol == null && held.contains(node)) {
        Scalar start = new Scalar(Value.of(Term.constant(node.object.size().width(), 0)));
        bottom.registers().put(cutpoints.size(), new Ref.Pointer(node, start, null));
        cutpoints.add(node);
      }
    }
    if (cutpoints.size() > MAX_CUTPOINTS) {
      throw Halt.unsupported("a recursion whose callers all keep pointers into its data");
    }
    callee.frames.addFirst(bottom);
  }

  private void findHeld(Reach all) {
    for (Graph.Frame frame : callers) {
      frame.registers().values().forEach(this::hold);
      held.addAll(frame.slots().values());
      held.addAll(frame.dynamic());
    }
    for (Node node : all.nodes) {
      if (!reachable.has(node)) {
        otherNodes.add(node);
        node.pointers.values().forEach(this::hold);
      }
    }
    for (Gap gap : all.gaps) {
      if (!reachable.has(gap)) {
        otherGaps.add(gap);
        gap.refs().forEach(this::hold);
      }
    }
  }

  private void hold(Ref ref) {
    if (ref instanceof Ref.Pointer pointer) {
      held.add(pointer.target());
    } else if (ref instanceof Ref.End end && reachable.has(end.gap())) {
      throw Halt.unsupported("a list that a recursion and its caller hold by opposite ends");
    }
  }
}
