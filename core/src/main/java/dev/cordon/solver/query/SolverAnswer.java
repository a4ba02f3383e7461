package dev.cordon.solver.query;

import dev.cordon.term.Model;

/** Whether some input satisfies a path and a further condition. */
public sealed interface SolverAnswer {
  /** This one does. */
  record Sat(Model model) implements SolverAnswer {}

  /** None does. */
  record Unsat() implements SolverAnswer {}

  /** The time ran out, or the query is too large. */
  record Unknown() implements SolverAnswer {}
}
