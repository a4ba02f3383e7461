package dev.cordon.jit.code;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;

/**
 * Rewrites where statements go.
 *
 * @param blocks the new target of each jump
 * @param exits what becomes of each pause, return and throw
 */
record Retargeting(IntUnaryOperator blocks, UnaryOperator<Statement> exits) {
  List<Statement> apply(List<Statement> statements) {
    return statements.stream().map(this::apply).toList();
  }

  private Statement apply(Statement statement) {
    return switch (statement) {
      case Statement.When when -> new Statement.When(when.tests(), apply(when.body()));
      case Statement.Goto jump -> new Statement.Goto(blocks.applyAsInt(jump.target()));
      case Statement.Switch choice -> {
        Map<Integer, Integer> targets = new TreeMap<>(choice.targets());
        targets.replaceAll((_, target) -> blocks.applyAsInt(target));
        yield new Statement.Switch(choice.key(), targets, blocks.applyAsInt(choice.otherwise()));
      }
      case Statement.Transfer exit -> exits.apply(exit);
      default -> statement;
    };
  }
}
