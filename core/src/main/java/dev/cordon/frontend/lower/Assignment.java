package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.Field;
import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.ir.AccessAttributes;
import org.jspecify.annotations.Nullable;

/** An assignment statement. */
record Assignment(TreeNode node) {
  private static final int STORE = 3;
  private static final int LOAD = 4;

  TreeNode target() {
    return node.node(1);
  }

  TreeNode source() {
    return node.node(2);
  }

  /** How the target is written; null unless it lies in memory. */
  @Nullable AccessAttributes store() {
    return attributes(STORE, target());
  }

  /** How the source is read; null unless it lies in memory. */
  @Nullable AccessAttributes load() {
    return attributes(LOAD, source());
  }

  private @Nullable AccessAttributes attributes(int index, TreeNode reference) {
    TreeNode access = index < node.size() ? node.optional(index) : null;
    return access == null
        ? null
        : new AccessAttributes(
            access.integer(0),
            access.flag(1),
            AccessAttributes.Ordering.NOT_ATOMIC,
            structureOf(reference));
  }

  private static String structureOf(TreeNode reference) {
    TreeNode part = reference;
    while (part.is("component_ref") && part.node(1).is("component_ref")) {
      part = part.node(1);
    }
    return part.is("component_ref") && part.node(1).is("mem_ref")
        ? new Field(part.node(2)).owner()
        : "";
  }
}
