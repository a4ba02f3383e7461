package dev.cordon.jit.code;

import static java.lang.constant.ConstantDescs.CD_int;
import static java.lang.constant.ConstantDescs.CD_long;

import dev.cordon.jit.code.Condition.Relation;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.util.List;
import java.util.function.Consumer;

/**
 * A value to compute. Numbers are carried by {@code int}, {@code long} or {@link Int128}, and the
 * methods here work on all three, folding what is constant.
 */
public sealed interface Expression {
  ClassDesc type();

  /** A number, sign-extended to its carrier. */
  record Literal(ClassDesc type, long value) implements Expression {}

  /** A variable of a routine. */
  record Local(ClassDesc type, int index) implements Expression {}

  /** A few instructions that consume the operands. */
  record Operation(ClassDesc type, List<Expression> operands, Consumer<CodeBuilder> code)
      implements Expression {}

  /** One of two values; the other is not computed. */
  record Conditional(ClassDesc type, Condition test, Expression ifTrue, Expression ifFalse)
      implements Expression {}

  /** The narrowest carrier of that many bits. */
  static ClassDesc carrier(int bits) {
    return bits <= 32 ? CD_int : bits <= 64 ? CD_long : Int128.TYPE;
  }

  static Expression of(int value) {
    return new Literal(CD_int, value);
  }

  static Expression of(long value) {
    return new Literal(CD_long, value);
  }

  static Expression of(ClassDesc carrier, long value) {
    return new Literal(carrier, carrier.equals(CD_int) ? (int) value : value);
  }

  default int carrierBits() {
    return type().equals(CD_int) ? 32 : type().equals(CD_long) ? 64 : 128;
  }

  /** A literal with the carrier of this expression. */
  default Expression literal(long value) {
    return of(type(), value);
  }

  default boolean is(long value) {
    return this instanceof Literal literal && literal.value() == value;
  }

  default Expression plus(Expression other) {
    return JvmArithmetic.ADD.of(this, other);
  }

  default Expression plus(long other) {
    return plus(literal(other));
  }

  default Expression minus(Expression other) {
    return JvmArithmetic.SUBTRACT.of(this, other);
  }

  default Expression and(Expression other) {
    return JvmArithmetic.AND.of(this, other);
  }

  default Expression and(long other) {
    return and(literal(other));
  }

  default Expression or(Expression other) {
    return JvmArithmetic.OR.of(this, other);
  }

  default Expression xor(Expression other) {
    return JvmArithmetic.XOR.of(this, other);
  }

  default Expression not() {
    return xor(literal(-1));
  }

  default Expression shiftLeft(int count) {
    return JvmArithmetic.SHIFT_LEFT.of(this, of(count));
  }

  default Expression shiftRight(int count) {
    return JvmArithmetic.SHIFT_RIGHT.of(this, of(count));
  }

  /** Clears all but the lowest bits. */
  default Expression cut(int bits) {
    if (bits >= carrierBits()) {
      return this;
    }
    return bits < 64 ? and((1L << bits) - 1) : shiftLeft(128 - bits).shiftRight(128 - bits);
  }

  /** Fills the carrier with the sign of the lowest bits. */
  default Expression signExtend(int bits) {
    int spare = carrierBits() - bits;
    return JvmArithmetic.SHIFT_RIGHT_SIGNED.of(shiftLeft(spare), of(spare));
  }

  /** Moves to another carrier, which zeros fill if it is wider. */
  default Expression unsignedTo(ClassDesc carrier) {
    if (type().equals(CD_int) && !carrier.equals(CD_int)) {
      return signedTo(CD_long).cut(32).unsignedTo(carrier);
    }
    boolean positive = this instanceof Literal literal && literal.value() >= 0;
    return type().equals(CD_long) && carrier.equals(Int128.TYPE) && !positive
        ? JavaMembers.call(Int128.class, "unsigned", this)
        : signedTo(carrier);
  }

  /** Moves to another carrier, which the sign fills if it is wider. */
  default Expression signedTo(ClassDesc carrier) {
    if (type().equals(carrier)) {
      return this;
    }
    if (this instanceof Literal literal) {
      return of(carrier, literal.value());
    }
    if (type().equals(CD_int)) {
      return new Operation(CD_long, List.of(this), CodeBuilder::i2l).signedTo(carrier);
    }
    if (type().equals(Int128.TYPE)) {
      return JavaMembers.call(Int128.class, "low", this).signedTo(carrier);
    }
    return carrier.equals(CD_int)
        ? new Operation(CD_int, List.of(this), CodeBuilder::l2i)
        : JavaMembers.call(Int128.class, "signed", this);
  }

  default Condition isZero() {
    return new Condition(Relation.EQUAL, this, literal(0));
  }

  default Condition isNotZero() {
    return isZero().negated();
  }

  default Condition isLessThan(Expression other) {
    return new Condition(Relation.LESS, this, other);
  }
}
