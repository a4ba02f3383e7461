package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.Declaration;
import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Primitive;
import dev.cordon.ir.Type;
import java.util.HashSet;
import java.util.Set;

/**
 * Treats the low byte of what {@code main} returns as output. GCC has each return statement assign
 * a temporary, so a report of an unset status names that statement.
 */
final class ExitStatus {
  private final BodyBuilder code;
  private final ExpressionLowering expressions;
  private final boolean isReturned;
  private final Set<TreeNode> temporaries = new HashSet<>();

  ExitStatus(
      BodyBuilder code, ExpressionLowering expressions, Declaration function, TreeNode body) {
    this.code = code;
    this.expressions = expressions;
    isReturned = function.linkName().equals("main") && function.type().result().isScalar();
    if (isReturned) {
      for (TreeNode block : body.nodesFrom(3)) {
        TreeNode last = block.node(block.size() - 1);
        TreeNode value = last.is("return") ? last.optional(1) : null;
        if (value != null) {
          temporaries.add(value);
        }
      }
    }
  }

  /** Follows an assignment or a call. */
  void after(TreeNode statement) {
    TreeNode target = isReturned ? statement.optional(1) : null;
    if (target != null && temporaries.contains(target) && !statement.node(2).is("constant")) {
      observe(expressions.value(target));
    }
  }

  /** Precedes a return without a value, which C90 does not replace by a zero. */
  void beforeBareReturn() {
    if (isReturned) {
      observe(code.temporary(Type.INT));
    }
  }

  private void observe(Operand status) {
    code.perform(Primitive.OBSERVE, code.retype(code.retype(status, Type.BYTE), Type.LONG));
  }
}
