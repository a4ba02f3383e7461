package dev.cordon.check.engine;

import dev.cordon.fuzz.coverage.ReferencedFunctions;
import dev.cordon.ir.Body;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Location;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** The program's own lines that a path or a fuzzed run has reached. Any thread may add to them. */
public final class CoveredLines {
  private final Set<Function> functions = ConcurrentHashMap.newKeySet();
  private final Set<Location> reached = ConcurrentHashMap.newKeySet();

  void step(Function function, Instruction instruction) {
    if (counts(instruction)) {
      reach(function, instruction.at());
    }
  }

  void reach(Function function, Location place) {
    if (!function.isLibrary() && place.isKnown() && !reached.contains(place)) {
      functions.add(function);
      reached.add(place);
    }
  }

  /**
   * By file and line, whether it was reached. The lines are those with code, in the functions that
   * ran and in all that these mention.
   */
  public SortedMap<String, SortedMap<Integer, Boolean>> byFile() {
    SortedMap<String, SortedMap<Integer, Boolean>> files = new TreeMap<>();
    for (Function function : ReferencedFunctions.closure(functions)) {
      for (Body.Block block : function.body().blocks()) {
        for (Instruction instruction : block.instructions()) {
          Location place = instruction.at();
          if (place.isKnown() && counts(instruction)) {
            files.computeIfAbsent(place.file(), _ -> new TreeMap<>()).put(place.line(), false);
          }
        }
      }
    }
    for (Location place : reached) {
      files.computeIfAbsent(place.file(), _ -> new TreeMap<>()).put(place.line(), true);
    }
    return files;
  }

  private static boolean counts(Instruction instruction) {
    return !(instruction instanceof Instruction.EndScope);
  }
}
