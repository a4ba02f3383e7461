package dev.cordon.ir;

/** The operations of {@link Instruction.Convert}. */
public enum Conversion {
  /** Cuts, zero-extends or only retypes the bits. */
  UNSIGNED,
  /** Sign-extends the bits. */
  SIGNED,
  SIGNED_TO_FLOAT,
  UNSIGNED_TO_FLOAT,
  /** Rounds toward zero. A value out of range gives the pattern with only the top bit set. */
  FLOAT_TO_SIGNED,
  FLOAT_TO_UNSIGNED,
  FLOAT_TO_FLOAT
}
