package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.ir.Location;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What must be known of a whole body before any of it is lowered. */
final class BodyAnalysis {
  private final Map<Long, TreeNode> localsByUid = new HashMap<>();
  private final Set<TreeNode> addressed = new HashSet<>();
  private final Set<TreeNode> writtenInPart = new HashSet<>();
  private final Set<Location> taggedTypes = new HashSet<>();
  private final BitSet entered = new BitSet();
  private final BitSet joins = new BitSet();

  BodyAnalysis(TreeNode body) {
    visit(body);
  }

  /** The local with this number of GCC's, unless the body never uses it. */
  @Nullable TreeNode local(long uid) {
    return localsByUid.get(uid);
  }

  boolean isAddressed(TreeNode local) {
    return addressed.contains(local);
  }

  boolean needsMemory(TreeNode local) {
    return isAddressed(local) || writtenInPart.contains(local);
  }

  /** Whether the call turns an address into a part of an Ada type's external tag. */
  boolean makesExternalTag(CallSite call) {
    return call.calls("_ada_system__address_image")
        && taggedTypes.contains(call.node().location(0));
  }

  /** Whether a single plain jump is the only way into the block. */
  boolean hasOneWayIn(int block) {
    return !joins.get(block);
  }

  /** The object that a reference is a part of. */
  static TreeNode baseOf(TreeNode reference) {
    TreeNode base = reference;
    while (PlaceLowering.isComponent(base)) {
      base = base.node(1);
    }
    return base;
  }

  private void visit(TreeNode node) {
    switch (node.tag()) {
      case "addr_expr" -> addressed.add(baseOf(node.node(1)));
      case "assign", "internal" -> noteTarget(node.optional(1));
      case "call" -> noteCall(new CallSite(node));
      case "output", "input" -> noteOperandOfAssembly(node);
      case "goto" -> {
        joins.set(node.integer(1), entered.get(node.integer(1)) || joins.get(node.integer(1)));
        entered.set(node.integer(1));
      }
      case "case", "pad" -> joins.set(node.integer(0));
      case "switch" -> joins.set(node.integer(2));
      default -> {}
    }
    for (int index = 0; index < node.size(); index++) {
      if (node.isNested(index)) {
        visit(node.node(index));
      } else if (node.isReference(index)
          && (index > 0
              || node.is("parameter")
              || node.is("arguments")
              || node.is("output")
              || node.is("input"))) {
        noteUse(node.node(index));
      }
    }
  }

  private void noteUse(TreeNode declaration) {
    if (declaration.is("local") && declaration.number(2) >= 0) {
      localsByUid.put(declaration.number(2), declaration);
    }
  }

  private void noteOperandOfAssembly(TreeNode operand) {
    if (AssemblyOperands.mayBeInMemory(operand)) {
      addressed.add(baseOf(operand.node(0)));
    } else if (operand.is("output")) {
      noteTarget(operand.node(0));
    }
  }

  private void noteCall(CallSite call) {
    noteTarget(call.target());
    if (call.calls("ada__tags__check_tsd") || call.calls("ada__tags__register_tag")) {
      taggedTypes.add(call.node().location(0));
    }
  }

  private void noteTarget(@Nullable TreeNode target) {
    if (target != null
        && PlaceLowering.isComponent(target)
        && !(PlaceLowering.isComplexPart(target) && target.node(1).is("local"))) {
      writtenInPart.add(baseOf(target));
    }
  }
}
