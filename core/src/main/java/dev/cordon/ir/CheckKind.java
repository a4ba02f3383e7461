package dev.cordon.ir;

import dev.cordon.property.FaultKind;

/**
 * What an {@link Instruction.Check} guards against. Both executors take all they need from here.
 */
public enum CheckKind {
  ALIGNMENT(
      FaultKind.MISALIGNED_ACCESS,
      "access at an address that is not aligned for its type, which traps on this processor",
      "is used as an address"),
  INDEX(
      FaultKind.INDEX_OVERFLOW,
      "an index is so far out of bounds that its offset in bytes wraps around",
      "is used as an address"),
  /**
   * With 32 bits, an offset above the greatest signed number is valid only in an object of 2 GiB or
   * more.
   */
  SIGNED_INDEX(
      FaultKind.INDEX_OVERFLOW,
      "an index is so far out of bounds that its offset in bytes wraps around",
      "is used as an address"),
  DIVISOR(FaultKind.DIVISION_BY_ZERO, "division by zero", "is used as a divisor"),
  QUOTIENT(FaultKind.DIVISION_OVERFLOW, "division of the least integer by -1", "is divided by -1"),
  SIGNED_RESULT(
      FaultKind.SIGNED_OVERFLOW,
      "the result of a signed operation does not fit its type",
      "decides whether an operation overflows"),
  SHIFT_COUNT(
      FaultKind.INVALID_SHIFT,
      "shift by a count that is negative, or not below the width of the type",
      "is used as the count of a shift"),
  SHIFTED_SIGN(FaultKind.INVALID_SHIFT, "left shift of a negative number", "is shifted left"),
  CONSTANT_SHIFT(FaultKind.INVALID_SHIFT, "invalid shift of a constant", "is shifted"),
  SUPPRESSED_OVERFLOW(
      FaultKind.SIGNED_OVERFLOW, "a suppressed overflow check would fail", "is checked"),
  SUPPRESSED_RANGE(FaultKind.OUT_OF_RANGE, "a suppressed range check would fail", "is checked");

  private final FaultKind fault;
  private final String message;
  private final String use;

  CheckKind(FaultKind fault, String message, String use) {
    this.fault = fault;
    this.message = message;
    this.use = use;
  }

  public FaultKind fault() {
    return fault;
  }

  /** What the report says when the check fails. */
  public String message() {
    return message;
  }

  /** What the report says of an uninitialised condition: "an uninitialised value ...". */
  public String use() {
    return use;
  }
}
