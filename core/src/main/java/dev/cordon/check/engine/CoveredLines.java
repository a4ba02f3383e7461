package dev.cordon.check.engine;

import dev.cordon.fuzz.coverage.ReferencedFunctions;
import dev.cordon.ir.Body;
import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Location;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;

/** The program's own lines that a path or a fuzzed run has reached. Any thread may add to them. */
public final class CoveredLines {
  private static final Duration TIME_TO_LIST = Duration.ofMillis(300);

  private final Set<Function> functions = ConcurrentHashMap.newKeySet();
  private final Set<Location> reached = ConcurrentHashMap.newKeySet();

  private volatile boolean isWhole = true;

  /** Whether {@link #byFile} had the time to list all functions that never ran. */
  public boolean isWhole() {
    return isWhole;
  }

  void step(Function function, Instruction instruction) {
    if (counts(instruction)) {
      reach(function, instruction.at());
    }
  }

  public void reach(Function function, Location place) {
    if (!function.isLibrary()
        && place.isKnown()
        && reached.add(new Location(place.file(), place.line(), 0))) {
      functions.add(function);
    }
  }

  /** Whether a line is reached; its column must be 0. */
  public boolean has(Location line) {
    return reached.contains(line);
  }

  /**
   * By file and line, whether it was reached. The lines are those with code, in the functions that
   * ran and in all that these mention.
   */
  public SortedMap<String, SortedMap<Integer, Boolean>> byFile() {
    SortedMap<String, SortedMap<Integer, Boolean>> files = new TreeMap<>();
    Set<Function> listed = new HashSet<>(functions);
    ReferencedFunctions mentioned = new ReferencedFunctions();
    mentioned.start(functions);
    isWhole = mentioned.proceed(TIME_TO_LIST, listed::add);
    for (Function function : listed) {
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
