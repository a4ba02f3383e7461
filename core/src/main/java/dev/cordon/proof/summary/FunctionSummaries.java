package dev.cordon.proof.summary;

import dev.cordon.ir.Function;
import dev.cordon.ir.Symbol;
import dev.cordon.machine.state.Checkpoint;
import dev.cordon.memory.rules.Halt;
import dev.cordon.proof.invariant.Concretizer;
import dev.cordon.proof.invariant.Invariant;
import dev.cordon.proof.invariant.InvariantTable;
import dev.cordon.proof.invariant.Refinements;
import dev.cordon.proof.shape.HeapGraph;
import dev.cordon.proof.shape.HeapGraphBuilder;
import dev.cordon.proof.shape.HeapNode;
import dev.cordon.proof.shape.Materializer;
import dev.cordon.search.CutPointExecutor;
import dev.cordon.term.InputRenaming;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedSet;
import org.jspecify.annotations.Nullable;

/**
 * Proves recursion of any depth, and {@link HelperFunctions} once for all their callers. A call is
 * separated from its callers and covered by an invariant of the function's entry. It then continues
 * from each invariant that is found at the return for that entry.
 */
public final class FunctionSummaries {
  private record Resumption(SuspendedCaller caller, Invariant exit) {}

  public final InvariantTable entries;
  private final InvariantTable sites;
  private final InvariantTable exits;
  private final CutPointExecutor executor;
  private final Materializer materializer;
  private final Refinements refinements;
  private final HelperFunctions helpers;
  private final Footprints footprints;
  private final Map<Invariant, CallContext> byEntry = new HashMap<>();
  private final Map<Function, CallContext> byBottom = new HashMap<>();
  private final SequencedSet<Invariant> changedSites = new LinkedHashSet<>();
  private final SequencedSet<Resumption> resumptions = new LinkedHashSet<>();
  private long copies;

  public FunctionSummaries(
      CutPointExecutor executor,
      Materializer materializer,
      Refinements refinements,
      HelperFunctions helpers,
      int variants) {
    this.helpers = helpers;
    footprints = new Footprints(refinements);
    this.executor = executor;
    this.materializer = materializer;
    this.refinements = refinements;
    sites = new InvariantTable("call", executor, variants);
    entries = new InvariantTable("entry", executor, variants);
    exits = new InvariantTable("return", executor, variants);
  }

  /** Whether the path has entered a summarised function from a summary that this one leads to. */
  public boolean closesCycle(Checkpoint path) {
    CallContext caller = byBottom.get(path.stack().getFirst().function());
    return caller != null
        && helpers.closesCycle(caller.function(), path.stack().getLast().function());
  }

  /** Takes the current path, which has entered a summarised function. */
  public void call(Checkpoint path, HeapGraph graph) {
    List<Checkpoint.Activation> stack = path.stack();
    helpers.checkRoom(stack.subList(0, stack.size() - 1));
    InvariantTable.Coverage site = sites.cover(path, graph, stack.get(stack.size() - 2).function());
    if (site.isChanged()) {
      changedSites.add(site.invariant());
    }
  }

  /** Takes the current path, which has returned to the bottom frame of its context. */
  public void leave(Checkpoint path, HeapGraph graph) {
    CallContext context = byBottom.get(path.stack().getFirst().function());
    if (context == null) {
      throw new IllegalStateException("a return without a call");
    }
    InvariantTable.Coverage exit = exits.cover(path, graph, context.function());
    if (exit.isChanged()) {
      context.returns.add(exit.invariant());
      for (SuspendedCaller caller : context.callers.values()) {
        resumptions.add(new Resumption(caller, exit.invariant()));
      }
    }
  }

  /** Halts if the path on this outermost frame belongs to a summary that lacks the global. */
  public void touch(Function outermost, Symbol global) {
    CallContext context = byBottom.get(outermost);
    if (context != null) {
      require(context, global);
    }
  }

  /** Whether the paths on this outermost frame know what the global holds. */
  public boolean knows(Function outermost, Symbol global) {
    CallContext context = byBottom.get(outermost);
    return context == null || context.owns(global);
  }

  private void require(CallContext context, Symbol global) {
    if (footprints.isLearnt()) {
      refinements.learnFootprint(global);
    } else if (!context.owns(global)) {
      throw Halt.unsupported("a global that a summary has left to its callers");
    }
  }

  /** A summary can only hand on the globals that it has got itself. */
  private void checkFootprint(@Nullable CallContext caller, Function callee, FrameSplit split) {
    for (HeapNode node : split.symbols()) {
      Symbol symbol = Objects.requireNonNull(node.object.symbol());
      if (footprints.isLearnt() && node.rest != null) {
        refinements.learnFootprint(symbol);
      } else if (!footprints.isLearnt() && caller != null) {
        require(caller, symbol);
      }
    }
    if (!footprints.isLearnt() && caller != null) {
      footprints.namedBy(callee).forEach(symbol -> require(caller, symbol));
    }
  }

  /** Whether the invariant belongs to a context that another has replaced. */
  public boolean isObsolete(Invariant invariant) {
    CallContext context = contextOf(invariant);
    return context != null && context.isReplaced;
  }

  public boolean hasContexts() {
    return !byBottom.isEmpty();
  }

  public boolean isIdle() {
    return changedSites.isEmpty() && resumptions.isEmpty();
  }

  /** Does the next piece of work. */
  public void advance() {
    if (!changedSites.isEmpty()) {
      dispatch(changedSites.removeFirst());
      return;
    }
    Resumption next = resumptions.removeFirst();
    SuspendedCaller caller = next.caller;
    if (!caller.context.isReplaced
        && !isObsolete(caller.site)
        && caller.equals(caller.context.callers.get(caller.site))) {
      InputRenaming renaming =
          new InputRenaming(executor.execution().terms(), " of return " + copies++);
      caller.after(next.exit, renaming, executor, materializer).ifPresent(executor::resume);
    }
  }

  private @Nullable CallContext contextOf(Invariant invariant) {
    return byBottom.get(invariant.graph.frames.getFirst().place().function());
  }

  private void dispatch(Invariant site) {
    if (isObsolete(site)) {
      return;
    }
    Checkpoint path = executor.visit(Concretizer.of(site, materializer));
    Function callee = path.stack().getLast().function();
    FrameSplit split =
        new FrameSplit(
            HeapGraphBuilder.of(path, executor.execution(), materializer),
            symbol -> footprints.includes(callee, symbol));
    checkFootprint(contextOf(site), callee, split);
    InvariantTable.Coverage entry = entries.cover(path, split.callee, callee);
    CallContext context = byEntry.get(entry.invariant());
    if (context == null || entry.isChanged()) {
      context = open(entry);
    }
    SuspendedCaller caller = new SuspendedCaller(site, context, split, entry.match());
    context.callers.put(site, caller);
    context.returns.forEach(exit -> resumptions.add(new Resumption(caller, exit)));
  }

  /**
   * Opens a context for a new or weakened entry invariant. The calls that waited for the replaced
   * context are dispatched again.
   */
  private CallContext open(InvariantTable.Coverage entry) {
    CallContext context =
        new CallContext(
            entry.invariant(),
            List.copyOf(entry.match().values().keySet()),
            helpers.stackOfCallers(entry.invariant().subject),
            footprints);
    byBottom.put(context.bottom, context);
    CallContext replaced = byEntry.put(entry.invariant(), context);
    if (replaced != null) {
      replaced.isReplaced = true;
      changedSites.addAll(replaced.callers.keySet());
    }
    executor.start(context.start(materializer));
    return context;
  }
}
