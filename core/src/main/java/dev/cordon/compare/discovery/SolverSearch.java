package dev.cordon.compare.discovery;

import dev.cordon.ir.Program;
import dev.cordon.machine.Durations;
import dev.cordon.machine.outcome.SearchOutcome;
import dev.cordon.property.Settings;
import dev.cordon.property.Violation;
import dev.cordon.search.PathExplorer;
import java.time.Duration;
import java.util.Optional;

/** Cordon's symbolic search alone. It makes no random choices. */
record SolverSearch(Program program, Settings settings, Violation fault) implements FaultSearch {
  private static final Duration SHORTEST_SLICE = Duration.ofMillis(5);

  /** Slices grow with the time spent, so that the clock is read to a tenth. */
  @Override
  public Optional<TimeToFault> trial(long seed, Duration limit) {
    long start = System.nanoTime();
    try (PathExplorer explorer = new PathExplorer(program, settings)) {
      Duration spent = Duration.ZERO;
      while (!explorer.isFinished() && spent.compareTo(limit) < 0) {
        explorer.explore(SHORTEST_SLICE.plus(Durations.part(spent, 10)));
        spent = Duration.ofNanos(System.nanoTime() - start);
        SearchOutcome soFar = explorer.outcome();
        if (soFar.counterexamples().stream()
            .anyMatch(each -> each.violation().identity().equals(fault.identity()))) {
          return Optional.of(new TimeToFault(spent, soFar.executions()));
        }
      }
    }
    return Optional.empty();
  }
}
