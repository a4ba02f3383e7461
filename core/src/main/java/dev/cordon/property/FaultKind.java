package dev.cordon.property;

import java.util.Locale;

/** The ways to violate a property. */
public enum FaultKind {
  NULL_DEREFERENCE(Property.VALID_DEREF),
  INVALID_POINTER(Property.VALID_DEREF),
  USE_AFTER_FREE(Property.VALID_DEREF),
  USE_AFTER_SCOPE(Property.VALID_DEREF),
  USE_AFTER_RETURN(Property.VALID_DEREF),
  HEAP_BUFFER_OVERFLOW(Property.VALID_DEREF),
  STACK_BUFFER_OVERFLOW(Property.VALID_DEREF),
  GLOBAL_BUFFER_OVERFLOW(Property.VALID_DEREF),
  MEMBER_OVERFLOW(Property.VALID_DEREF),
  WRITE_TO_CONSTANT(Property.VALID_DEREF),
  INVALID_CALL(Property.VALID_DEREF),
  DOUBLE_FREE(Property.VALID_FREE),
  FREE_OF_NON_HEAP(Property.VALID_FREE),
  INTERIOR_FREE(Property.VALID_FREE),
  FREE_OF_INVALID_POINTER(Property.VALID_FREE),
  MEMORY_LEAK(Property.VALID_MEMTRACK),
  UNRELEASED_MEMORY(Property.VALID_MEMCLEANUP),
  UNINITIALISED_VALUE(Property.VALID_INIT),
  ASSERTION_FAILURE(Property.NO_CRASH),
  DIVISION_BY_ZERO(Property.NO_CRASH),
  RUNTIME_CHECK(Property.NO_CRASH),
  ERROR_CALL(Property.UNREACH_CALL);

  private final Property property;

  FaultKind(Property property) {
    this.property = property;
  }

  public Property property() {
    return property;
  }

  /** The name in reports, such as {@code use-after-free}. */
  public String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
