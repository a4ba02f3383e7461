package dev.cordon.entry.plan;

/**
 * How long arrays get without {@code --max-length}. An array of bytes has one symbolic length. Any
 * other array costs a path for each length, and exponentially many if making an element splits the
 * path too.
 */
public final class LengthLimits {
  public static final long BYTES = 1024;

  /**
   * The limit where elements do not split the path. Up to this length, even bytes are chosen one by
   * one.
   */
  public static final long FLAT = 32;

  public static final long BRANCHING = 3;

  /** A type that allows no more elements than this is covered whole. */
  private static final long SMALL_TYPE = 256;

  private LengthLimits() {}

  /** The limit for elements that do not split the path, if the type allows {@code most} of them. */
  public static long flat(long most) {
    return most <= SMALL_TYPE ? most : FLAT;
  }
}
