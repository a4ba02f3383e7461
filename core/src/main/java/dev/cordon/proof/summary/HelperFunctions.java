package dev.cordon.proof.summary;

import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Function;
import dev.cordon.ir.Symbol;
import dev.cordon.machine.state.Checkpoint;
import dev.cordon.machine.state.Checkpoint.Activation;
import dev.cordon.memory.rules.Halt;
import dev.cordon.proof.invariant.Refinements;
import dev.cordon.target.TargetMachine;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Chooses the functions that get a summary although they do not call themselves: those whose loops
 * a large proof would otherwise cover again for each chain of calls.
 */
public final class HelperFunctions {
  /** A proof with fewer invariants follows every call, which is more exact. */
  private static final int LARGE_PROOF = 40;

  private static final int MOST_HELPERS = 63;

  private final Refinements refinements;
  private final TargetMachine target;
  private final OptionalLong stackLimit;

  private final Predicate<Function> hasLoop;
  private boolean hasLooked;

  /** For each summarised function, the summarised ones that its paths have entered. */
  private final Map<Function, Set<Function>> callees = new HashMap<>();

  public HelperFunctions(
      Refinements refinements,
      TargetMachine target,
      OptionalLong stackLimit,
      Predicate<Function> hasLoop) {
    this.hasLoop = hasLoop;
    this.refinements = refinements;
    this.target = target;
    this.stackLimit = stackLimit;
  }

  /** Hears of a path that was cut, in a proof that has so many invariants by now. */
  public void noteCut(Checkpoint path, int invariants) {
    if (invariants > LARGE_PROOF && refinements.helpers() == 0 && !hasLooked) {
      hasLooked = true;
      path.stack().stream()
          .map(Activation::function)
          .filter(function -> !function.isLibrary())
          .findFirst()
          .ifPresent(outermost -> refinements.learnHelpers(helpersOf(outermost)));
    }
  }

  /** The functions that the code behind this one names more than once, and that lead to a loop. */
  private List<Function> helpersOf(Function outermost) {
    Map<Function, List<Function>> named = new LinkedHashMap<>();
    Map<Function, Integer> mentions = new HashMap<>();
    Deque<Function> open = new ArrayDeque<>(List.of(outermost));
    while (!open.isEmpty()) {
      Function next = open.remove();
      if (!named.containsKey(next)) {
        List<Function> own = new ArrayList<>();
        for (Symbol symbol : Dataflow.mentioned(next.body())) {
          if (symbol instanceof Function function && !function.isLibrary()) {
            own.add(function);
            mentions.merge(function, 1, Integer::sum);
          }
        }
        named.put(next, own);
        open.addAll(own);
      }
    }
    return named.keySet().stream()
        .filter(function -> mentions.getOrDefault(function, 0) > 1)
        .filter(function -> reachedFrom(function, named).stream().anyMatch(hasLoop))
        .limit(MOST_HELPERS)
        .toList();
  }

  /**
   * The stack that a helper's summary takes its callers to use: half of all. That is enough, since
   * no helper occurs twice among them, and {@link #checkRoom} limits what lies between two.
   */
  long stackOfCallers(Function function) {
    return refinements.isRecursive(function) ? 0 : stackLimit.orElse(0) / 2;
  }

  /** Halts if the frames that wait for a summary take more than their share of the stack. */
  void checkRoom(List<Activation> waiting) {
    if (stackLimit.isEmpty() || refinements.helpers() == 0) {
      return;
    }
    long left = stackLimit.getAsLong() / 2 / (MOST_HELPERS + 1);
    for (Activation frame : waiting) {
      if (!frame.function().isLibrary()) {
        left -= frame.function().frameBytes(target);
        if (left < 0 || !frame.dynamic().isEmpty()) {
          throw Halt.unsupported("a large frame among the callers of a summarised function");
        }
      }
    }
  }

  /** Notes a call from one summary to another, and says whether it closes a cycle. */
  boolean closesCycle(Function caller, Function callee) {
    callees.computeIfAbsent(caller, _ -> new HashSet<>()).add(callee);
    return reachedFrom(callee, callees).contains(caller);
  }

  private static Set<Function> reachedFrom(
      Function start, Map<Function, ? extends Collection<Function>> edges) {
    Set<Function> reached = new HashSet<>();
    Deque<Function> open = new ArrayDeque<>(List.of(start));
    while (!open.isEmpty()) {
      Function next = open.remove();
      if (reached.add(next) && edges.containsKey(next)) {
        open.addAll(edges.get(next));
      }
    }
    return reached;
  }
}
