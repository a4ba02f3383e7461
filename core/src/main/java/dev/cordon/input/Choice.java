package dev.cordon.input;

/**
 * A scalar that the program asked for.
 *
 * @param label who asked: {@code __VERIFIER_nondet_int}, {@code rand}, a parameter's name
 * @param value the number, or the bit pattern of a float
 */
public record Choice(String label, Format format, long value) {
  /** How to read the value. The order is that of {@code enum cordon_format} in the models. */
  public enum Format {
    SIGNED,
    UNSIGNED,
    FLOAT,
    DOUBLE,
    /** A signed number that is zero unless something unusual happens, such as a failure. */
    RARE;

    /** The value of the constant in C. */
    @SuppressWarnings("EnumOrdinal")
    public int code() {
      return ordinal();
    }
  }

  /** Maps any number into a range that may wrap around, and keeps those that are inside. */
  public static long within(long value, long low, long high) {
    long count = high - low + 1;
    return count == 0 ? value : low + Long.remainderUnsigned(value - low, count);
  }

  /** Whether this says only that nothing unusual happened. */
  public boolean isUneventful() {
    return format == Format.RARE && value == 0;
  }

  /** The value as a person would write it. */
  public String text() {
    return switch (format) {
      case SIGNED, RARE -> Long.toString(value);
      case UNSIGNED -> Long.toUnsignedString(value);
      case FLOAT -> Float.toString(Float.intBitsToFloat((int) value));
      case DOUBLE -> Double.toString(Double.longBitsToDouble(value));
    };
  }
}
