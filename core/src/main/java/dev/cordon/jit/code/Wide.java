package dev.cordon.jit.code;

import java.lang.constant.ClassDesc;
import java.math.BigInteger;
import java.nio.ByteBuffer;

/** An integer of 128 bits. Generated code calls these methods by name. */
public record Wide(long low, long high) {
  static final ClassDesc TYPE = Members.describe(Wide.class);

  public static Wide signed(long value) {
    return new Wide(value, value >> 63);
  }

  public static Wide unsigned(long value) {
    return new Wide(value, 0);
  }

  public static Wide join(long low, long high) {
    return new Wide(low, high);
  }

  /** The lowest 128 bits of a number. */
  public static Wide of(BigInteger value) {
    return new Wide(value.longValue(), value.shiftRight(64).longValue());
  }

  public BigInteger toSigned() {
    return new BigInteger(bytes());
  }

  public BigInteger toUnsigned() {
    return new BigInteger(1, bytes());
  }

  public Wide add(Wide other) {
    long sum = low + other.low;
    return new Wide(sum, high + other.high + (Long.compareUnsigned(sum, low) < 0 ? 1 : 0));
  }

  public Wide subtract(Wide other) {
    long borrow = Long.compareUnsigned(low, other.low) < 0 ? 1 : 0;
    return new Wide(low - other.low, high - other.high - borrow);
  }

  public Wide multiply(Wide other) {
    long carry = Math.unsignedMultiplyHigh(low, other.low);
    return new Wide(low * other.low, carry + low * other.high + high * other.low);
  }

  public Wide divide(Wide other) {
    return of(toSigned().divide(other.toSigned()));
  }

  public Wide remainder(Wide other) {
    return of(toSigned().remainder(other.toSigned()));
  }

  public Wide divideUnsigned(Wide other) {
    return of(toUnsigned().divide(other.toUnsigned()));
  }

  public Wide remainderUnsigned(Wide other) {
    return of(toUnsigned().remainder(other.toUnsigned()));
  }

  public Wide and(Wide other) {
    return new Wide(low & other.low, high & other.high);
  }

  public Wide or(Wide other) {
    return new Wide(low | other.low, high | other.high);
  }

  public Wide xor(Wide other) {
    return new Wide(low ^ other.low, high ^ other.high);
  }

  public Wide shiftLeft(int count) {
    long moved = low << count;
    boolean far = (count & 64) != 0;
    return new Wide(far ? 0 : moved, far ? moved : (high << count) | ((low >>> 1) >>> ~count));
  }

  public Wide shiftRight(int count) {
    long moved = high >>> count;
    boolean far = (count & 64) != 0;
    return new Wide(far ? moved : lowShiftedRight(count), far ? 0 : moved);
  }

  public Wide shiftRightSigned(int count) {
    long moved = high >> count;
    boolean far = (count & 64) != 0;
    return new Wide(far ? moved : lowShiftedRight(count), far ? high >> 63 : moved);
  }

  public int compare(Wide other) {
    return high != other.high
        ? Long.compare(high, other.high)
        : Long.compareUnsigned(low, other.low);
  }

  public int compareUnsigned(Wide other) {
    return high != other.high
        ? Long.compareUnsigned(high, other.high)
        : Long.compareUnsigned(low, other.low);
  }

  private long lowShiftedRight(int count) {
    return (low >>> count) | ((high << 1) << ~count);
  }

  private byte[] bytes() {
    return ByteBuffer.allocate(16).putLong(high).putLong(low).array();
  }
}
