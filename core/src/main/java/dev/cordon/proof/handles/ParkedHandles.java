package dev.cordon.proof.handles;

import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Instruction;
import dev.cordon.machine.state.Checkpoint;
import dev.cordon.machine.state.Checkpoint.Activation;
import dev.cordon.memory.contents.ValueTranslation;
import dev.cordon.memory.object.Value;
import dev.cordon.proof.invariant.Concretizer;
import dev.cordon.proof.invariant.Invariant;
import dev.cordon.proof.invariant.InvariantTable;
import dev.cordon.proof.shape.GraphTraversal;
import dev.cordon.proof.shape.HeapGraph;
import dev.cordon.proof.shape.HeapNode;
import dev.cordon.proof.shape.Materializer;
import dev.cordon.search.CutPointExecutor;
import dev.cordon.term.InputRenaming;
import dev.cordon.term.Model;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SequencedSet;
import java.util.TreeMap;

/**
 * The states in which a client may hold a handle between two calls. A handle that shares no memory
 * with anything else is taken out of the path and covered by an invariant of its own, since no call
 * that does not get it can change it. A call that needs a handle goes on from a copy of each such
 * invariant. So few handles are ever on one path, and the proof holds for any number.
 */
public final class ParkedHandles {
  private record Pairing(Invariant site, Invariant handle) {}

  /** Both by the bits of their kinds. */
  private final Map<Long, InvariantTable> handles = new LinkedHashMap<>();

  private final Map<Long, InvariantTable> sites = new LinkedHashMap<>();
  private final java.util.function.Function<String, InvariantTable> newTable;
  private final CutPointExecutor executor;
  private final Materializer materializer;
  private final SequencedSet<Pairing> pending = new LinkedHashSet<>();
  private long copies;

  public ParkedHandles(
      CutPointExecutor executor,
      Materializer materializer,
      java.util.function.Function<String, InvariantTable> newTable) {
    this.executor = executor;
    this.materializer = materializer;
    this.newTable = newTable;
  }

  /** The path with one more frame, whose only register holds the handle. */
  public static Checkpoint holding(Checkpoint path, Value handle) {
    Activation top = path.stack().getLast();
    List<Activation> stack = new ArrayList<>(path.stack());
    stack.add(
        new Activation(
            top.function(),
            0,
            0,
            0,
            new TreeMap<>(Map.of(0, handle)),
            new TreeMap<>(),
            new TreeMap<>(),
            List.of()));
    return new Checkpoint(
        stack, path.caught(), path.memory(), path.constraints(), path.model(), path.origin());
  }

  /** Covers the handle of a path from {@link #holding}, and says whether it was separate enough. */
  public boolean park(Checkpoint path, HeapGraph rest, long kinds) {
    HeapGraph part = new HeapGraph();
    part.frames.add(rest.frames.removeLast());
    GraphTraversal own = part.traversal();
    GraphTraversal others = rest.traversal();
    if (own.segments.stream().anyMatch(others::has)
        || own.nodes.stream().anyMatch(node -> others.has(node) && !isUntouchedSymbol(node))) {
      return false;
    }
    InvariantTable.Coverage handle =
        handles
            .computeIfAbsent(kinds, _ -> newTable.apply("handle" + kinds))
            .cover(path, part, path.stack().getLast().function());
    if (handle.isChanged()) {
      matching(sites, kinds).forEach(site -> pending.add(new Pairing(site, handle.invariant())));
    }
    return true;
  }

  /** Takes the current path, which asks for a parked handle. */
  public void recall(Checkpoint path, HeapGraph graph, long kinds) {
    InvariantTable.Coverage site =
        sites
            .computeIfAbsent(kinds, _ -> newTable.apply("request" + kinds))
            .cover(path, graph, path.stack().getLast().function());
    if (site.isChanged()) {
      matching(handles, kinds).forEach(each -> pending.add(new Pairing(site.invariant(), each)));
    }
  }

  public List<Invariant> invariants() {
    return matching(handles, -1);
  }

  private static List<Invariant> matching(Map<Long, InvariantTable> tables, long kinds) {
    return tables.entrySet().stream()
        .filter(table -> (table.getKey() & kinds) != 0)
        .flatMap(table -> table.getValue().all.stream())
        .toList();
  }

  public boolean isIdle() {
    return pending.isEmpty();
  }

  /** Starts the next path that has got its handle. */
  public void advance() {
    Pairing next = pending.removeFirst();
    Checkpoint path = Concretizer.of(next.site, materializer);
    Terms terms = executor.execution().terms();
    InputRenaming renaming = new InputRenaming(terms, " of handle " + copies++);
    Term holds = Term.TRUE;
    for (Term condition : next.handle.conditions()) {
      holds = terms.and(holds, renaming.of(condition));
    }
    Optional<Model> model = executor.solve(path.constraints(), holds, path.model());
    if (model.isEmpty()) {
      return;
    }
    Concretizer copy = Concretizer.ofPart(path.memory(), new ValueTranslation(renaming));
    GraphTraversal shape = next.handle.shape.traversal;
    copy.restore(
        shape.nodes.stream().filter(node -> node.object.symbol() == null).toList(),
        shape.segments,
        Map.of(),
        materializer);
    Value handle =
        copy.valueOf(
            Objects.requireNonNull(next.handle.graph.frames.getFirst().registers().get(0)));
    List<Activation> stack = new ArrayList<>(path.stack());
    stack.add(afterRecall(stack.removeLast(), handle));
    executor.resume(
        new Checkpoint(
            stack,
            path.caught(),
            path.memory(),
            path.constraints().and(holds),
            model.get(),
            path.origin()));
  }

  /** A function, a constant, or a global that still has its first value. */
  private static boolean isUntouchedSymbol(HeapNode node) {
    return node.object.symbol() != null && node.rest == null;
  }

  private static Activation afterRecall(Activation frame, Value handle) {
    Instruction recall =
        frame.function().body().blocks().get(frame.block()).instructions().get(frame.index());
    frame.registers().put(Objects.requireNonNull(Dataflow.result(recall)).index(), handle);
    return new Activation(
        frame.function(),
        frame.block(),
        frame.index() + 1,
        frame.jumpTarget(),
        frame.registers(),
        frame.holding(),
        frame.slots(),
        frame.dynamic());
  }
}
