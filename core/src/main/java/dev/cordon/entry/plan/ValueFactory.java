package dev.cordon.entry.plan;

/** Writes the code that makes values of one type, and reads such a value back from an input. */
public interface ValueFactory extends CompositeValue {
  /** What must precede the definitions of all factories. */
  String declarations();

  String definitions();

  /** Takes what the code took for one value, and writes the value as its language would. */
  String literal(PlanDecoder input);

  /** Whether making a value splits a symbolic path, apart from what its parts do. */
  default boolean branches() {
    return false;
  }
}
