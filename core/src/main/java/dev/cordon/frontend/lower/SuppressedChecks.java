package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.Declaration;
import dev.cordon.frontend.tree.RaiseSites;
import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.frontend.tree.UnsupportedConstructException;
import dev.cordon.ir.CheckKind;
import dev.cordon.ir.Type;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The checks of {@code no-overflow} in Ada. For that property a unit is compiled a second time,
 * with nothing suppressed. A check that only the second compilation has is suppressed in the user's
 * build: one of a range or an overflow becomes a fault, and any other is left out again.
 */
final class SuppressedChecks {
  private final BodyBuilder code;
  private final LoweringContext context;
  private final BlockNumbering blocks;
  private final Declaration function;
  private final @Nullable RaiseSites asBuilt;

  SuppressedChecks(
      BodyBuilder code, LoweringContext context, BlockNumbering blocks, Declaration function) {
    this.code = code;
    this.context = context;
    this.blocks = blocks;
    this.function = function;
    this.asBuilt = context.raiseSitesAsBuilt(function.unit());
  }

  /** Makes a fault of a call that reports a suppressed check. */
  void guard(CallSite call) {
    if (isSuppressed(call.node())) {
      CheckKind kind =
          kindOf(call.node())
              .orElseThrow(
                  () ->
                      new UnsupportedConstructException(
                          "going on after a suppressed check that always fails"));
      code.check(BodyBuilder.constant(Type.BOOLEAN, 0), kind);
    }
  }

  /** The way that a branch takes if it only tests a check that is to be left out. */
  Optional<TreeNode> wayPast(TreeNode branch) {
    List<TreeNode> ways = asBuilt == null ? List.of() : branch.nodesFrom(2);
    for (int way = 0; way < ways.size(); way++) {
      if (ways.get(way).is("goto")) {
        for (TreeNode statement : blocks.statements(ways.get(way).integer(1))) {
          if (isSuppressed(statement)
              && kindOf(statement).isEmpty()
              && statement.location(0).line() == branch.location(0).line()) {
            return Optional.of(ways.get(1 - way));
          }
        }
      }
    }
    return Optional.empty();
  }

  private boolean isSuppressed(TreeNode statement) {
    return asBuilt != null
        && RaiseSites.raiser(statement).isPresent()
        && !asBuilt.contains(function, statement);
  }

  /** What an instance of one of the run time's generics suppresses is not the program's fault. */
  private Optional<CheckKind> kindOf(TreeNode raise) {
    String raiser = RaiseSites.raiser(raise).orElseThrow();
    if (context.isInRunTime(raise.location(0))) {
      return Optional.empty();
    }
    if (raiser.contains("_Overflow_Check")) {
      return Optional.of(CheckKind.SUPPRESSED_OVERFLOW);
    }
    return raiser.contains("_Range_Check")
        ? Optional.of(CheckKind.SUPPRESSED_RANGE)
        : Optional.empty();
  }
}
