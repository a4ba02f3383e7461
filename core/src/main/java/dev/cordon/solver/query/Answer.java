package dev.cordon.solver.query;

import dev.cordon.term.Model;

/** Whether some input satisfies a path and a further condition. */
public sealed interface Answer {
  /** This one does. */
  record Sat(Model model) implements Answer {}

  /** None does. */
  record Unsat() implements Answer {}

  /** The time ran out, or the question is too large. */
  record Unknown() implements Answer {}
}
