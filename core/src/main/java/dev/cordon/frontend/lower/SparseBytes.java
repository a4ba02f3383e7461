package dev.cordon.frontend.lower;

import dev.cordon.ir.Global;
import dev.cordon.target.TargetMachine;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** The initial bytes of an object that may be huge and mostly zero. */
final class SparseBytes {
  private static final int PAGE = 512;

  private final SortedMap<Long, byte[]> pages = new TreeMap<>();

  private final TargetMachine target;

  SparseBytes(TargetMachine target) {
    this.target = target;
  }

  /** Sets bits that were zero to the low bits of a number. */
  void put(long position, int bits, BigInteger value, Place.Order order) {
    if (value.signum() == 0) {
      return;
    }
    if (position % 8 == 0 && bits % 8 == 0 && bits <= Long.SIZE && !order.isBigEndian(target)) {
      long word = value.longValue();
      for (int index = 0; index < bits / 8; index++) {
        putByte(position / 8 + index, (int) (word >> (index * 8)));
      }
      return;
    }
    int covered = (int) (position % 8 + bits + 7) / 8;
    int shift = (int) (position % 8);
    boolean isLittle = !order.isBigEndian(target);
    BigInteger field = value.and(BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE));
    BigInteger placed = field.shiftLeft(isLittle ? shift : covered * 8 - shift - bits);
    for (int index = 0; index < covered; index++) {
      long offset = position / 8 + (isLittle ? index : covered - 1 - index);
      putByte(offset, placed.shiftRight(index * 8).intValue());
    }
  }

  /** What was set within the first {@code size} bytes. */
  List<Global.Part> parts(long size) {
    List<Global.Part> parts = new ArrayList<>();
    for (Map.Entry<Long, byte[]> page : pages.headMap(size).entrySet()) {
      int length = (int) Math.min(PAGE, size - page.getKey());
      parts.add(
          new Global.Data(
              page.getKey(), new String(page.getValue(), 0, length, StandardCharsets.ISO_8859_1)));
    }
    return parts;
  }

  private void putByte(long offset, int value) {
    pageOf(offset)[(int) (offset % PAGE)] |= (byte) value;
  }

  private byte[] pageOf(long offset) {
    long start = offset - offset % PAGE;
    byte[] page = pages.get(start);
    if (page == null) {
      page = new byte[PAGE];
      pages.put(start, page);
    }
    return page;
  }
}
