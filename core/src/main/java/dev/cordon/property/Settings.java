package dev.cordon.property;

import java.util.OptionalLong;

/**
 * What a program is checked for, and the world that it runs in. Every engine takes this one record.
 * Make one from {@link #of} and the {@code with} methods, so that a new setting changes no caller.
 *
 * @param maxLength the longest generated array, string or stream; empty for no limit
 */
public record Settings(Specification specification, Allocation allocation, OptionalLong maxLength) {
  /** A maximal length that also lifts the limits that generated arguments have by default. */
  public static final long ANY_LENGTH = Long.MAX_VALUE;

  /** Whether {@code malloc} and its kin may return null. */
  public enum Allocation {
    SUCCEEDS,
    MAY_FAIL
  }

  /** The settings of a command line that names nothing but the properties. */
  public static Settings of(Specification specification) {
    return new Settings(specification, Allocation.SUCCEEDS, OptionalLong.empty());
  }

  public Settings withSpecification(Specification other) {
    return new Settings(other, allocation, maxLength);
  }

  public Settings withAllocation(Allocation other) {
    return new Settings(specification, other, maxLength);
  }

  public Settings withMaxLength(OptionalLong other) {
    return new Settings(specification, allocation, other);
  }
}
