package dev.cordon.jit.runtime;

import dev.cordon.target.DataModel;

/**
 * The bits of a pointer: its address in the {@link Arena}, above that the id of its entry in the
 * {@link ObjectTable}, and above that a marker. Since the origin is part of the value, it survives
 * every copy and cast. A 64-bit pointer leaves 17 bits free for tags, as on x86-64.
 *
 * @param reach how far outside its object a number may point and still be taken for a pointer
 */
public record PointerFormat(int bytes, int addressBits, int idBits, long marker, long reach) {
  public static PointerFormat of(DataModel model) {
    return switch (model) {
      case LP64 -> new PointerFormat(8, 28, 18, 1L << 46, 4096);
      case ILP32 -> new PointerFormat(4, 21, 11, 0, 64);
    };
  }

  public long addressMask() {
    return (1L << addressBits) - 1;
  }

  public int idCount() {
    return 1 << idBits;
  }

  public long address(long pointer) {
    return pointer & addressMask();
  }

  int id(long pointer) {
    return (int) (pointer >>> addressBits) & (idCount() - 1);
  }

  long pointer(int id, long address) {
    return marker | ((long) id << addressBits) | address;
  }

  /** The same place, reached through another entry. */
  long withId(long pointer, int id) {
    return pointer ^ ((long) (id(pointer) ^ id) << addressBits);
  }

  long withoutTag(long pointer) {
    return pointer & (marker | ((1L << (addressBits + idBits)) - 1));
  }
}
