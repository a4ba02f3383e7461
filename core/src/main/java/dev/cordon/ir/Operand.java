package dev.cordon.ir;

import java.math.BigInteger;

/** What an instruction reads. */
public sealed interface Operand {
  Type type();

  /** A scalar of one activation. It is uninitialised until it is written. */
  record Register(int index, Type type) implements Operand {}

  /** A bit pattern; bits beyond the type's width are zero. A constant pointer has no origin. */
  record Constant(Type type, long low, long high) implements Operand {
    /** The value, sign-extended or cut to the type's width. */
    public static Constant of(Type type, long value) {
      return of(type, BigInteger.valueOf(value));
    }

    public static Constant of(Type type, BigInteger value) {
      BigInteger bits = value.and(BigInteger.ONE.shiftLeft(type.bits()).subtract(BigInteger.ONE));
      return new Constant(type, bits.longValue(), bits.shiftRight(64).longValue());
    }

    public BigInteger unsigned() {
      return new BigInteger(Long.toUnsignedString(high))
          .shiftLeft(64)
          .or(new BigInteger(Long.toUnsignedString(low)));
    }
  }

  /** A pointer into the object of a slot, which must be open. */
  record SlotAddress(int slot, long offset, Type type) implements Operand {}

  /** A pointer into a global, or to a function. */
  record SymbolAddress(Symbol symbol, long offset, Type type) implements Operand {}
}
