package dev.cordon.ir;

import java.util.List;

/**
 * Where a struct holds an array member, at any depth. The arrays inside its elements are {@code
 * inner}, placed from the start of an element; elements are {@code stride} bytes apart.
 */
public record ArrayMember(long offset, long size, long stride, List<ArrayMember> inner) {
  private static final long ANY_SIZE = -1;

  /** A member whose size is not constant. */
  public static ArrayMember ofAnySize(long offset) {
    return new ArrayMember(offset, ANY_SIZE, 0, List.of());
  }

  public boolean hasAnySize() {
    return size == ANY_SIZE;
  }

  /** Whether one of the members, or an array inside one, has exactly this place and size. */
  public static boolean anyAt(List<ArrayMember> members, long offset, long size) {
    for (int index = 0; index < members.size(); index++) {
      ArrayMember member = members.get(index);
      long within = offset - member.offset;
      if (within == 0 && (size == member.size || member.hasAnySize())) {
        return true;
      }
      if (within >= 0
          && within < member.size
          && member.stride > 0
          && anyAt(member.inner, within % member.stride, size)) {
        return true;
      }
    }
    return false;
  }
}
