package dev.cordon.term;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The structure of a term that is not constant, and what is known of it for every input. */
final class TermNode {
  /** A value, and the version of the model that gave it. */
  record Evaluation(Object version, Term value) {}

  final Operation operation;
  final List<Term> operands;
  final int lowestBit;
  final @Nullable InputArray source;
  final int hash;
  final @Nullable ValueRange range;
  final LowBits lowBits;
  final InputSupport support;

  /** Only the latest is kept, so that the memo dies with the term and retains no model. */
  @Nullable Evaluation evaluation;

  TermNode(
      Operation operation,
      int width,
      List<Term> operands,
      int lowestBit,
      @Nullable InputArray source,
      InputSupport read,
      int hash) {
    this.operation = operation;
    this.operands = operands;
    this.lowestBit = lowestBit;
    this.source = source;
    this.hash = hash;
    this.lowBits = LowBits.of(operation, width, operands, lowestBit);
    this.range = width <= Long.SIZE ? staticRange(width) : null;
    InputSupport all = read;
    for (Term operand : operands) {
      all = all.union(operand.support());
    }
    this.support = all;
  }

  private ValueRange staticRange(int width) {
    List<ValueRange> ranges = new ArrayList<>(operands.size());
    for (Term operand : operands) {
      if (!operand.isNarrow()) {
        return ValueRange.full(width);
      }
      ranges.add(operand.range());
    }
    return RangeArithmetic.apply(operation, width, lowestBit, ranges);
  }
}
