package dev.cordon.term;

import java.math.BigInteger;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An immutable bit vector: a constant, or an operation that {@link Terms} has built. Constants are
 * equal by value; all other terms are shared, so they are equal by identity.
 */
public final class Term {
  public static final Term FALSE = new Term(1, 0, null, null);
  public static final Term TRUE = new Term(1, 1, null, null);

  private final int width;
  private final long value;

  /** The unsigned value of a constant of more than 64 bits. */
  private final @Nullable BigInteger wide;

  private final @Nullable TermNode node;

  private Term(int width, long value, @Nullable BigInteger wide, @Nullable TermNode node) {
    this.width = width;
    this.value = value;
    this.wide = wide;
    this.node = node;
  }

  Term(int width, TermNode node) {
    this(width, 0, null, node);
  }

  /** The value cut to the width, or sign-extended to a width above 64. */
  public static Term constant(int width, long value) {
    if (width > Long.SIZE) {
      return constant(width, BigInteger.valueOf(value));
    }
    return width == 1
        ? of((value & 1) != 0)
        : new Term(width, value & (-1L >>> -width), null, null);
  }

  /** The value modulo {@code 2^width}. */
  public static Term constant(int width, BigInteger value) {
    if (width <= Long.SIZE) {
      return constant(width, value.longValue());
    }
    BigInteger unsigned = value.and(BigInteger.ONE.shiftLeft(width).subtract(BigInteger.ONE));
    return new Term(width, unsigned.longValue(), unsigned, null);
  }

  public static Term of(boolean truth) {
    return truth ? TRUE : FALSE;
  }

  public static Term ones(int width) {
    return constant(width, -1);
  }

  public int width() {
    return width;
  }

  public boolean isConstant() {
    return node == null;
  }

  /** The low 64 bits of a constant, zero-extended. */
  public long value() {
    if (node != null) {
      throw new IllegalStateException("not a constant: " + this);
    }
    return value;
  }

  /** The low 64 bits of a constant, sign-extended. */
  public long signedValue() {
    return width >= Long.SIZE ? value() : Bits.signed(value(), width);
  }

  /** The whole of a constant, read as unsigned. */
  public BigInteger unsigned() {
    if (wide != null) {
      return wide;
    }
    BigInteger low = BigInteger.valueOf(value() & Long.MAX_VALUE);
    return value < 0 ? low.setBit(Long.SIZE - 1) : low;
  }

  /** The whole of a constant, read as two's complement. */
  public BigInteger signed() {
    BigInteger unsigned = unsigned();
    return unsigned.testBit(width - 1)
        ? unsigned.subtract(BigInteger.ONE.shiftLeft(width))
        : unsigned;
  }

  public boolean isZero() {
    return node == null && value == 0 && (wide == null || wide.signum() == 0);
  }

  public boolean isOnes() {
    return node == null && (wide == null ? value == Bits.mask(width) : wide.bitCount() == width);
  }

  /** Whether this is the constant one. */
  public boolean isTrue() {
    return node == null && value == 1 && (wide == null || wide.bitLength() == 1);
  }

  public boolean isFalse() {
    return isZero();
  }

  /** How many low bits are zero for every input. */
  public int trailingZeros() {
    return isZero() ? width : lowBits().zeros();
  }

  public Operation operation() {
    return node == null ? Operation.CONSTANT : node.operation;
  }

  public boolean is(Operation operation) {
    return operation() == operation;
  }

  public List<Term> operands() {
    return node == null ? List.of() : node.operands;
  }

  public Term operand(int position) {
    return node().operands.get(position);
  }

  /** The position in its operand where an {@link Operation#EXTRACT} starts. */
  public int lowestBit() {
    return node().lowestBit;
  }

  /** What an {@link Operation#INPUT} reads. */
  public InputArray source() {
    return Objects.requireNonNull(node().source);
  }

  /** Whether the term has at most 64 bits, and so a {@link #range}. */
  public boolean isNarrow() {
    return width <= Long.SIZE;
  }

  /** Bounds on a narrow term that hold for every input. */
  public ValueRange range() {
    if (!isNarrow()) {
      throw new IllegalStateException("too wide for a range: " + this);
    }
    return node == null ? ValueRange.exactly(width, value) : Objects.requireNonNull(node.range);
  }

  /** The inputs that the value may depend on. */
  public InputSupport support() {
    return node == null ? InputSupport.NONE : node.support;
  }

  /** Whether it is mixed from its inputs as a hash or a cipher does that, or made of such parts. */
  public boolean isHash() {
    return node != null && node.mixing == TermNode.MIXING_OF_HASH;
  }

  LowBits lowBits() {
    return node == null ? LowBits.of(Math.min(width, Long.SIZE), value) : node.lowBits;
  }

  TermNode node() {
    return Objects.requireNonNull(node);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other
        || (node == null
            && other instanceof Term term
            && term.node == null
            && width == term.width
            && value == term.value
            && Objects.equals(wide, term.wide));
  }

  @Override
  public int hashCode() {
    return node == null ? Long.hashCode((value + width) * 0x9E3779B97F4A7C15L) + width : node.hash;
  }

  /** The top few levels only, since a whole term can be exponentially long as text. */
  @Override
  public String toString() {
    return describe(5);
  }

  private String describe(int depth) {
    if (node == null) {
      return unsigned() + ":" + width;
    }
    StringBuilder text = new StringBuilder("(");
    text.append(is(Operation.INPUT) ? source().name() : operation()).append(':').append(width);
    if (is(Operation.EXTRACT)) {
      text.append('@').append(lowestBit());
    }
    for (Term operand : operands()) {
      text.append(' ').append(depth == 0 ? "..." : operand.describe(depth - 1));
    }
    return text.append(')').toString();
  }
}
