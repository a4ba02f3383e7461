package dev.cordon.memory.rules;

import dev.cordon.memory.ExecutionContext;
import dev.cordon.memory.object.Value;
import dev.cordon.term.InputArray;
import dev.cordon.term.Term;

/**
 * Lets a proof forget what a hash or a cipher computes. No solver can use such a term, and safety
 * seldom depends on more than its width.
 */
public final class HashAbstraction {
  private HashAbstraction() {}

  /**
   * The result of an exclusive or, or any number of as many bits where the path may approximate a
   * hash. One bit that may be unset then makes it all so. An instruction may ask once.
   */
  public static Value of(Value result, ExecutionContext execution) {
    Term bits = result.bits();
    if (!bits.isHash() || result.origin() != null || !bits.isNarrow() || !execution.forgetsHash()) {
      return result;
    }
    int significant = Long.SIZE - Long.numberOfLeadingZeros(bits.range().high());
    if (significant < Byte.SIZE) {
      return result;
    }
    Term any = execution.numberFor(InputArray.HASH, significant);
    Value.Unset unset = result.unset();
    return new Value(
        execution.terms().resize(any, bits.width()),
        null,
        unset == null ? null : unset.with(Term.ones(bits.width())));
  }
}
