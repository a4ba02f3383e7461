package dev.cordon.solver.query;

import dev.cordon.solver.constraint.PathCondition;
import dev.cordon.solver.constraint.Subterms;
import dev.cordon.term.Model;
import dev.cordon.term.Term;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A conjunction to satisfy. */
public final class Query {
  private final Term condition;
  private final PathCondition path;
  private final List<Term> slice;
  private final Model current;
  private final long deadline;
  private @Nullable List<Term> parts;

  public Query(Term condition, PathCondition path, List<Term> slice, Model current, long deadline) {
    this.condition = condition;
    this.path = path;
    this.slice = slice;
    this.current = current;
    this.deadline = deadline;
  }

  /** What was asked for. */
  public Term condition() {
    return condition;
  }

  /** The whole path, with the condition. */
  public PathCondition path() {
    return path;
  }

  /** The constraints that matter. The others hold whatever is done to the inputs of these. */
  public List<Term> slice() {
    return slice;
  }

  /** Every term in the slice, each after its operands. */
  public List<Term> parts() {
    if (parts == null) {
      parts = Subterms.of(slice);
    }
    return parts;
  }

  /** The model to start from, which satisfies all but the condition. */
  public Model current() {
    return current;
  }

  /** A value of {@link System#nanoTime}. */
  public long deadline() {
    return deadline;
  }

  /** The same query, with at most so long to answer it. */
  public Query within(long nanoseconds) {
    long now = System.nanoTime();
    Query hurried =
        new Query(condition, path, slice, current, now + Math.min(nanoseconds, deadline - now));
    hurried.parts = parts;
    return hurried;
  }

  public boolean isLate() {
    return System.nanoTime() - deadline >= 0;
  }

  public boolean isSatisfiedBy(Model model) {
    return latestViolated(slice, model) == null;
  }

  /** The latest constraints are the likeliest to fail. */
  public static @Nullable Term latestViolated(List<Term> constraints, Model model) {
    for (int i = constraints.size() - 1; i >= 0; i--) {
      if (!model.satisfies(constraints.get(i))) {
        return constraints.get(i);
      }
    }
    return null;
  }
}
