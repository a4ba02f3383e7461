package dev.cordon.entry.effects;

import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Function;
import java.util.HashMap;
import java.util.Map;

/** Finds loops and recursion in the program's own code. */
public final class Loops {
  private Loops() {}

  /** Calls through pointers are not followed. */
  public static boolean areReachedFrom(Function function) {
    return areReachedFrom(function, new HashMap<>());
  }

  private static boolean areReachedFrom(Function function, Map<Function, Boolean> known) {
    Boolean earlier = known.putIfAbsent(function, true);
    if (earlier != null) {
      return earlier;
    }
    boolean loops =
        !ControlFlow.loopHeads(function.body()).isEmpty()
            || Dataflow.mentioned(function.body()).stream()
                .anyMatch(
                    symbol ->
                        symbol instanceof Function callee
                            && !callee.isLibrary()
                            && areReachedFrom(callee, known));
    known.put(function, loops);
    return loops;
  }
}
