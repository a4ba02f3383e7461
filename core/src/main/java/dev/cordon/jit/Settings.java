package dev.cordon.jit;

import dev.cordon.property.Specification;
import java.util.OptionalLong;

/**
 * What is compiled into the code, and the world that it runs in.
 *
 * @param maxLength what the models are told about {@code --max-length}; empty for no limit
 */
public record Settings(
    Specification specification, Allocation allocation, OptionalLong maxLength, Budget budget) {
  /** Whether {@code malloc} and its kin may return null. */
  public enum Allocation {
    SUCCEEDS,
    MAY_FAIL
  }
}
