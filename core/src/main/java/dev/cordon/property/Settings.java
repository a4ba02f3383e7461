package dev.cordon.property;

import dev.cordon.target.TargetMachine;
import java.util.OptionalLong;

/**
 * What a program is checked for, and the world that it runs in. Every engine takes this one record.
 * Make one from {@link #of} and the {@code with} methods, so that a new setting changes no caller.
 *
 * @param maxLength the longest generated array, string or stream; empty for no limit
 * @param stackSize the bytes of the stack, if the user has said so
 */
public record Settings(
    Specification specification,
    Allocation allocation,
    OptionalLong maxLength,
    OptionalLong stackSize) {
  /** Linux's usual limit. */
  private static final long USUAL_STACK_SIZE = 8 << 20;

  /** A maximal length that also lifts the limits that generated arguments have by default. */
  public static final long ANY_LENGTH = Long.MAX_VALUE;

  /** Whether {@code malloc} and its kin may return null. */
  public enum Allocation {
    SUCCEEDS,
    MAY_FAIL
  }

  /** The settings of a command line that names nothing but the properties. */
  public static Settings of(Specification specification) {
    return new Settings(
        specification, Allocation.SUCCEEDS, OptionalLong.empty(), OptionalLong.empty());
  }

  public Settings withSpecification(Specification other) {
    return new Settings(other, allocation, maxLength, stackSize);
  }

  public Settings withAllocation(Allocation other) {
    return new Settings(specification, other, maxLength, stackSize);
  }

  public Settings withMaxLength(OptionalLong other) {
    return new Settings(specification, allocation, other, stackSize);
  }

  public Settings withStackSize(OptionalLong other) {
    return new Settings(specification, allocation, maxLength, other);
  }

  /** The bytes beyond which the stack overflows; empty where that is not checked. */
  public OptionalLong stackLimit(TargetMachine target) {
    boolean isChecked =
        specification.rules() == Specification.Rules.STRICT
            && specification.checks(Property.NO_CRASH);
    return isChecked
        ? OptionalLong.of(statedStackSize(target).orElse(USUAL_STACK_SIZE))
        : OptionalLong.empty();
  }

  /** The size that the user or a linker script has given the stack. */
  public OptionalLong statedStackSize(TargetMachine target) {
    return stackSize.isPresent() ? stackSize : target.memoryMap().stackSize();
  }
}
