package dev.cordon.entry.plan;

/**
 * How long arrays get without {@code --max-length}. Bytes have one symbolic length; other arrays
 * cost a path for each length, and a power of that if their elements split the path too.
 */
public final class LengthLimits {
  public static final long BYTES = 1024;

  /** Up to this length, even bytes are chosen one by one. */
  public static final long FLAT = 32;

  public static final long BRANCHING = 3;

  /** A type that allows no more elements than this is covered whole. */
  private static final long SMALL_TYPE = 256;

  private LengthLimits() {}

  /** For elements that do not split the path, where the type allows {@code most}. */
  public static long flat(long most) {
    return most <= SMALL_TYPE ? most : FLAT;
  }
}
