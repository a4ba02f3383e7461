package dev.cordon.ir;

/**
 * The operations of {@link Instruction.Binary}. Both operands have one width. Integers wrap.
 * Comparisons give one bit. A shift count is taken modulo 32, or for wider types modulo 64 or 128.
 * No operation fails: a {@link Instruction.Check} of the divisor precedes each division.
 */
public enum Operator {
  ADD,
  SUB,
  MUL,
  UDIV,
  SDIV,
  UREM,
  SREM,
  AND,
  OR,
  XOR,
  SHL,
  LSHR,
  ASHR,
  /** Moves the left pointer by a number of bytes; the result has the left operand's origin. */
  POINTER_ADD,
  EQ,
  NE,
  ULT,
  ULE,
  SLT,
  SLE,
  FADD,
  FSUB,
  FMUL,
  FDIV,
  /** False when an operand is not a number, like {@link #FLT} and {@link #FLE}. */
  FEQ,
  FLT,
  FLE,
  FUNORDERED
}
