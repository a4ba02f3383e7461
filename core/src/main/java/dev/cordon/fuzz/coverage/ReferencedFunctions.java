package dev.cordon.fuzz.coverage;

import dev.cordon.ir.Body;
import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Function;
import dev.cordon.ir.Global;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Symbol;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the program's own functions that others mention, whether or not they have run. */
public final class ReferencedFunctions {
  private ReferencedFunctions() {}

  /** The given functions and all that they lead to, directly or through variables. */
  public static List<Function> closure(Collection<Function> roots) {
    Set<Symbol> seen = new HashSet<>();
    Deque<Symbol> pending = new ArrayDeque<>(roots);
    List<Function> functions = new ArrayList<>();
    while (!pending.isEmpty()) {
      Symbol symbol = pending.removeFirst();
      if (!seen.add(symbol)) {
        continue;
      }
      if (symbol instanceof Function function && !function.isLibrary()) {
        functions.add(function);
        addMentioned(function.body(), pending);
      } else if (symbol instanceof Global global) {
        for (Global.Part part : global.definition().parts()) {
          if (part instanceof Global.Address address) {
            pending.addLast(address.target().symbol());
          }
        }
      }
    }
    return functions;
  }

  private static void addMentioned(Body body, Deque<Symbol> pending) {
    for (Body.Block block : body.blocks()) {
      for (Instruction instruction : block.instructions()) {
        for (Operand operand : Dataflow.reads(instruction)) {
          if (operand instanceof Operand.SymbolAddress address) {
            pending.addLast(address.symbol());
          }
        }
      }
    }
  }
}
