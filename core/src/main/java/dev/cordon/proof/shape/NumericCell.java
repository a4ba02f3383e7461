package dev.cordon.proof.shape;

import dev.cordon.memory.object.Value;
import dev.cordon.term.Term;

/**
 * A register, field, offset or size that holds a number in a heap graph. In an invariant's graph it
 * only ever gets more general.
 */
public final class NumericCell {
  /** The value when the graph was made. */
  public final Value initial;

  public Value value;

  /** Whether the value has been replaced by a fresh unknown, which only the facts constrain. */
  public boolean general;

  public NumericCell(Value value) {
    this.initial = value;
    this.value = value;
  }

  public Term bits() {
    return value.bits();
  }
}
