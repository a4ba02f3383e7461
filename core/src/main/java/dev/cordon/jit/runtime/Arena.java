package dev.cordon.jit.runtime;

import dev.cordon.property.Property;
import dev.cordon.property.Specification;
import dev.cordon.target.TargetMachine;
import java.util.Objects;

/**
 * The bytes of all objects, addressed from zero: an unused page, the stack, the heap growing up and
 * the globals growing down. Its pages are reserved at once and exist only when touched. Where
 * initialisation is checked, each byte has a shadow whose set bits are the uninitialised ones.
 */
public final class Arena {
  static final int ADDRESS_BITS = 28;
  public static final long ADDRESS_MASK = (1L << ADDRESS_BITS) - 1;

  public static final long STACK_START = 1 << 16;

  /** How far an access that was checked can lie from a masked address. */
  public static final long MARGIN = 1 << 16;

  /*
   * What compiled code uses besides lies below address zero, so that one register reaches it all.
   */
  public static final long FUEL = -64;
  public static final long CARDS = -(1 << 20);
  public static final long COUNTERS = CARDS - 4L * CoverageCounters.CAPACITY;
  public static final long ENTRIES = COUNTERS - (16 << 20) - 0x440;
  public static final long DISPLACEMENTS = ENTRIES - (4 << 20) - 0x440;

  /** A write to the snapshot marks its first byte's card, and may reach a little beyond that. */
  public static final int CARD_BITS = 9;

  static final int CARD_OVERHANG = 64;

  /** Keeps a byte and its shadow from competing for one set of the processor's cache. */
  private static final long SKEW = 2 * MARGIN + 0x880;

  private static final RawMemory RAW = RawMemory.RAW;
  private static final int PATTERN_BYTES = 8192;

  /** Where address zero lies in the process. */
  public final long base;

  /** How far from a byte its shadow lies, or zero if there are no shadows. */
  public final long shadow;

  public final long stackEnd;
  final long size;

  /** How far from a byte the {@link Snapshot} keeps its copy. */
  final long pristine;

  private final long reservation;
  private final long zeros;
  private final long ones;

  public final boolean isBigEndian;

  Arena(Specification specification, TargetMachine target, long stackBytes) {
    isBigEndian = target.isBigEndian();
    size = ADDRESS_MASK + 1;
    stackEnd = STACK_START + Math.min(size / 8, stackBytes & -MARGIN);
    shadow = specification.checks(Property.VALID_INIT) ? size + SKEW : 0;
    pristine = shadow + size + SKEW;
    reservation = RAW.allocateMemory(MARGIN - DISPLACEMENTS + 2 * pristine);
    base = (reservation - DISPLACEMENTS + MARGIN - 1) & -MARGIN;
    RAW.setMemory(base + CARDS, (size >> CARD_BITS) + Long.BYTES, (byte) 0);
    zeros = base;
    ones = base + PATTERN_BYTES;
    RAW.setMemory(zeros, PATTERN_BYTES, (byte) 0);
    RAW.setMemory(ones, PATTERN_BYTES, (byte) -1);
  }

  void release() {
    RAW.freeMemory(reservation);
  }

  /** Makes bytes uninitialised. Without shadows they are zero, as they are in a replay. */
  public void forget(long address, long length) {
    spread(shadow == 0 ? zeros : ones, base + shadow + address, length);
  }

  public void fill(long address, int value, int undefined, long length) {
    markWritten(address, length);
    set(base + address, value, length);
    if (shadow != 0) {
      set(base + shadow + address, undefined, length);
    }
  }

  public void copy(long target, long source, long length) {
    markWritten(target, length);
    move(base + target, base + source, length);
  }

  /** Copies bytes and their shadows, between addresses of the process. */
  void move(long target, long source, long length) {
    RAW.copyMemory(null, source, null, target, length);
    if (shadow != 0) {
      RAW.copyMemory(null, source + shadow, null, target + shadow, length);
    }
  }

  void put(long address, byte[] bytes, int from, int length) {
    Objects.checkFromIndexSize(from, length, bytes.length);
    markWritten(address, length);
    RAW.copyMemory(bytes, RawMemory.BYTES + from, null, base + address, length);
    if (shadow != 0) {
      spread(zeros, base + shadow + address, length);
    }
  }

  /** Writes a number of four or eight bytes. */
  void putNumber(long address, long number, int length) {
    long value = isBigEndian ? reversed(number, length) : number;
    markWritten(address, length);
    for (int at = 0; at < length; at += Integer.BYTES) {
      RAW.putInt(base + shadow + address + at, 0);
      RAW.putInt(base + address + at, (int) (value >>> (8 * at)));
    }
  }

  void get(long address, byte[] bytes, int length) {
    Objects.checkFromIndexSize(0, length, bytes.length);
    RAW.copyMemory(null, base + address, bytes, RawMemory.BYTES, length);
  }

  /** Reads an unsigned number of at most eight bytes. */
  long number(long address, int length) {
    return isBigEndian ? reversed(bytes(address, length), length) : bytes(address, length);
  }

  /** The low bytes of a number, in the opposite order. */
  public static long reversed(long number, int length) {
    return Long.reverseBytes(number) >>> (-8 * length);
  }

  /** At most eight bytes, the first of them lowest. */
  long bytes(long address, int length) {
    return RAW.getLong(base + address) & (-1L >>> (-8 * length));
  }

  boolean isInitialised(long address, long length) {
    for (long at = 0; shadow != 0 && at < length; at += Long.BYTES) {
      if (bytes(shadow + address + at, (int) Math.min(Long.BYTES, length - at)) != 0) {
        return false;
      }
    }
    return true;
  }

  void markWritten(long address, long length) {
    long first = address >> CARD_BITS;
    long last = (address + length - 1) >> CARD_BITS;
    RAW.putByte(base + CARDS + first, (byte) 1);
    if (last > first) {
      RAW.setMemory(base + CARDS + first, last - first + 1, (byte) 1);
    }
  }

  private void set(long target, int value, long length) {
    if (value == 0) {
      spread(zeros, target, length);
    } else {
      RAW.setMemory(target, length, (byte) value);
    }
  }

  /** The JVM copies with vector instructions, and fills without them. */
  private static void spread(long pattern, long target, long length) {
    long done = 0;
    for (; length - done > PATTERN_BYTES; done += PATTERN_BYTES) {
      RAW.copyMemory(null, pattern, null, target + done, PATTERN_BYTES);
    }
    RAW.copyMemory(null, pattern, null, target + done, length - done);
  }
}
