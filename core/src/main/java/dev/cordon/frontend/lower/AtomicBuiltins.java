package dev.cordon.frontend.lower;

import dev.cordon.frontend.tree.TreeNode;
import dev.cordon.ir.AccessAttributes;
import dev.cordon.ir.AccessAttributes.Ordering;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Type;

/** Lowers GCC's atomic loads and stores. The library builds the other atomic operations on them. */
record AtomicBuiltins(BodyBuilder code, ExpressionLowering expressions) {
  private static final String LOAD = "__atomic_load_";
  private static final String STORE = "__atomic_store_";

  /** Lowers the call if it is to {@code __atomic_load_N} or {@code __atomic_store_N}. */
  boolean lower(String name, CallSite call) {
    if (name.startsWith(LOAD) && call.arguments().size() == 2) {
      Type type = call.type().result().scalar();
      Operand value =
          code.load(type, expressions.value(call.argument(0)), attributes(type, call.argument(1)));
      TreeNode target = call.target();
      if (target != null) {
        expressions.store(target, value);
      }
      return true;
    }
    if (name.startsWith(STORE) && call.arguments().size() == 3) {
      Operand value = expressions.valueAs(call.argument(1), call.type().parameters().get(1));
      code.store(
          expressions.value(call.argument(0)), value, attributes(value.type(), call.argument(2)));
      return true;
    }
    return false;
  }

  /** GCC takes an order that is not constant for the strongest. */
  private static AccessAttributes attributes(Type type, TreeNode order) {
    Ordering ordering =
        switch (order.is("constant") ? order.integer(1) : -1) {
          case 0 -> Ordering.RELAXED;
          case 1, 2 -> Ordering.ACQUIRE;
          case 3 -> Ordering.RELEASE;
          default -> Ordering.SEQUENTIALLY_CONSISTENT;
        };
    return new AccessAttributes(type.bytes(), false, ordering);
  }
}
