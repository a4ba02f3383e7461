package dev.cordon.memory.contents;

import dev.cordon.memory.object.UnsignedRange;
import dev.cordon.memory.object.Value;
import dev.cordon.target.TargetMachine;
import dev.cordon.term.Term;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of an object that were written at known offsets. A cell holds a literal byte, or one
 * byte of a larger value, so that a pointer or a term is read back as it was stored.
 */
public final class ByteCells {
  private static final int PAGE_BITS = 6;
  private static final int PAGE_SIZE = 1 << PAGE_BITS;

  /** Receives cells in the order of their offsets. */
  public interface Visitor {
    /** The cell is byte {@code part} of the value or, where that is null, the literal. */
    void visit(long offset, @Nullable Value value, int part);
  }

  private static final class Page {
    final byte[] parts;
    @Nullable Value @Nullable [] values;

    /** A bit for each cell that was written, that is no literal, and that has an origin. */
    long present;

    long indirect;
    long pointers;

    /** A bit for each literal that continues the scalar before it. */
    long continued;

    Page(byte[] parts) {
      this.parts = parts;
    }

    Page copy() {
      Page twin = new Page(parts.clone());
      twin.values = values == null ? null : values.clone();
      twin.present = present;
      twin.indirect = indirect;
      twin.pointers = pointers;
      twin.continued = continued;
      return twin;
    }

    @Nullable Value value(int cell) {
      return values == null || (indirect >>> cell & 1) == 0 ? null : values[cell];
    }

    void set(int cell, @Nullable Value value, int part) {
      long bit = 1L << cell;
      parts[cell] = (byte) part;
      present |= bit;
      continued &= ~bit;
      indirect = value == null ? indirect & ~bit : indirect | bit;
      pointers = value == null || value.origin() == null ? pointers & ~bit : pointers | bit;
      if (value != null && values == null) {
        values = new Value[parts.length];
      }
      if (values != null) {
        values[cell] = value;
      }
    }
  }

  private final CopyOnWriteMap<Page> pages;
  private final int pageSize;

  /** Cells for an object of that size; a small one gets a short page. */
  public ByteCells(Term objectSize) {
    this(
        new CopyOnWriteMap<>(Page::copy),
        objectSize.isConstant() && Long.compareUnsigned(objectSize.value(), PAGE_SIZE) < 0
            ? (int) objectSize.value()
            : PAGE_SIZE);
  }

  private ByteCells(CopyOnWriteMap<Page> pages, int pageSize) {
    this.pages = pages;
    this.pageSize = pageSize;
  }

  public ByteCells fork() {
    return new ByteCells(pages.fork(), pageSize);
  }

  ByteCells emptied() {
    return new ByteCells(new CopyOnWriteMap<>(Page::copy), pageSize);
  }

  public boolean isEmpty() {
    return pages.isEmpty();
  }

  public boolean has(long offset) {
    Page page = pages.get(offset >>> PAGE_BITS);
    return page != null && (page.present >>> cell(offset) & 1) != 0;
  }

  /** The value that a present cell is a part of, or null if it is a literal. */
  @Nullable Value value(long offset) {
    return existing(offset).value(cell(offset));
  }

  /** Whether a present cell was written together with the one before it. */
  @SuppressWarnings("ReferenceEquality")
  public boolean continuesScalar(long offset) {
    if (!has(offset - 1) || value(offset - 1) != value(offset)) {
      return false;
    }
    return value(offset) == null
        ? (existing(offset).continued >>> cell(offset) & 1) != 0
        : part(offset - 1) + 1 == part(offset);
  }

  /** Which byte of its value a present cell is, or its literal. */
  int part(long offset) {
    return existing(offset).parts[cell(offset)] & 0xff;
  }

  /** The bytes if they are all literals or exactly one stored value, within one page; else null. */
  @SuppressWarnings("ReferenceEquality")
  @Nullable Value readWhole(long offset, int size, TargetMachine target) {
    Page page = pages.get(offset >>> PAGE_BITS);
    int first = cell(offset);
    long wanted = ((1L << size) - 1) << first;
    if (page == null || first + size > pageSize || (page.present & wanted) != wanted) {
      return null;
    }
    if ((page.indirect & wanted) == 0 && size <= Long.BYTES) {
      long bits = 0;
      for (int i = size - 1; i >= 0; i--) {
        bits = (bits << 8) | (page.parts[first + i] & 0xff);
      }
      return Value.of(size * 8, inMemoryOrder(bits, size, target));
    }
    Value value = page.value(first);
    if (value == null || value.width() != size * 8) {
      return null;
    }
    for (int i = 0; i < size; i++) {
      if (page.value(first + i) != value || page.parts[first + i] != i) {
        return null;
      }
    }
    return value;
  }

  /** Turns a number into its bytes, the first of them lowest, and back. */
  private static long inMemoryOrder(long bits, int size, TargetMachine target) {
    return target.isBigEndian() ? Long.reverseBytes(bits) >>> (Long.SIZE - 8 * size) : bits;
  }

  public void write(long offset, Value value, TargetMachine target) {
    int size = value.width() / 8;
    boolean literal = value.isPlain() && value.bits().isConstant() && size <= Long.BYTES;
    long bits = literal ? inMemoryOrder(value.bits().value(), size, target) : 0;
    Page page = writable(offset);
    for (int i = 0; i < size; i++) {
      int cell = cell(offset + i);
      if (cell == 0 && i > 0) {
        page = writable(offset + i);
      }
      page.set(cell, literal ? null : value, literal ? (int) (bits >>> (8 * i)) : i);
      page.continued |= literal && i > 0 ? 1L << cell : 0;
    }
  }

  public void set(long offset, @Nullable Value value, int part) {
    writable(offset).set(cell(offset), value, part);
  }

  public void forEach(UnsignedRange offsets, Visitor visitor) {
    pages.forEach(
        pagesOf(offsets), (key, page) -> visit(key, page, page.present, offsets, visitor));
  }

  /** Visits the cells that have an origin. */
  public void forEachPointer(UnsignedRange offsets, Visitor visitor) {
    pages.forEach(
        pagesOf(offsets), (key, page) -> visit(key, page, page.pointers, offsets, visitor));
  }

  private static void visit(
      long key, Page page, long cells, UnsignedRange offsets, Visitor visitor) {
    for (long rest = cells; rest != 0; rest &= rest - 1) {
      int cell = Long.numberOfTrailingZeros(rest);
      long offset = key << PAGE_BITS | cell;
      if (offsets.contains(offset)) {
        visitor.visit(offset, page.value(cell), page.parts[cell] & 0xff);
      }
    }
  }

  private Page existing(long offset) {
    return Objects.requireNonNull(pages.get(offset >>> PAGE_BITS));
  }

  private Page writable(long offset) {
    Page page = pages.edit(offset >>> PAGE_BITS);
    if (page == null) {
      page = new Page(new byte[pageSize]);
      pages.put(offset >>> PAGE_BITS, page);
    }
    return page;
  }

  private static UnsignedRange pagesOf(UnsignedRange offsets) {
    return new UnsignedRange(offsets.first() >>> PAGE_BITS, offsets.last() >>> PAGE_BITS);
  }

  private static int cell(long offset) {
    return (int) offset & (PAGE_SIZE - 1);
  }
}
