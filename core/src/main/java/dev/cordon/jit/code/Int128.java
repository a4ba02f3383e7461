package dev.cordon.jit.code;

import java.lang.constant.ClassDesc;
import java.math.BigInteger;
import java.nio.ByteBuffer;

/** An integer of 128 bits. Generated code calls these methods by name. */
public record Int128(long low, long high) {
  static final ClassDesc TYPE = JavaMembers.describe(Int128.class);

  public static Int128 signed(long value) {
    return new Int128(value, value >> 63);
  }

  public static Int128 unsigned(long value) {
    return new Int128(value, 0);
  }

  public static Int128 join(long low, long high) {
    return new Int128(low, high);
  }

  /** The lowest 128 bits of a number. */
  public static Int128 of(BigInteger value) {
    return new Int128(value.longValue(), value.shiftRight(64).longValue());
  }

  /** Its low bytes, of which there are more than eight, in the opposite order. */
  public Int128 reversed(int length) {
    return of(
        new Int128(Long.reverseBytes(high), Long.reverseBytes(low))
            .toUnsigned()
            .shiftRight(128 - 8 * length));
  }

  public BigInteger toSigned() {
    return new BigInteger(bytes());
  }

  public BigInteger toUnsigned() {
    return new BigInteger(1, bytes());
  }

  public Int128 add(Int128 other) {
    long sum = low + other.low;
    return new Int128(sum, high + other.high + (Long.compareUnsigned(sum, low) < 0 ? 1 : 0));
  }

  public Int128 subtract(Int128 other) {
    long borrow = Long.compareUnsigned(low, other.low) < 0 ? 1 : 0;
    return new Int128(low - other.low, high - other.high - borrow);
  }

  public Int128 multiply(Int128 other) {
    long carry = Math.unsignedMultiplyHigh(low, other.low);
    return new Int128(low * other.low, carry + low * other.high + high * other.low);
  }

  public Int128 divide(Int128 other) {
    return of(toSigned().divide(other.toSigned()));
  }

  public Int128 remainder(Int128 other) {
    return of(toSigned().remainder(other.toSigned()));
  }

  public Int128 divideUnsigned(Int128 other) {
    return of(toUnsigned().divide(other.toUnsigned()));
  }

  public Int128 remainderUnsigned(Int128 other) {
    return of(toUnsigned().remainder(other.toUnsigned()));
  }

  public Int128 and(Int128 other) {
    return new Int128(low & other.low, high & other.high);
  }

  public Int128 or(Int128 other) {
    return new Int128(low | other.low, high | other.high);
  }

  public Int128 xor(Int128 other) {
    return new Int128(low ^ other.low, high ^ other.high);
  }

  public Int128 shiftLeft(int count) {
    long moved = low << count;
    boolean far = (count & 64) != 0;
    return new Int128(far ? 0 : moved, far ? moved : (high << count) | ((low >>> 1) >>> ~count));
  }

  public Int128 shiftRight(int count) {
    long moved = high >>> count;
    boolean far = (count & 64) != 0;
    return new Int128(far ? moved : lowShiftedRight(count), far ? 0 : moved);
  }

  public Int128 shiftRightSigned(int count) {
    long moved = high >> count;
    boolean far = (count & 64) != 0;
    return new Int128(far ? moved : lowShiftedRight(count), far ? high >> 63 : moved);
  }

  public int compare(Int128 other) {
    return high != other.high
        ? Long.compare(high, other.high)
        : Long.compareUnsigned(low, other.low);
  }

  public int compareUnsigned(Int128 other) {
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
