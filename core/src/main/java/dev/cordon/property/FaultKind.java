package dev.cordon.property;

import java.util.Locale;

/** The ways to violate a property. */
public enum FaultKind {
  NULL_DEREFERENCE(Property.VALID_DEREF, 476),
  INVALID_POINTER(Property.VALID_DEREF, 822),
  USE_AFTER_FREE(Property.VALID_DEREF, 416),
  USE_AFTER_SCOPE(Property.VALID_DEREF, 825),
  USE_AFTER_RETURN(Property.VALID_DEREF, 562),
  HEAP_BUFFER_OVERFLOW(Property.VALID_DEREF, 122),
  STACK_BUFFER_OVERFLOW(Property.VALID_DEREF, 121),
  GLOBAL_BUFFER_OVERFLOW(Property.VALID_DEREF, 787),
  MEMBER_OVERFLOW(Property.VALID_DEREF, 787),
  INDEX_OVERFLOW(Property.VALID_DEREF, 129),
  USE_AFTER_POISON(Property.VALID_DEREF, 825),
  MISALIGNED_ACCESS(Property.VALID_DEREF, 704),
  WRITE_TO_CONSTANT(Property.VALID_DEREF, 787),
  OVERLAPPING_COPY(Property.VALID_DEREF, 475),
  INVALID_CALL(Property.VALID_DEREF, 822),
  DOUBLE_FREE(Property.VALID_FREE, 415),
  FREE_OF_NON_HEAP(Property.VALID_FREE, 590),
  INTERIOR_FREE(Property.VALID_FREE, 761),
  FREE_OF_INVALID_POINTER(Property.VALID_FREE, 763),
  MEMORY_LEAK(Property.VALID_MEMTRACK, 401),
  UNRELEASED_MEMORY(Property.VALID_MEMCLEANUP, 401),
  UNINITIALISED_VALUE(Property.VALID_INIT, 457),
  ASSERTION_FAILURE(Property.NO_CRASH, 617),
  ABORT(Property.NO_CRASH, 617),
  DIVISION_BY_ZERO(Property.NO_CRASH, 369),
  DIVISION_OVERFLOW(Property.NO_CRASH, 190),
  RUNTIME_CHECK(Property.NO_CRASH, 248),
  UNHANDLED_EXCEPTION(Property.NO_CRASH, 248),
  STACK_OVERFLOW(Property.NO_CRASH, 770),
  DEADLOCK(Property.NO_CRASH, 833),
  DATA_RACE(Property.NO_DATA_RACE, 362),
  SIGNED_OVERFLOW(Property.NO_OVERFLOW, 190),
  INVALID_SHIFT(Property.NO_OVERFLOW, 1335),
  OUT_OF_RANGE(Property.NO_OVERFLOW, 681),
  ERROR_CALL(Property.UNREACH_CALL, 617);

  private final Property property;
  private final int cwe;

  FaultKind(Property property, int cwe) {
    this.property = property;
    this.cwe = cwe;
  }

  /**
   * The number in the Common Weakness Enumeration. A report refines that of an overflow by its
   * direction.
   */
  public int cwe() {
    return cwe;
  }

  public Property property() {
    return property;
  }

  /** Whether the processor's divide instruction traps on it. */
  public boolean isDivisionTrap() {
    return this == DIVISION_BY_ZERO || this == DIVISION_OVERFLOW;
  }

  /** The name in reports, such as {@code use-after-free}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
