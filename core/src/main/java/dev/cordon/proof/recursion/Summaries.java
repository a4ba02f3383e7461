package dev.cordon.proof.recursion;

import dev.cordon.ir.Function;
import dev.cordon.machine.state.Checkpoint;
import dev.cordon.proof.invariant.Invariant;
import dev.cordon.proof.invariant.Invariants;
import dev.cordon.proof.invariant.Lessons;
import dev.cordon.proof.invariant.Revival;
import dev.cordon.proof.shape.Ghosts;
import dev.cordon.proof.shape.Graph;
import dev.cordon.proof.shape.Survey;
import dev.cordon.search.Stretches;
import dev.cordon.term.Renaming;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import org.jspecify.annotations.Nullable;

/**
 * Recursion of any depth. A call is cut off from its callers and filed under an invariant of the
 * function's entry; every call so filed goes on from every invariant at that context's return.
 */
public final class Summaries {
  private record Resumption(Caller caller, Invariant exit) {}

  public final Invariants entries;
  private final Invariants sites;
  private final Invariants exits;
  private final Stretches stretches;
  private final Ghosts ghosts;
  private final Lessons lessons;
  private final Map<Invariant, Context> byEntry = new HashMap<>();
  private final Map<Function, Context> byBottom = new HashMap<>();
  private final SequencedSet<Invariant> changedSites = new LinkedHashSet<>();
  private final SequencedSet<Resumption> resumptions = new LinkedHashSet<>();
  private long copies;

  public Summaries(Stretches stretches, Ghosts ghosts, Lessons lessons, int variants) {
    this.stretches = stretches;
    this.ghosts = ghosts;
    this.lessons = lessons;
    sites = new Invariants("call", stretches, variants);
    entries = new Invariants("entry", stretches, variants);
    exits = new Invariants("return", stretches, variants);
  }

  /** Takes the current path, which has entered a recursive function. */
  public void call(Checkpoint path, Graph graph) {
    List<Checkpoint.Activation> stack = path.stack();
    Invariants.Filing site = sites.file(path, graph, stack.get(stack.size() - 2).function());
    if (site.isChanged()) {
      changedSites.add(site.invariant());
    }
  }

  /** Takes the current path, which has returned to the bottom frame of its context. */
  public void leave(Checkpoint path, Graph graph) {
    Context context = byBottom.get(path.stack().getFirst().function());
    if (context == null) {
      throw new IllegalStateException("a return without a call");
    }
    Invariants.Filing exit = exits.file(path, graph, context.function());
    if (exit.isChanged()) {
      context.returns.add(exit.invariant());
      for (Caller caller : context.callers.values()) {
        resumptions.add(new Resumption(caller, exit.invariant()));
      }
    }
  }

  /** Whether the invariant belongs to a context that another has replaced. */
  public boolean isObsolete(Invariant invariant) {
    Context context = contextOf(invariant);
    return context != null && context.isRetired;
  }

  /** Whether the paths that start from the invariant run apart from their callers. */
  public boolean isInContext(Invariant invariant) {
    return contextOf(invariant) != null;
  }

  public boolean isIdle() {
    return changedSites.isEmpty() && resumptions.isEmpty();
  }

  /** Does the next piece of work, and says whether the paths that it starts are in a context. */
  public boolean advance() {
    if (!changedSites.isEmpty()) {
      dispatch(changedSites.removeFirst());
      return true;
    }
    Resumption next = resumptions.removeFirst();
    Caller caller = next.caller;
    if (!caller.context.isRetired
        && !isObsolete(caller.site)
        && caller.equals(caller.context.callers.get(caller.site))) {
      Renaming renaming = new Renaming(stretches.execution().terms(), " of return " + copies++);
      caller.after(next.exit, renaming, stretches, ghosts, lessons).ifPresent(stretches::resume);
    }
    return isInContext(caller.site);
  }

  private @Nullable Context contextOf(Invariant invariant) {
    return byBottom.get(invariant.graph.frames.getFirst().place().function());
  }

  private void dispatch(Invariant site) {
    if (isObsolete(site)) {
      return;
    }
    Checkpoint path = stretches.visit(Revival.of(site, ghosts));
    Division division = new Division(Survey.of(path, stretches.execution(), ghosts), lessons);
    Invariants.Filing entry =
        entries.file(path, division.callee, path.stack().getLast().function());
    Context context = byEntry.get(entry.invariant());
    if (context == null || entry.isChanged()) {
      context = open(entry);
    }
    Caller caller = new Caller(site, context, division, entry.arrival());
    context.callers.put(site, caller);
    context.returns.forEach(exit -> resumptions.add(new Resumption(caller, exit)));
  }

  /** The calls that waited for the context that this one replaces are filed again. */
  private Context open(Invariants.Filing entry) {
    Context context =
        new Context(entry.invariant(), List.copyOf(entry.arrival().values().keySet()));
    byBottom.put(context.bottom, context);
    Context replaced = byEntry.put(entry.invariant(), context);
    if (replaced != null) {
      replaced.isRetired = true;
      changedSites.addAll(replaced.callers.keySet());
    }
    stretches.start(context.start(ghosts));
    return context;
  }
}
