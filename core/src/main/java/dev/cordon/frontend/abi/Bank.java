package dev.cordon.frontend.abi;

/** A kind of place in which a value crosses a call. */
public enum Bank {
  GENERAL,
  VECTOR,
  /** The stack of the floating-point unit, which only results use. */
  X87,
  /** The stack for an argument, and a buffer of the caller's for a result. */
  MEMORY;

  /** The bytes of a register of either of the floating-point banks. */
  public static final int WIDE_REGISTER = 16;
}
