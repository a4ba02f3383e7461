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
    RARE,
    /** What a read of a device's register gives. */
    REGISTER,
    /** Whether the handler that the label names comes in. */
    INTERRUPT;

    /**
     * Whether a program may ask for such choices for ever. A run ends once it has asked for many in
     * a row that its input does not hold.
     */
    public boolean isEndless() {
      return this == REGISTER || this == INTERRUPT;
    }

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

  /**
   * What an endless choice gives when the input has no more values for its label. A register
   * alternates between all ones and zero, which ends most polling loops.
   *
   * @param earlier how often that has happened for the label before
   */
  public static long unanswered(Format format, long low, long high, int earlier) {
    return format == Format.REGISTER && earlier % 2 == 0 ? high : low;
  }

  /** Whether this says only that nothing unusual happened. */
  public boolean isUneventful() {
    return format == Format.RARE && value == 0;
  }

  /** The value as a person would write it. */
  public String text() {
    return switch (format) {
      case SIGNED, RARE -> Long.toString(value);
      case UNSIGNED, INTERRUPT -> Long.toUnsignedString(value);
      case REGISTER -> "0x" + Long.toHexString(value);
      case FLOAT -> Float.toString(Float.intBitsToFloat((int) value));
      case DOUBLE -> Double.toString(Double.longBitsToDouble(value));
    };
  }
}
