package dev.cordon.ir;

import dev.cordon.property.FaultKind;

/**
 * What an {@link Instruction.Check} guards against. Both executors take all they need from here.
 */
public enum CheckKind {
  DIVISOR(FaultKind.DIVISION_BY_ZERO, "division by zero", "is used as a divisor");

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
