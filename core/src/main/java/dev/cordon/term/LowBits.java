package dev.cordon.term;

import java.util.List;

/** The lowest {@code count} bits of a term, at most 64, which are the same for every input. */
record LowBits(int count, long value) {
  private static final LowBits NONE = new LowBits(0, 0);

  static LowBits of(int count, long value) {
    return count <= 0 ? NONE : new LowBits(Math.min(count, Long.SIZE), value & Bits.mask(count));
  }

  static LowBits of(Operation operation, int width, List<Term> operands, int lowestBit) {
    LowBits a = operands.get(operation == Operation.ITE ? 1 : 0).lowBits();
    LowBits b = operands.getLast().lowBits();
    int both = Math.min(a.count, b.count);
    LowBits known =
        switch (operation) {
          case ADD -> of(both, a.value + b.value);
          case SUB -> of(both, a.value - b.value);
          case XOR -> of(both, a.value ^ b.value);
          case NOT -> of(a.count, ~a.value);
          case MUL -> of(Math.min(a.count + b.zeros(), b.count + a.zeros()), a.value * b.value);
          case AND -> where(Bits.mask(both) | a.clear() | b.clear(), a.value & b.value);
          case OR -> where(Bits.mask(both) | a.value | b.value, a.value | b.value);
          case SHL -> of(a.zeros(), 0);
          case ITE -> where(Bits.mask(both) & ~(a.value ^ b.value), a.value);
          case EXTRACT -> of(a.count - lowestBit, a.value >>> lowestBit);
          case ZERO_EXTEND, SIGN_EXTEND -> a;
          case CONCAT ->
              b.count == operands.getLast().width() && b.count < Long.SIZE
                  ? of(a.count + b.count, (a.value << b.count) | b.value)
                  : b;
          default -> NONE;
        };
    return known.count > width ? of(width, known.value) : known;
  }

  private static LowBits where(long known, long value) {
    return of(Long.numberOfTrailingZeros(~known), value);
  }

  int zeros() {
    return Math.min(count, Long.numberOfTrailingZeros(value));
  }

  /** The bits that are known to be zero. */
  long clear() {
    return Bits.mask(count) & ~value;
  }

  boolean contradicts(LowBits other) {
    return ((value ^ other.value) & Bits.mask(Math.min(count, other.count))) != 0;
  }
}
