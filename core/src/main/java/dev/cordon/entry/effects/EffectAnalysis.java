package dev.cordon.entry.effects;

import dev.cordon.ir.Body;
import dev.cordon.ir.Dataflow;
import dev.cordon.ir.Function;
import dev.cordon.ir.Global;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Symbol;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;
import java.util.Set;

/**
 * Summarises the program's own functions, callees first. A call through a pointer may reach every
 * function of a fitting type whose address is taken. Library code is not looked into.
 */
public final class EffectAnalysis {
  private final SequencedSet<Function> functions = new LinkedHashSet<>();
  private final Set<Symbol> referenced = new HashSet<>();
  private final Set<Function> addressTaken = new LinkedHashSet<>();
  private final Map<Function, Effects> summaries = new HashMap<>();
  private final Map<Function, Set<Function>> callers = new HashMap<>();

  /** Analyses these functions and all that they may call. */
  public EffectAnalysis(Collection<Function> roots) {
    Set<Symbol> seen = new HashSet<>();
    roots.forEach(root -> collect(root, seen));
    SequencedSet<Function> open = new LinkedHashSet<>(functions);
    Map<Function, Integer> greatestSizes = new HashMap<>();
    while (!open.isEmpty()) {
      Function function = open.removeFirst();
      Effects effects = new FunctionEffects(function, call -> calleesOf(function, call)).summary();
      summaries.put(function, effects);
      if (effects.size() > greatestSizes.getOrDefault(function, 0)) {
        greatestSizes.put(function, effects.size());
        open.addAll(callers.getOrDefault(function, Set.of()));
      }
    }
  }

  public Effects of(Function function) {
    return summaries.getOrDefault(function, new Effects());
  }

  /** Whether some analysed code calls the function or takes its address. */
  public boolean isReferenced(Function function) {
    return referenced.contains(function);
  }

  public List<Function> named(String name) {
    return functions.stream().filter(function -> function.name().equals(name)).toList();
  }

  private void collect(Symbol symbol, Set<Symbol> seen) {
    if (!seen.add(symbol)) {
      return;
    }
    if (symbol instanceof Global global) {
      InitialLinks.heldBy(global).forEach(held -> collectAddress(held, seen));
    } else if (symbol instanceof Function function && !function.isLibrary()) {
      for (Body.Block block : function.body().blocks()) {
        block.instructions().forEach(instruction -> collect(function, instruction, seen));
      }
      functions.add(function);
    }
  }

  private void collect(Function user, Instruction instruction, Set<Symbol> seen) {
    List<Operand> operands = new ArrayList<>(Dataflow.reads(instruction));
    if (instruction instanceof Instruction.Call call
        && call.callee() instanceof Operand.SymbolAddress callee) {
      operands.remove(callee);
      if (!callee.symbol().equals(user)) {
        referenced.add(callee.symbol());
      }
      collect(callee.symbol(), seen);
    }
    for (Operand operand : operands) {
      if (operand instanceof Operand.SymbolAddress address) {
        collectAddress(address.symbol(), seen);
      }
    }
  }

  private void collectAddress(Symbol symbol, Set<Symbol> seen) {
    referenced.add(symbol);
    if (symbol instanceof Function function) {
      addressTaken.add(function);
    }
    collect(symbol, seen);
  }

  private List<Effects> calleesOf(Function caller, Instruction.Call call) {
    if (call.callee() instanceof Operand.SymbolAddress direct
        && direct.symbol() instanceof Function callee) {
      List<Effects> effects = new ArrayList<>(List.of(effectsOf(callee, caller, call)));
      for (Operand argument : callee.isLibrary() ? call.arguments() : List.<Operand>of()) {
        if (argument instanceof Operand.SymbolAddress passed
            && passed.symbol() instanceof Function callback
            && !callback.isLibrary()) {
          effects.add(onGlobalsAlone(effectsOf(callback, caller, call)));
        }
      }
      return effects;
    }
    List<Effects> effects = new ArrayList<>();
    for (Function candidate : addressTaken) {
      if (fits(candidate, call)) {
        effects.add(effectsOf(candidate, caller, call));
      }
    }
    return effects.isEmpty() ? List.of(LibraryEffects.ofCallback()) : effects;
  }

  /** The library chooses the arguments of a function that it calls back. */
  private static Effects onGlobalsAlone(Effects callback) {
    Effects effects = new Effects();
    effects.mentioned.addAll(callback.mentioned);
    effects.libraryUses.addAll(callback.libraryUses);
    callback
        .variablesChanged()
        .forEach(global -> effects.changed.add(new Region(Region.Base.GLOBAL, 0, global, false)));
    return effects;
  }

  private Effects effectsOf(Function callee, Function caller, Instruction.Call call) {
    if (callee.isLibrary()) {
      return LibraryEffects.of(callee.name(), call);
    }
    callers.computeIfAbsent(callee, _ -> new HashSet<>()).add(caller);
    return of(callee);
  }

  private static boolean fits(Function candidate, Instruction.Call call) {
    if (candidate.isLibrary()) {
      return LibraryEffects.fits(candidate.name(), call);
    }
    Body body = candidate.body();
    return (call.result() == null || body.result() != null)
        && body.parameters().stream()
            .map(Operand::type)
            .toList()
            .equals(call.arguments().stream().map(Operand::type).toList());
  }
}
