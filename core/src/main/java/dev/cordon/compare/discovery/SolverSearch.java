package dev.cordon.compare.discovery;

import dev.cordon.ir.Program;
import dev.cordon.machine.outcome.Outcome;
import dev.cordon.property.Settings;
import dev.cordon.property.Violation;
import dev.cordon.search.Explorer;
import java.time.Duration;
import java.util.Optional;

/** Cordon's symbolic search alone. It makes no random choices. */
record SolverSearch(Program program, Settings settings, Violation fault) implements Search {
  private static final Duration SHORTEST_SLICE = Duration.ofMillis(5);

  /** Slices grow with the time spent, so that the clock is read to a tenth. */
  @Override
  public Optional<Hit> trial(long seed, Duration limit) {
    long start = System.nanoTime();
    try (Explorer explorer = new Explorer(program, settings)) {
      Duration spent = Duration.ZERO;
      while (!explorer.isFinished() && spent.compareTo(limit) < 0) {
        explorer.explore(SHORTEST_SLICE.plus(spent.dividedBy(10)));
        spent = Duration.ofNanos(System.nanoTime() - start);
        Outcome soFar = explorer.outcome();
        if (soFar.counterexamples().stream()
            .anyMatch(each -> each.violation().identity().equals(fault.identity()))) {
          return Optional.of(new Hit(spent, soFar.executions()));
        }
      }
    }
    return Optional.empty();
  }
}
