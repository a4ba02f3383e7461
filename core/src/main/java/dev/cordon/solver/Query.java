package dev.cordon.solver;

import dev.cordon.term.Model;
import dev.cordon.term.Term;
import java.util.List;

/**
 * A conjunction to satisfy.
 *
 * @param condition what was asked for
 * @param path the whole path, with the condition
 * @param slice the constraints of that path that matter; the others hold whatever is done to the
 *     inputs of these
 * @param current the model to start from, which satisfies all but the condition
 * @param deadline a value of {@link System#nanoTime}
 */
record Query(Term condition, Constraints path, List<Term> slice, Model current, long deadline) {
  boolean isLate() {
    return System.nanoTime() - deadline >= 0;
  }

  boolean isSatisfiedBy(Model model) {
    return allHold(slice, model);
  }

  /** Tries the latest constraints first, since they are the likeliest to fail. */
  static boolean allHold(List<Term> constraints, Model model) {
    for (int i = constraints.size() - 1; i >= 0; i--) {
      if (!model.satisfies(constraints.get(i))) {
        return false;
      }
    }
    return true;
  }
}
