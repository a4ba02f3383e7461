package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.Field;
import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.frontend.tree.TreeType;
import dev.cordon.ir.ArrayMember;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Where types hold the members that bound pointers. */
final class ArrayLayouts {
  private final Map<TreeNode, List<ArrayMember>> known = new HashMap<>();

  List<ArrayMember> arraysOf(TreeType type) {
    List<ArrayMember> arrays = known.get(type.node());
    if (arrays == null) {
      List<ArrayMember> found = new ArrayList<>();
      collect(type, 0, found);
      arrays = List.copyOf(found);
      known.put(type.node(), arrays);
    }
    return arrays;
  }

  private void collect(TreeType type, long offset, List<ArrayMember> found) {
    for (Field field : type.isRecord() ? type.fields() : List.<Field>of()) {
      long start = offset + field.bitPosition() / 8;
      if (field.type().isArray() && field.bits() > 0) {
        TreeType element = field.type().element();
        while (element.isArray()) {
          element = element.element();
        }
        List<ArrayMember> inner = arraysOf(element);
        if (field.boundsPointers() || !inner.isEmpty()) {
          found.add(new ArrayMember(start, field.bits() / 8, element.size(), inner));
        }
      } else {
        if (field.isAddressed()) {
          found.add(
              field.bits() < 0
                  ? ArrayMember.ofAnySize(start)
                  : new ArrayMember(start, field.bits() / 8, 0, List.of()));
        }
        collect(field.type(), start, found);
      }
    }
  }
}
