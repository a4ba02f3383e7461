package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operand.Register;
import dev.cordon.ir.Operator;
import dev.cordon.ir.Primitive;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells the machine of the blocks that a function of the program's own allocator gives out or takes
 * back. {@code gcc-plugin/pools.h} says which functions those are.
 */
final class PoolHooks {
  private final BodyBuilder code;
  private final ExpressionLowering expressions;
  private final @Nullable TreeNode role;
  private final List<TreeNode> parameters;

  /** The size that an allocator was asked for. Its body may change the parameters. */
  private @Nullable Register size;

  PoolHooks(
      BodyBuilder code,
      ExpressionLowering expressions,
      @Nullable TreeNode role,
      List<TreeNode> parameters) {
    this.code = code;
    this.expressions = expressions;
    this.role = role;
    this.parameters = parameters;
  }

  /** Follows the receipt of the parameters. */
  void enter() {
    if (role == null) {
      return;
    }
    Operand product = null;
    for (TreeNode factor : parametersAt(role.node(0))) {
      product =
          product == null
              ? expressions.asSize(factor)
              : code.binary(Operator.MUL, product, expressions.asSize(factor));
    }
    if (product != null) {
      size = code.temporary(code.sizeType());
      code.emit(new Instruction.Move(code.at(), size, product));
    }
    replace(role.node(1), Primitive.POOL_POINTER);
    replace(role.node(2), Primitive.POOL_RELEASE);
  }

  /** What the function returns in place of this result. */
  Operand leave(Operand result) {
    return size == null ? result : code.compute(result.type(), Primitive.POOL_BLOCK, result, size);
  }

  private void replace(TreeNode positions, Primitive primitive) {
    for (TreeNode pointer : parametersAt(positions)) {
      expressions.store(
          pointer, code.compute(code.pointerType(), primitive, expressions.value(pointer)));
    }
  }

  private List<TreeNode> parametersAt(TreeNode positions) {
    List<TreeNode> chosen = new ArrayList<>();
    for (int index = 0; index < positions.size(); index++) {
      if (positions.integer(index) < parameters.size()) {
        chosen.add(parameters.get(positions.integer(index)).node(0));
      }
    }
    return chosen;
  }
}
