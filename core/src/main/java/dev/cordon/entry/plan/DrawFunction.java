package dev.cordon.entry.plan;

/**
 * The functions through which a driver takes input, as {@code runtime/driver/arguments.h} defines
 * them.
 */
public enum DrawFunction {
  SIGNED,
  UNSIGNED,
  CONCRETE,
  UP_TO,
  SIZE,
  FLOAT_BITS,
  DOUBLE_BITS,
  PRESENT,
  TOKEN,
  BYTES,
  STRING,
  BUFFER,
  BOUNDS,
  /** Two signed choices. Only Ada needs it, and its drivers define it themselves. */
  RECORDED
}
