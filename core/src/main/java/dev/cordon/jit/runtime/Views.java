package dev.cordon.jit.runtime;

import dev.cordon.ir.ArrayMember;
import java.util.ArrayList;
import java.util.List;

/**
 * Pointers that are bounded by an array member. They have an id of their own, so two pointers to
 * one byte can differ; comparisons and differences first give both the same id.
 */
public final class Views {
  private static final int PROBES = 8;

  private final ObjectTable table;
  private final PointerFormat format;

  /** Views by the hash of their place. An id here may be stale, so it is checked before use. */
  private final int[] known;

  private final List<List<ArrayMember>> layouts = new ArrayList<>();

  Views(ObjectTable table) {
    this.table = table;
    format = table.format;
    known = new int[format.idCount() + PROBES];
  }

  /** The number by which {@link #widen} knows the arrays of a struct. */
  public int number(List<ArrayMember> arrays) {
    if (!layouts.contains(arrays)) {
      layouts.add(arrays);
    }
    return layouts.indexOf(arrays);
  }

  /** Bounds a pointer by the member that starts there, as far as that lies within its bounds. */
  public long narrow(long pointer, long size) {
    int parent = format.id(pointer);
    long first = table.word(parent, ObjectTable.START);
    long last = table.word(parent, ObjectTable.READ_END);
    long start = Math.max(first, pointer);
    long length = Math.min(last, pointer + Math.clamp(size, 0, format.addressMask())) - start;
    if (length < 0 || !table.isLive(parent) || table.kind(parent) > ObjectTable.GLOBAL) {
      return pointer;
    }
    if (length == last - first && table.kind(parent) == ObjectTable.VIEW) {
      return pointer;
    }
    return format.withId(pointer, find(parent, format.address(start), length));
  }

  /** Lifts the bounds that are arrays of a struct which starts where the pointer points. */
  public long widen(long pointer, int layout) {
    List<ArrayMember> arrays = layouts.get(layout);
    long widened = pointer;
    for (int id = format.id(widened);
        table.kind(id) == ObjectTable.VIEW
            && table.isLive(id)
            && ArrayMember.anyAt(arrays, table.start(id) - widened, table.size(id));
        id = table.note(id)) {
      widened = format.withId(widened, table.note(id));
    }
    return widened;
  }

  /** The right operand of an equality, with the left's id if both belong to one object. */
  public long alias(long left, long right) {
    return left != right && table.isNear(left) && table.isNear(right) && shareObject(left, right)
        ? format.withId(right, format.id(left))
        : right;
  }

  /**
   * The right operand of an order or a difference, with the left's id if both are pointers. The
   * distance between two objects then cannot carry a pointer from one into the other.
   */
  public long alignNumber(long left, long right) {
    return table.isNear(left) && table.isNear(right)
        ? format.withId(right, format.id(left))
        : right;
  }

  /** As {@link #alignNumber}, for what is typed as a pointer and may be far outside its object. */
  public long alignPointer(long left, long right) {
    return shareObject(left, right)
        ? format.withId(right, format.id(left))
        : alignNumber(left, right);
  }

  private boolean shareObject(long left, long right) {
    return table.root(format.id(left)) == table.root(format.id(right));
  }

  private int find(int parent, long address, long size) {
    long hash = (address + size * 31 + parent) * 0x9e3779b97f4a7c15L;
    int home = (int) (hash >>> -format.idBits());
    int vacant = home;
    for (int probe = home; probe < home + PROBES; probe++) {
      int view = known[probe];
      if (table.kind(view) != ObjectTable.VIEW || !table.isLive(view)) {
        vacant = probe;
        break;
      }
      if (table.note(view) == parent
          && table.start(view) == format.pointer(view, address)
          && table.size(view) == size) {
        return view;
      }
    }
    known[vacant] = table.addView(parent, address, size);
    return known[vacant];
  }
}
