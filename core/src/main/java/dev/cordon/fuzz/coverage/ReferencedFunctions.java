package dev.cordon.fuzz.coverage;

import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Function;
import dev.cordon.ir.Global;
import dev.cordon.ir.Symbol;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Finds the program's own functions that others mention, whether or not they have run. */
public final class ReferencedFunctions {

  private final Set<Symbol> seen = new HashSet<>();
  private final Deque<Symbol> pending = new ArrayDeque<>();
  private final List<Function> found = new ArrayList<>();

  /** The program's own functions that a start function leads to. */
  public static List<Function> behindDriver(Function start) {
    ReferencedFunctions search = new ReferencedFunctions();
    search.pending.add(start);
    while (!search.pending.isEmpty()) {
      if (search.pending.getFirst() instanceof Function function
          && function.isLibrary()
          && !function.linkName().endsWith("@gnat")
          && !search.seen.contains(function)) {
        search.pending.addAll(Dataflow.mentioned(function.body()));
      }
      search.step();
    }
    return search.found;
  }

  /** Adds functions from which the search goes on. */
  public void start(Collection<Function> roots) {
    roots.stream().filter(root -> !seen.contains(root)).forEach(pending::addLast);
  }

  /**
   * Goes on while there is time, directly and through variables, and tells of each function once.
   * Lowering a large program takes seconds. Says whether all have been found.
   */
  public boolean proceed(Duration time, Consumer<Function> listener) {
    long end = System.nanoTime() + time.toNanos();
    while (!pending.isEmpty() && System.nanoTime() - end < 0) {
      int known = found.size();
      step();
      found.subList(known, found.size()).forEach(listener);
    }
    return pending.isEmpty();
  }

  private void step() {
    Symbol symbol = pending.removeFirst();
    if (!seen.add(symbol)) {
      return;
    }
    if (symbol instanceof Function function && !function.isLibrary()) {
      found.add(function);
      pending.addAll(Dataflow.mentioned(function.body()));
    } else if (symbol instanceof Global global && !global.linkName().endsWith("@gnat")) {
      pending.addAll(global.initiallyHeld());
    }
  }
}
