package dev.cordon.jit;

import dev.cordon.property.Specification;
import java.util.OptionalLong;

/**
 * What is compiled into the code, and the world that it runs in.
 *
 * @param maxLength what the models are told about {@code --max-length}; empty for no limit
 * @param hotAfter a function is compiled anew, for speed, once its average edge has run this often
 */
public record Settings(
    Specification specification,
    Allocation allocation,
    OptionalLong maxLength,
    Budget budget,
    long hotAfter) {
  /** By then the quick copy has taken about as long as optimising the function will. */
  public static final long USUALLY_HOT_AFTER = 1_000_000;

  /** Whether {@code malloc} and its kin may return null. */
  public enum Allocation {
    SUCCEEDS,
    MAY_FAIL
  }
}
