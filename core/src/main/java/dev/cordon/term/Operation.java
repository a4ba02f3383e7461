package dev.cordon.term;

/** What a term computes. Integer operations mean what they mean in SMT-LIB. */
public enum Operation {
  CONSTANT,
  /** An element of a {@link InputArray}; the operand is its index. */
  INPUT,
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
  NOT,
  EQ,
  ULT,
  SLT,
  ITE,
  EXTRACT,
  /** The first operand is the high part. */
  CONCAT,
  ZERO_EXTEND,
  SIGN_EXTEND,
  FADD,
  FSUB,
  FMUL,
  FDIV,
  FEQ,
  FLT,
  FLE,
  FUNORDERED,
  FSQRT,
  FFLOOR,
  FCEIL,
  FRINT,
  SIGNED_TO_FLOAT,
  UNSIGNED_TO_FLOAT,
  FLOAT_TO_SIGNED,
  FLOAT_TO_UNSIGNED,
  FLOAT_TO_FLOAT;

  /** Whether an operand or the result is a float. */
  public boolean isFloating() {
    return compareTo(FADD) >= 0;
  }
}
