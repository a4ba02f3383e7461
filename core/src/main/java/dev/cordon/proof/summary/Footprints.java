package dev.cordon.proof.summary;

import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Function;
import dev.cordon.ir.Global;
import dev.cordon.ir.Symbol;
import dev.cordon.proof.invariant.Refinements;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The globals that go with a call into its summary. All others stay with the callers, so a summary
 * that touches one of those is void.
 *
 * <p>Recursions share one footprint, which is learnt from such failures. Beside helpers that would
 * take too many fresh starts, so each function gets the variables that its code names.
 */
final class Footprints {
  private final Refinements refinements;
  private final Map<Function, Set<Symbol>> named = new HashMap<>();

  Footprints(Refinements refinements) {
    this.refinements = refinements;
  }

  boolean isLearnt() {
    return refinements.helpers() == 0;
  }

  boolean includes(Function callee, Symbol symbol) {
    if (isLearnt()) {
      return refinements.isInFootprint(symbol);
    }
    return !(symbol instanceof Global global) || namedBy(callee).contains(global);
  }

  /** What a function names, itself or through other functions and variables. */
  Set<Symbol> namedBy(Function callee) {
    return named.computeIfAbsent(callee, Footprints::closure);
  }

  private static Set<Symbol> closure(Function callee) {
    Set<Symbol> reached = new HashSet<>();
    Deque<Symbol> open = new ArrayDeque<>(List.of(callee));
    while (!open.isEmpty()) {
      Symbol next = open.remove();
      if (!reached.add(next)) {
        continue;
      }
      if (next instanceof Function function) {
        open.addAll(Dataflow.mentioned(function.body()));
      } else if (next instanceof Global global) {
        open.addAll(global.initiallyHeld());
      }
    }
    return reached;
  }
}
