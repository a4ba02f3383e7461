package dev.cordon.jit.code;

import dev.cordon.jit.code.Expression.Local;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One step of a routine. Targets are indices of its blocks, and any step may leave a block. */
sealed interface Statement {
  /** Has no other effect, so it is dropped if nothing reads the variable. */
  record Assign(Local target, Expression value) implements Statement {}

  /** Is kept for its effect. */
  record Perform(@Nullable Local target, Expression value) implements Statement {}

  /** Throws if any of the tests holds. */
  record Guard(List<Condition> failures, Expression thrown) implements Statement {}

  /** Runs the body if all of the tests hold. */
  record When(List<Condition> tests, List<Statement> body) implements Statement {}

  /** A step after which the next does not run. */
  sealed interface Transfer extends Statement {}

  record Goto(int target) implements Transfer {}

  /** Returns to whoever drives a {@link Resumable}, which can go on at the target later. */
  record Pause(int target) implements Transfer {}

  record Switch(Expression key, Map<Integer, Integer> targets, int otherwise) implements Transfer {}

  record Return(@Nullable Expression value) implements Transfer {}

  record Throw(Expression thrown) implements Transfer {}
}
