package dev.cordon.check.engine;

import dev.cordon.ir.Program;
import dev.cordon.machine.outcome.SearchOutcome;
import dev.cordon.property.Settings;
import dev.cordon.property.Specification;
import dev.cordon.search.PathExplorer;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Says whether a {@code true} relies on {@code argc} being at least 1. Today's Linux sees to that,
 * so a fault that needs an empty command line is no finding, and a short search for one will do.
 */
final class EmptyCommandLine {
  private static final int TURNS = 20;

  private static final String ASSUMPTION =
      "argc is at least 1, as Linux ensures since version 5.18. With argc == 0 there is a fault.";

  private EmptyCommandLine() {}

  /** The outcome, with the assumption if it is a {@code true} that needs it. */
  static SearchOutcome noted(SearchOutcome outcome, EngineContext context, Instant deadline) {
    Settings settings = context.settings();
    if (!outcome.counterexamples().isEmpty()
        || !outcome.doubts().isEmpty()
        || settings.specification().rules() == Specification.Rules.SV_COMP) {
      return outcome;
    }
    Optional<Program> program = context.entry().linkWithEmptyCommandLine();
    if (program.isEmpty() || !hasFault(program.get(), settings, deadline)) {
      return outcome;
    }
    List<String> assumptions = new ArrayList<>(outcome.assumptions());
    assumptions.add(ASSUMPTION);
    return new SearchOutcome(
        List.of(),
        List.of(),
        assumptions,
        outcome.executions(),
        outcome.exitStatus(),
        outcome.invariants(),
        outcome.stated());
  }

  private static boolean hasFault(Program program, Settings settings, Instant deadline) {
    try (PathExplorer explorer = new PathExplorer(program, settings)) {
      explorer.explore(Watchdog.timeUntil(deadline), TURNS);
      return !explorer.outcome().counterexamples().isEmpty();
    }
  }
}
