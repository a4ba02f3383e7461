package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.Declaration;
import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.frontend.tree.TreeType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A call statement. */
record CallSite(TreeNode node) {
  /** What receives the result. */
  @Nullable TreeNode target() {
    return node.optional(1);
  }

  List<TreeNode> arguments() {
    return node.node(2).nodesFrom(0);
  }

  TreeNode argument(int index) {
    return node.node(2).node(index);
  }

  /** The declaration of a function, or an expression for its address. */
  TreeNode callee() {
    return node.node(3);
  }

  boolean calls(String linkName) {
    return callee().is("function") && new Declaration(callee()).linkName().equals(linkName);
  }

  /** The callee's type as the caller sees it. */
  TreeType type() {
    return new TreeType(node.node(4));
  }

  @Nullable TreeNode chain() {
    return node.optional(5);
  }

  @Nullable TreeNode landingPad() {
    return node.optional(6);
  }

  /** Whether the callee may build its result directly in the target. */
  boolean returnsInPlace() {
    return node.flag(7);
  }

  /** Whether the address may be that of a nested subprogram's descriptor. */
  boolean mayUseDescriptor() {
    return node.flag(8);
  }
}
