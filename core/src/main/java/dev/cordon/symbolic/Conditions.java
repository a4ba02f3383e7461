package dev.cordon.symbolic;

import dev.cordon.property.Specification;
import java.util.OptionalLong;

/**
 * What a program is checked for, and the world that it runs in.
 *
 * @param maxLength the longest generated array, string or stream; empty for no limit
 */
public record Conditions(
    Specification specification, Allocation allocation, OptionalLong maxLength) {
  /** A maximal length that also lifts the limits that generated arguments have by default. */
  public static final long ANY_LENGTH = Long.MAX_VALUE;

  /** Whether {@code malloc} and its kin may return null. */
  public enum Allocation {
    SUCCEEDS,
    MAY_FAIL
  }
}
