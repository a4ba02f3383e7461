package dev.cordon.fuzz.sample;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** The bytes of one stream. Its buffer only grows, so editing soon stops allocating. */
public final class ByteTrack extends Track {
  private String name = "";
  private ByteBuffer buffer = ByteBuffer.allocate(0);
  private byte[] bytes = buffer.array();
  private int length;
  private boolean isOpened;

  public String name() {
    return name;
  }

  public int length() {
    return length;
  }

  /** The bytes up to {@link #length}, until the track next grows. */
  public byte[] bytes() {
    return bytes;
  }

  /** Bytes that this adds have any value. */
  public void resize(int newLength) {
    if (newLength > bytes.length) {
      bytes = Arrays.copyOf(bytes, Math.max(newLength, 2 * bytes.length));
      buffer = ByteBuffer.wrap(bytes);
    }
    length = newLength;
  }

  /** Puts {@code added} bytes of any value in the place of {@code removed} bytes. */
  public void splice(int at, int removed, int added) {
    int tail = length - at - removed;
    resize(length - removed + added);
    System.arraycopy(bytes, at + removed, bytes, at + added, tail);
  }

  /** Overwrites bytes, and grows where they pass the end. */
  public void write(int at, byte[] source, int start, int count) {
    resize(Math.max(length, at + count));
    System.arraycopy(source, start, bytes, at, count);
  }

  /** Puts a whole word in the place of {@code removed} bytes. */
  public void replace(int at, int removed, byte[] word) {
    splice(at, removed, word.length);
    write(at, word, 0, word.length);
  }

  public long number(int at, int width, ByteOrder order) {
    long value = 0;
    for (int i = 0; i < width; i++) {
      value |= (bytes[at + i] & 0xffL) << shift(i, width, order);
    }
    return value;
  }

  /** Grows where the number passes the end. */
  public void setNumber(int at, int width, ByteOrder order, long value) {
    resize(Math.max(length, at + width));
    for (int i = 0; i < width; i++) {
      bytes[at + i] = (byte) (value >>> shift(i, width, order));
    }
  }

  /** Where the word next occurs, or -1. */
  public int find(byte[] word, int from) {
    for (int at = from; at + word.length <= length; at++) {
      if (Arrays.equals(bytes, at, at + word.length, word, 0, word.length)) {
        return at;
      }
    }
    return -1;
  }

  /** Where the low {@code width} bytes of the number next occur, or -1. */
  public int find(long value, int width, ByteOrder order, int from) {
    long wanted = value & (-1L >>> -(Byte.SIZE * width));
    byte first = (byte) (value >>> shift(0, width, order));
    for (int at = from; at + width <= length; at++) {
      if (bytes[at] == first && number(at, width, order) == wanted) {
        return at;
      }
    }
    return -1;
  }

  /** One byte to a character. */
  String text() {
    return new String(bytes, 0, length, StandardCharsets.ISO_8859_1);
  }

  void reset(String newName) {
    name = newName;
    call = 0;
    length = 0;
    isOpened = false;
  }

  void copyFrom(ByteTrack other) {
    reset(other.name);
    call = other.call;
    write(0, other.bytes, 0, other.length);
  }

  boolean isOpened() {
    return isOpened;
  }

  ByteBuffer open() {
    isOpened = true;
    return buffer.limit(length);
  }

  /** Says whether the last run opened the stream, and forgets it. */
  boolean close() {
    boolean wasOpened = isOpened;
    isOpened = false;
    return wasOpened;
  }

  private static int shift(int index, int width, ByteOrder order) {
    return Byte.SIZE * (order == ByteOrder.LITTLE_ENDIAN ? index : width - 1 - index);
  }
}
