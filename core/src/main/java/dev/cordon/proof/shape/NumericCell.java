package dev.cordon.proof.shape;

import dev.cordon.memory.object.Value;
import dev.cordon.term.Term;

/** A place in a heap graph that holds a number. In a kept graph it only ever gets more general. */
public final class NumericCell {
  /** What stood here when the graph was made. */
  public final Value initial;

  public Value value;

  /** Whether the value is an unknown of this place's own, of which only the facts are known. */
  public boolean general;

  public NumericCell(Value value) {
    this.initial = value;
    this.value = value;
  }

  public Term bits() {
    return value.bits();
  }
}
