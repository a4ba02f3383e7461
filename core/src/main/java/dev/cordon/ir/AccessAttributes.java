package dev.cordon.ir;

/**
 * What the source says about a load or a store, beyond its address and size.
 *
 * @param alignment the power of two that the compiler takes the address to be a multiple of
 * @param structure names the struct or record whose member is reached through a pointer, or is
 *     empty. It is only a hint: two types may have one name
 */
public record AccessAttributes(
    int alignment, boolean isVolatile, Ordering ordering, String structure) {
  /** An access of which nothing is known. */
  public static final AccessAttributes PLAIN = new AccessAttributes(1, false, Ordering.NOT_ATOMIC);

  /** The memory orders of C17 7.17.3. Like GCC, Cordon takes consume for acquire. */
  public enum Ordering {
    NOT_ATOMIC,
    RELAXED,
    ACQUIRE,
    RELEASE,
    SEQUENTIALLY_CONSISTENT
  }

  public AccessAttributes(int alignment, boolean isVolatile, Ordering ordering) {
    this(alignment, isVolatile, ordering, "");
  }

  /** The same for a part of the bytes, whose address may be any. */
  public AccessAttributes unaligned() {
    return alignment == 1 ? this : new AccessAttributes(1, isVolatile, ordering);
  }
}
