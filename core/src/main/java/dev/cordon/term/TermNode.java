package dev.cordon.term;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The structure of a term that is not constant, and what is known of it for every input. */
final class TermNode {
  /** A value, and the version of the model that gave it. */
  record Evaluation(Object version, Term value) {}

  /** A number that is mixed as often as this counts as a hash. */
  static final byte MIXING_OF_HASH = 3;

  final Operation operation;
  final List<Term> operands;
  final int lowestBit;
  final @Nullable InputArray source;
  final int hash;
  final @Nullable ValueRange range;
  final LowBits lowBits;
  final InputSupport support;

  /** How deeply exclusive ors of unknown numbers are nested in it. */
  final byte mixing;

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
    this.mixing = mixing(width);
  }

  private byte mixing(int width) {
    if (source != null) {
      return source.name().startsWith(InputArray.HASH) ? MIXING_OF_HASH : 0;
    }
    int most = 0;
    boolean mixes = operation == Operation.XOR;
    for (int i = 0; i < operands.size() && width > 1; i++) {
      Term operand = operands.get(i);
      mixes &= !operand.isConstant();
      most = operand.isConstant() ? most : Math.max(most, operand.node().mixing);
    }
    return (byte) Math.min(MIXING_OF_HASH, mixes && width > 1 ? most + 1 : most);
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
