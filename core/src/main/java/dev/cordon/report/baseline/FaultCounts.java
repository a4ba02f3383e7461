package dev.cordon.report.baseline;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** How many faults there are of each kind, in each file and so on; the most come first. */
public final class FaultCounts {
  private FaultCounts() {}

  public static Map<String, Integer> by(
      List<List<FilteredResult.Item>> faults, Function<FilteredResult.Item, String> key) {
    Map<String, Integer> counts = new TreeMap<>();
    faults.forEach(fault -> counts.merge(key.apply(fault.getFirst()), 1, Integer::sum));
    Map<String, Integer> sorted = new LinkedHashMap<>();
    counts.entrySet().stream()
        .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
        .forEach(each -> sorted.put(each.getKey(), each.getValue()));
    return sorted;
  }
}
