package dev.cordon.jit.runtime;

import dev.cordon.target.DataModel;

/**
 * The bits of a pointer. The upper ones are the id of an entry in the {@link ObjectTable}, so the
 * origin is part of the value and survives every copy and cast. The lower ones are those of its
 * address in the {@link Arena}.
 *
 * <p>A 64-bit pointer holds the whole address, has a marker above the id, and leaves 17 bits free
 * for tags, as on x86-64.
 *
 * <p>A 32-bit pointer has no room for both, so it is paged like a virtual address. Its id numbers a
 * page of 8 KiB. An object has as many consecutive pages as it needs, with an unused guard zone on
 * either side, and the table holds the displacement from its pointers to its addresses.
 *
 * @param offsetBits how many bits lie below the id
 * @param reach how far outside its object a number may point and still be taken for a pointer
 * @param spareIds how many ids are never used at either end, where small numbers would have them
 */
public record PointerFormat(
    int bytes, int offsetBits, int idBits, long marker, long reach, int spareIds) {
  /** The least size of a guard zone. */
  public static final long GUARD = 256;

  public static PointerFormat of(DataModel model) {
    return switch (model) {
      case LP64 -> new PointerFormat(8, Arena.ADDRESS_BITS, 18, 1L << 46, 4096, 1);
      case ILP32 -> new PointerFormat(4, 13, 19, 0, 64, 8192);
    };
  }

  public boolean isPaged() {
    return offsetBits < Arena.ADDRESS_BITS;
  }

  public long offsetMask() {
    return (1L << offsetBits) - 1;
  }

  public int idCount() {
    return 1 << idBits;
  }

  /** No smaller number is a pointer. */
  public long lowest() {
    return (long) spareIds << offsetBits;
  }

  /** The id in a pointer's bits, which may be that of a later page of its object. */
  int page(long pointer) {
    return (int) (pointer >>> offsetBits) & (idCount() - 1);
  }

  /** How many consecutive ids an object takes. */
  int pageCount(long address, long size, int alignment) {
    if (!isPaged()) {
      return 1;
    }
    long end = leadIn(address, size) + size + guard(size);
    return (int) (end >> offsetBits) + 1 + (alignment >> offsetBits);
  }

  /** The pointer to the first byte of an object whose ids start with this one. */
  long start(int id, long address, long size, int alignment) {
    long base = (long) id << offsetBits;
    return isPaged()
        ? (base + leadIn(address, size) + alignment - 1) & -alignment
        : marker | base | address;
  }

  long withoutTag(long pointer) {
    return pointer & (marker | ((1L << (offsetBits + idBits)) - 1));
  }

  /** How far into its pages an object starts. */
  private long leadIn(long address, long size) {
    return ((address - guard(size)) & offsetMask()) + guard(size);
  }

  /** Larger objects are walked in larger strides. */
  private static long guard(long size) {
    return Math.max(GUARD, size >> 2);
  }
}
