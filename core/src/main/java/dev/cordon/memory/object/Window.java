package dev.cordon.memory.object;

/** The unsigned numbers from {@code first} to {@code last}. */
public record Window(long first, long last) {
  public static final Window ALL = new Window(0, -1);

  public boolean overlaps(Window other) {
    return Long.compareUnsigned(first, other.last) <= 0
        && Long.compareUnsigned(other.first, last) <= 0;
  }

  public boolean contains(long number) {
    return Long.compareUnsigned(number - first, last - first) <= 0;
  }

  /** The bytes that an access of {@code size} bytes at one of these offsets may touch. */
  public Window spanning(long size) {
    long end = last + (size == 0 ? 0 : size - 1);
    return new Window(first, Long.compareUnsigned(end, last) < 0 ? -1 : end);
  }

  public Window atMost(long limit) {
    return Long.compareUnsigned(last, limit) <= 0 || Long.compareUnsigned(first, limit) > 0
        ? this
        : new Window(first, limit);
  }
}
