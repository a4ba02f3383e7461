package dev.cordon.proof.shape;

import dev.cordon.machine.state.Checkpoint;
import dev.cordon.machine.state.Checkpoint.Activation;
import dev.cordon.memory.AddressSpace;
import dev.cordon.memory.ExecutionContext;
import dev.cordon.memory.ObjectImage;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.Origin;
import dev.cordon.memory.object.Origin.Provenance;
import dev.cordon.memory.object.Storage;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.rules.Halt;
import dev.cordon.term.Term;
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

/** Abstracts the state of a path to a heap graph. Addresses and dead variables are forgotten. */
public final class HeapGraphBuilder {
  /** Stops the proof when a heap that cannot be folded keeps growing. */
  private static final int MAX_OBJECTS = 400;

  private final ExecutionContext execution;
  private final Materializer materializer;
  private final Map<MemoryObject, HeapNode> nodes = new HashMap<>();
  private final Map<MemoryObject, ListSegment> segments = new HashMap<>();
  private final Set<MemoryObject> changed;
  private final Deque<HeapNode> unread = new ArrayDeque<>();

  private HeapGraphBuilder(ExecutionContext execution, Materializer materializer) {
    this.execution = execution;
    this.materializer = materializer;
    this.changed = new LinkedHashSet<>(execution.memory().liveObjects());
  }

  public static HeapGraph of(
      Checkpoint checkpoint, ExecutionContext execution, Materializer materializer) {
    return new HeapGraphBuilder(execution, materializer).build(checkpoint);
  }

  private HeapGraph build(Checkpoint checkpoint) {
    if (changed.size() > MAX_OBJECTS) {
      throw Halt.unsupported("more than " + MAX_OBJECTS + " objects that form no list");
    }
    HeapGraph graph = new HeapGraph();
    graph.threadLayout = checkpoint.threadLayout();
    for (Activation activation : checkpoint.stack()) {
      HeapGraph.Frame frame =
          new HeapGraph.Frame(activation, new TreeMap<>(), new TreeMap<>(), new ArrayList<>());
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
    Set<HeapNode> owned = new HashSet<>(graph.roots());
    for (MemoryObject object : changed) {
      if (object.storage() != Storage.HEAP && !owned.contains(nodeOf(object))) {
        graph.statics.add(nodeOf(object));
      }
    }
    graph.statics.sort(Comparator.comparingLong(HeapGraphBuilder::rank));
    readNodes();
    keepLastHolders(graph);
    markOverlapping(graph.traversal().nodes);
    return graph;
  }

  /**
   * Keeps a dead variable only if it holds the last pointer to a block, which would otherwise look
   * leaked.
   */
  private void keepLastHolders(HeapGraph graph) {
    for (HeapGraph.Frame frame : graph.frames) {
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

  private void markOverlapping(List<HeapNode> all) {
    List<HeapNode> witnesses = new ArrayList<>(all);
    witnesses.removeIf(node -> !node.live);
    for (HeapNode node : all) {
      if (!node.live && coexisted(node, witnesses)) {
        node.ended = AddressSpace.Restored.OVERLAPPING;
        witnesses.add(node);
      }
    }
  }

  private boolean coexisted(HeapNode dead, List<HeapNode> others) {
    AddressSpace memory = execution.memory();
    return others.stream().allMatch(other -> memory.coexisted(dead.object, other.object))
        && segments.keySet().stream()
            .allMatch(placeholder -> memory.coexisted(dead.object, placeholder));
  }

  private void readNodes() {
    while (!unread.isEmpty()) {
      HeapNode node = unread.remove();
      if (!execution.memory().poisonOf(node.object).isEmpty()) {
        throw Halt.unsupported("memory that a pool has poisoned");
      }
      ObjectImage image = ObjectImage.of(execution, node.object);
      node.rest = image.rest();
      image
          .fields()
          .forEach(
              (offset, value) -> {
                HeapValue ref = refOf(value);
                if (ref instanceof HeapValue.Plain plain) {
                  node.numbers.put(offset, plain.number());
                } else {
                  node.pointers.put(offset, ref);
                }
              });
    }
  }

  private HeapValue refOf(Value value) {
    if (value.origin() == null) {
      return new HeapValue.Plain(
          new NumericCell(isCertainlySet(value) ? value.withUnset(null) : value));
    }
    if (!(value.origin() instanceof Provenance provenance) || value.unset() != null) {
      throw Halt.unsupported("a piece of a pointer");
    }
    for (Origin.Member member = provenance.member(); member != null; member = member.outer()) {
      if (member.poolBlock() != null) {
        throw Halt.unsupported("a block of a pool");
      }
    }
    Materializer.Placeholder placeholder = materializer.find(provenance.object());
    if (placeholder == null) {
      NumericCell offset = new NumericCell(Value.of(value.bits()));
      return new HeapValue.Pointer(nodeOf(provenance.object()), offset, provenance.member());
    }
    ListSegment segment = segments.get(provenance.object());
    if (segment == null) {
      HeapValue before = placeholder.before() == null ? null : refOf(placeholder.before());
      List<HeapValue> shared = placeholder.shared().stream().map(this::refOf).toList();
      segment =
          new ListSegment(
              placeholder.summary(),
              before,
              refOf(placeholder.after()),
              shared,
              placeholder.length());
      segments.put(provenance.object(), segment);
    }
    return new HeapValue.End(segment, Materializer.sideOf(value));
  }

  /** Whether the path rules out the unset bits that a value read at an unknown offset may have. */
  private boolean isCertainlySet(Value value) {
    Term mask = value.unsetMask();
    return !mask.isConstant()
        && execution.isCertain(execution.terms().eq(mask, Term.constant(mask.width(), 0)));
  }

  private HeapNode nodeOf(MemoryObject object) {
    HeapNode node = nodes.get(object);
    if (node == null) {
      node =
          new HeapNode(
              object,
              execution.memory().lifetimeOf(object),
              execution.memory().protectedRanges(object));
      nodes.put(object, node);
      if (changed.contains(object)) {
        unread.add(node);
      }
    }
    return node;
  }

  private static long rank(HeapNode node) {
    return node.object.symbol() != null ? node.object.id() : Long.MAX_VALUE;
  }
}
