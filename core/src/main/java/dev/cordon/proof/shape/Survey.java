package dev.cordon.proof.shape;

import dev.cordon.ir.Symbol;
import dev.cordon.machine.state.Checkpoint;
import dev.cordon.machine.state.Checkpoint.Activation;
import dev.cordon.memory.Execution;
import dev.cordon.memory.Image;
import dev.cordon.memory.Memory;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Origin.Provenance;
import dev.cordon.memory.object.Storage;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.rules.Halt;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Draws the heap graph of a path. Addresses, and variables that are not needed, are forgotten. */
public final class Survey {
  /** A heap that does not fold grows without end; this is where that is noticed. */
  private static final int MAX_OBJECTS = 400;

  private final Execution execution;
  private final Ghosts ghosts;
  private final Map<MemoryObject, Node> nodes = new HashMap<>();
  private final Map<MemoryObject, Gap> gaps = new HashMap<>();
  private final Set<MemoryObject> changed;
  private final Deque<Node> unread = new ArrayDeque<>();

  private Survey(Execution execution, Ghosts ghosts) {
    this.execution = execution;
    this.ghosts = ghosts;
    this.changed = new LinkedHashSet<>(execution.memory().liveObjects());
  }

  public static Graph of(Checkpoint checkpoint, Execution execution, Ghosts ghosts) {
    return new Survey(execution, ghosts).draw(checkpoint);
  }

  private Graph draw(Checkpoint checkpoint) {
    if (changed.size() > MAX_OBJECTS) {
      throw Halt.unsupported("more than " + MAX_OBJECTS + " objects that form no list");
    }
    Graph graph = new Graph();
    for (Activation activation : checkpoint.stack()) {
      Graph.Frame frame =
          new Graph.Frame(activation, new TreeMap<>(), new TreeMap<>(), new ArrayList<>());
      activation.registers().forEach((index, value) -> frame.registers().put(index, refOf(value)));
      activation.slots().forEach((index, object) -> frame.slots().put(index, nodeOf(object)));
      for (MemoryObject object : activation.dynamic()) {
        if (changed.contains(object)) {
          frame.dynamic().add(nodeOf(object));
        }
      }
      graph.frames.add(frame);
    }
    graph.caught = checkpoint.caught() == null ? null : refOf(checkpoint.caught());
    Set<Node> owned = new HashSet<>(graph.roots());
    for (MemoryObject object : changed) {
      if (object.storage() != Storage.HEAP && !owned.contains(nodeOf(object))) {
        graph.statics.add(nodeOf(object));
      }
    }
    graph.statics.sort(Comparator.comparingInt(Survey::rank));
    readNodes();
    keepLastHolders(graph);
    markOverlapping(graph.reach().nodes);
    return graph;
  }

  /** A variable that is not read again stays only if a block would be lost without it. */
  private void keepLastHolders(Graph graph) {
    for (Graph.Frame frame : graph.frames) {
      for (Map.Entry<Integer, Value> variable : frame.place().holding().entrySet()) {
        if (variable.getValue().origin() instanceof Provenance provenance
            && changed.contains(provenance.object())
            && !nodes.containsKey(provenance.object())) {
          frame.registers().put(variable.getKey(), refOf(variable.getValue()));
          readNodes();
        }
      }
    }
  }

  private void markOverlapping(List<Node> all) {
    List<Node> witnesses = new ArrayList<>(all);
    witnesses.removeIf(node -> !node.live);
    for (Node node : all) {
      if (!node.live && coexisted(node, witnesses)) {
        node.ended = Memory.Restored.OVERLAPPING;
        witnesses.add(node);
      }
    }
  }

  private boolean coexisted(Node dead, List<Node> others) {
    Memory memory = execution.memory();
    return others.stream().allMatch(other -> memory.coexisted(dead.object, other.object))
        && gaps.keySet().stream().allMatch(ghost -> memory.coexisted(dead.object, ghost));
  }

  private void readNodes() {
    while (!unread.isEmpty()) {
      Node node = unread.remove();
      Image image = Image.of(execution, node.object);
      node.rest = image.rest();
      image
          .fields()
          .forEach(
              (offset, value) -> {
                Ref ref = refOf(value);
                if (ref instanceof Ref.Plain plain) {
                  node.numbers.put(offset, plain.number());
                } else {
                  node.pointers.put(offset, ref);
                }
              });
    }
  }

  private Ref refOf(Value value) {
    if (value.origin() == null) {
      return new Ref.Plain(new Scalar(value));
    }
    if (!(value.origin() instanceof Provenance provenance) || value.unset() != null) {
      throw Halt.unsupported("a piece of a pointer");
    }
    Ghosts.Ghost ghost = ghosts.find(provenance.object());
    if (ghost == null) {
      Scalar offset = new Scalar(Value.of(value.bits()));
      return new Ref.Pointer(nodeOf(provenance.object()), offset, provenance.member());
    }
    Gap gap = gaps.get(provenance.object());
    if (gap == null) {
      Ref before = ghost.before() == null ? null : refOf(ghost.before());
      List<Ref> shared = ghost.shared().stream().map(this::refOf).toList();
      gap = new Gap(ghost.summary(), before, refOf(ghost.after()), shared);
      gaps.put(provenance.object(), gap);
    }
    return new Ref.End(gap, Ghosts.sideOf(value));
  }

  private Node nodeOf(MemoryObject object) {
    Node node = nodes.get(object);
    if (node == null) {
      node = new Node(object, execution.memory().lifetimeOf(object));
      nodes.put(object, node);
      if (changed.contains(object)) {
        unread.add(node);
      }
    }
    return node;
  }

  private static int rank(Node node) {
    Symbol symbol = node.object.symbol();
    return symbol != null ? symbol.index() : Integer.MAX_VALUE;
  }
}
