package dev.cordon.entry.effects;

import dev.cordon.ir.Global;
import dev.cordon.ir.Symbol;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Follows the addresses that globals hold when the program starts. */
final class InitialLinks {
  private InitialLinks() {}

  static boolean isVariable(Global global) {
    return !global.isLibrary() && global.definition().kind() != Global.Kind.CONSTANT;
  }

  static List<Symbol> heldBy(Global global) {
    return global.isLibrary() ? List.of() : global.initiallyHeld();
  }

  /** The program's variables among these globals and all that they lead to. */
  static Set<Global> variablesBehind(Set<Global> globals) {
    Set<Global> reached = new HashSet<>(globals);
    Deque<Global> open = new ArrayDeque<>(globals);
    while (!open.isEmpty()) {
      for (Symbol symbol : heldBy(open.remove())) {
        if (symbol instanceof Global next && reached.add(next)) {
          open.add(next);
        }
      }
    }
    reached.removeIf(global -> !isVariable(global));
    return reached;
  }
}
