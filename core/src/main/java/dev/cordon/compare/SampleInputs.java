package dev.cordon.compare;

import dev.cordon.check.entrypoint.CheckTarget;
import dev.cordon.compare.executable.NativeCase;
import dev.cordon.input.Input;
import dev.cordon.ir.Function;
import dev.cordon.property.Settings;
import dev.cordon.search.ConcolicSearch;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Inputs that take different ways through an entry point in which Cordon found no fault. */
final class SampleInputs {
  private static final int MOST = 6;
  private static final Duration TIME_FOR_EACH = Duration.ofSeconds(2);

  private record Edge(Function function, int from, int to) {}

  private SampleInputs() {}

  /** The empty input, and those that turn its branches around, breadth first. */
  static List<NativeCase> of(CheckTarget target, Settings settings) {
    List<Input> inputs = new ArrayList<>(List.of(Input.EMPTY));
    Set<Edge> offered = new HashSet<>();
    try (ConcolicSearch concolic = new ConcolicSearch(target.program(), settings)) {
      for (int next = 0; next < inputs.size() && inputs.size() < MOST; next++) {
        Set<Edge> earlier = Set.copyOf(offered);
        ConcolicSearch.Wanted isNew =
            (function, from, to) -> {
              Edge edge = new Edge(function, from, to);
              offered.add(edge);
              return !earlier.contains(edge);
            };
        for (Input input : concolic.flip(inputs.get(next), isNew, TIME_FOR_EACH)) {
          if (!inputs.contains(input)) {
            inputs.add(input);
          }
        }
      }
    }
    return inputs.stream()
        .limit(MOST)
        .map(input -> new NativeCase(target, input, Optional.empty()))
        .toList();
  }
}
