package dev.cordon.check.result;

import dev.cordon.property.Doubt;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedSet;

/**
 * A function with neither a body nor a model, at which paths ended.
 *
 * @param explanations one for each place that calls it
 * @param entries the entry points that reached it
 */
public record UnknownFunction(
    String name, SequencedSet<String> explanations, SequencedSet<String> entries) {

  /** Those that hold up the most entry points come first. */
  public static List<UnknownFunction> in(CheckResult result) {
    Map<String, UnknownFunction> byName = new LinkedHashMap<>();
    for (EntryResult entry : result.entries()) {
      for (Doubt doubt : entry.doubts()) {
        String name = doubt.function();
        if (!name.isEmpty()) {
          UnknownFunction function =
              byName.computeIfAbsent(
                  name,
                  _ -> new UnknownFunction(name, new LinkedHashSet<>(), new LinkedHashSet<>()));
          function.explanations.add(doubt.explanation());
          function.entries.add(entry.entry());
        }
      }
    }
    List<UnknownFunction> functions = new ArrayList<>(byName.values());
    if (functions.size() > 1) {
      functions.sort(Comparator.comparingInt(function -> -function.entries.size()));
    }
    return functions;
  }
}
