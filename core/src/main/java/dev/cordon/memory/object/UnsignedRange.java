package dev.cordon.memory.object;

/** The unsigned numbers from {@code first} to {@code last}. */
public record UnsignedRange(long first, long last) {
  public static final UnsignedRange ALL = new UnsignedRange(0, -1);

  public boolean overlaps(UnsignedRange other) {
    return Long.compareUnsigned(first, other.last) <= 0
        && Long.compareUnsigned(other.first, last) <= 0;
  }

  public boolean contains(long number) {
    return Long.compareUnsigned(number - first, last - first) <= 0;
  }

  /** The bytes that an access of {@code size} bytes at one of these offsets may touch. */
  public UnsignedRange spanning(long size) {
    long end = last + (size == 0 ? 0 : size - 1);
    return new UnsignedRange(first, Long.compareUnsigned(end, last) < 0 ? -1 : end);
  }

  public UnsignedRange atMost(long limit) {
    return Long.compareUnsigned(last, limit) <= 0 || Long.compareUnsigned(first, limit) > 0
        ? this
        : new UnsignedRange(first, limit);
  }
}
