package dev.cordon.solver;

import dev.cordon.term.Model;
import dev.cordon.term.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A conjunction to satisfy. */
final class Query {
  private final Term condition;
  private final Constraints path;
  private final List<Term> slice;
  private final Model current;
  private final long deadline;
  private @Nullable List<Term> parts;

  Query(Term condition, Constraints path, List<Term> slice, Model current, long deadline) {
    this.condition = condition;
    this.path = path;
    this.slice = slice;
    this.current = current;
    this.deadline = deadline;
  }

  /** What was asked for. */
  Term condition() {
    return condition;
  }

  /** The whole path, with the condition. */
  Constraints path() {
    return path;
  }

  /** The constraints that matter. The others hold whatever is done to the inputs of these. */
  List<Term> slice() {
    return slice;
  }

  /** Every term in the slice, each after its operands. */
  List<Term> parts() {
    if (parts == null) {
      parts = Subterms.of(slice);
    }
    return parts;
  }

  /** The model to start from, which satisfies all but the condition. */
  Model current() {
    return current;
  }

  /** A value of {@link System#nanoTime}. */
  long deadline() {
    return deadline;
  }

  /** The same question, with at most so long to answer it. */
  Query within(long nanoseconds) {
    long now = System.nanoTime();
    Query hurried =
        new Query(condition, path, slice, current, now + Math.min(nanoseconds, deadline - now));
    hurried.parts = parts;
    return hurried;
  }

  boolean isLate() {
    return System.nanoTime() - deadline >= 0;
  }

  boolean isSatisfiedBy(Model model) {
    return latestViolated(slice, model) == null;
  }

  /** The latest constraints are the likeliest to fail. */
  static @Nullable Term latestViolated(List<Term> constraints, Model model) {
    for (int i = constraints.size() - 1; i >= 0; i--) {
      if (!model.satisfies(constraints.get(i))) {
        return constraints.get(i);
      }
    }
    return null;
  }
}
