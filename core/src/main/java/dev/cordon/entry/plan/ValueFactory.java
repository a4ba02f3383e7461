package dev.cordon.entry.plan;

import java.util.List;

/** Plans how a driver makes the values of one type. */
public interface ValueFactory extends CompositeValue {
  /** What must precede the definitions of all factories. */
  String declarations();

  /** The definition of the function that makes a value. It decodes to the value's literal. */
  ValuePlan<String> plan();

  /** Whether making a value splits a symbolic path, apart from what its parts do. */
  default boolean branches() {
    return false;
  }

  /** The functions that values of this type let the library call. */
  default List<CallbackPlan> callbacks() {
    return List.of();
  }
}
