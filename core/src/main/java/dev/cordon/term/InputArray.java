package dev.cordon.term;

import org.jspecify.annotations.Nullable;

/** An unbounded array of inputs of at most 64 bits each, indexed by 64-bit terms. */
public record InputArray(String name, int width) {
  /** The name of the numbers that a proof puts in the place of hashes. */
  public static final String HASH = "any hash";

  // Written out because the generated methods are linked at run time, which slows start-up.
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof InputArray source && width == source.width && name.equals(source.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode() * 31 + width;
  }
}
