package dev.cordon.jit.code;

import dev.cordon.jit.code.Expression.Literal;
import dev.cordon.jit.code.Expression.Local;
import dev.cordon.jit.code.Expression.Operation;
import java.util.ArrayList;
import java.util.List;

/** What a statement mentions, and at most how many bytes of code it takes. */
final class StatementUsage {
  final List<Integer> reads = new ArrayList<>();
  final List<Integer> writes = new ArrayList<>();
  final List<Integer> targets = new ArrayList<>();
  final List<Integer> pauses = new ArrayList<>();
  int size;

  static StatementUsage of(Statement statement) {
    return of(List.of(statement));
  }

  static StatementUsage of(List<Statement> statements) {
    StatementUsage usage = new StatementUsage();
    statements.forEach(usage::add);
    return usage;
  }

  private void add(Statement statement) {
    size += 3;
    switch (statement) {
      case Statement.Assign(Local target, Expression value) -> {
        writes.add(target.index());
        add(value);
      }
      case Statement.Perform perform -> {
        if (perform.target() != null) {
          writes.add(perform.target().index());
        }
        add(perform.value());
      }
      case Statement.Guard(List<Condition> failures, Expression thrown) -> {
        failures.forEach(this::add);
        add(thrown);
      }
      case Statement.When(List<Condition> tests, List<Statement> body) -> {
        tests.forEach(this::add);
        body.forEach(this::add);
      }
      case Statement.Goto(int target) -> targets.add(target);
      case Statement.Pause(int target) -> {
        targets.add(target);
        pauses.add(target);
      }
      case Statement.Switch choice -> {
        add(choice.key());
        targets.addAll(choice.targets().values());
        targets.add(choice.otherwise());
        size += 12 + 8 * choice.targets().size();
      }
      case Statement.Return exit -> {
        if (exit.value() != null) {
          add(exit.value());
        }
      }
      case Statement.Throw(Expression thrown) -> add(thrown);
    }
  }

  private void add(Condition test) {
    size += 8;
    add(test.left());
    add(test.right());
  }

  private void add(Expression expression) {
    size += 3;
    switch (expression) {
      case Literal _ -> {}
      case Local local -> reads.add(local.index());
      case Operation operation -> operation.operands().forEach(this::add);
      case Expression.Conditional choice -> {
        add(choice.test());
        add(choice.ifTrue());
        add(choice.ifFalse());
      }
    }
  }
}
