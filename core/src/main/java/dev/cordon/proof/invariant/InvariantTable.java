package dev.cordon.proof.invariant;

import dev.cordon.ir.Function;
import dev.cordon.machine.state.Checkpoint;
import dev.cordon.memory.rules.Halt;
import dev.cordon.proof.shape.CanonicalShape;
import dev.cordon.proof.shape.HeapGraph;
import dev.cordon.proof.shape.HeapNode;
import dev.cordon.search.CutPointExecutor;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The invariants of one kind of cut point (loop heads, calls, entries or returns), indexed by heap
 * shape.
 */
public final class InvariantTable {
  private static final int MAX_INVARIANTS = 50_000;
  private static final int MAX_BLOCKS = 64;

  /**
   * Making an object's bytes arbitrary loses more than generalising a number, so this many more
   * variants are kept before that is done.
   */
  private static final int EXTRA_FOR_BYTES = 2;

  /** The invariant that now covers a path, and whether it is new or was weakened for that. */
  public record Coverage(Invariant invariant, StateMatch match, boolean isChanged) {}

  public final List<Invariant> all = new ArrayList<>();
  private final String name;
  private final CutPointExecutor executor;
  private final int variants;
  private final Set<Function> library;
  private final Set<Function> alwaysRelated = new LinkedHashSet<>();
  private final Map<List<Object>, List<Invariant>> byShape = new HashMap<>();

  /**
   * The name prefixes the unknowns of these invariants, to keep them apart from those of other
   * tables.
   */
  public InvariantTable(String name, CutPointExecutor executor, int variants) {
    this(name, executor, variants, Set.of());
  }

  /** The same, with the growing set of functions whose constants may bound a driver's state. */
  public InvariantTable(
      String name, CutPointExecutor executor, int variants, Set<Function> library) {
    this.library = library;
    this.name = name;
    this.executor = executor;
    this.variants = variants;
  }

  /** Each variant of a cipher's loop would run all its rounds again. */
  private int variants() {
    return executor.takesBytesForData() ? 1 : variants;
  }

  /** Lets the constants of these functions bound the numbers of every invariant. */
  public void takeBoundsFrom(Set<Function> functions) {
    alwaysRelated.addAll(functions);
  }

  /**
   * Finds, weakens or adds an invariant so that it covers the current path, or a part of it.
   * Candidate bounds come from the constants in the code of {@code subject}.
   */
  public Coverage cover(Checkpoint path, HeapGraph graph, Function subject) {
    CanonicalShape shape = new CanonicalShape(graph);
    List<Invariant> alike = byShape.computeIfAbsent(shape.key, _ -> new ArrayList<>());
    List<Coverage> keeping = new ArrayList<>();
    List<Coverage> havocking = new ArrayList<>();
    for (Invariant candidate : alike.reversed()) {
      StateMatch match = new StateMatch(candidate, path, shape, executor);
      (candidate.joinWouldHavoc(match) ? havocking : keeping)
          .add(new Coverage(candidate, match, false));
    }
    Coverage closest =
        (keeping.isEmpty() ? havocking : keeping)
            .stream()
                .min(Comparator.comparingInt(each -> each.match().constantsChanged()))
                .orElse(null);
    if (closest != null
        && (keeping.isEmpty()
            ? alike.size() >= variants + (executor.hasHelpers() ? 0 : EXTRA_FOR_BYTES)
            : closest.match().constantsChanged() == 0 || alike.size() >= variants())) {
      boolean isChanged = closest.invariant().join(closest.match());
      return new Coverage(closest.invariant(), closest.match(), isChanged);
    }
    if (all.size() == MAX_INVARIANTS
        || shape.traversal.nodes.stream().filter(HeapNode::isBlock).count() > MAX_BLOCKS) {
      throw Halt.unsupported("a heap that does not settle into lists and trees");
    }
    Invariant invariant =
        new Invariant(
            name + " " + all.size(),
            subject,
            (subject.isLibrary() && !library.isEmpty()) || path.hasThreads()
                ? library
                : alwaysRelated,
            path,
            graph,
            shape,
            executor);
    alike.add(invariant);
    all.add(invariant);
    return new Coverage(invariant, new StateMatch(invariant, path, shape, executor), true);
  }
}
