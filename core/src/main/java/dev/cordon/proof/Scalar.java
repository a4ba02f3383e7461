package dev.cordon.proof;

import dev.cordon.memory.Value;
import dev.cordon.term.Term;

/** A place in a heap graph that holds a number. In a kept graph it only ever gets more general. */
final class Scalar {
  /** What stood here when the graph was made. */
  final Value initial;

  Value value;

  /** Whether the value is an unknown of this place's own, of which only the facts are known. */
  boolean general;

  Scalar(Value value) {
    this.initial = value;
    this.value = value;
  }

  Term bits() {
    return value.bits();
  }
}
