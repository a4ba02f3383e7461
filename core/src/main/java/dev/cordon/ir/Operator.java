package dev.cordon.ir;

/**
 * The operations of {@link Instruction.Binary}. Both operands have one width. Integers wrap.
 * Comparisons give one bit. Shift counts are taken as x86 does: modulo the width, or modulo 32 for
 * narrower types. Integer division by zero is a crash.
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
