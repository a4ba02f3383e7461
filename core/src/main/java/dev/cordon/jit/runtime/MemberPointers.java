package dev.cordon.jit.runtime;

import dev.cordon.ir.ArrayMember;
import java.util.ArrayList;
import java.util.List;

/**
 * Pointers that are bounded by an array member. The member has an entry of its own in the object
 * table, called a view, so two pointers to one byte can differ in their id. Comparisons and
 * differences first give both the same id.
 */
public final class MemberPointers {
  private static final int PROBES = 8;

  private final ObjectTable table;
  private final PointerFormat format;

  /** Views by the hash of their place. An id here may be stale, so it is checked before use. */
  private final int[] known;

  private final List<List<ArrayMember>> layouts = new ArrayList<>();

  MemberPointers(ObjectTable table) {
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
    int parent = table.id(pointer);
    long first = table.word(parent, ObjectTable.START);
    long last = table.word(parent, ObjectTable.READ_END);
    long start = Math.max(first, pointer);
    long length = Math.min(last, pointer + Math.clamp(size, 0, Arena.ADDRESS_MASK)) - start;
    if (length < 0 || !table.isLive(parent) || table.kind(parent) > ObjectTable.GLOBAL) {
      return pointer;
    }
    if (length == last - first && table.kind(parent) == ObjectTable.VIEW) {
      return pointer;
    }
    return table.withId(pointer, find(parent, start, length));
  }

  /** The size of a last member, which reaches to the end of a block that has extra room for it. */
  public long flexibleSize(long pointer, long declared, long padding) {
    int id = table.id(pointer);
    long room = table.word(id, ObjectTable.READ_END) - pointer;
    boolean isInBlock = table.kind(id) == ObjectTable.HEAP || table.kind(id) == ObjectTable.VIEW;
    return isInBlock && room > declared && room != declared + padding ? room : declared;
  }

  /** Lifts the bounds that are arrays of a struct which starts where the pointer points. */
  public long widen(long pointer, int layout) {
    List<ArrayMember> arrays = layouts.get(layout);
    long widened = pointer;
    for (int id = table.id(widened);
        table.kind(id) == ObjectTable.VIEW
            && table.isLive(id)
            && ArrayMember.anyAt(arrays, table.start(id) - widened, table.size(id));
        id = table.note(id)) {
      widened = table.withId(widened, table.note(id));
    }
    return widened;
  }

  /** The right operand of an equality, with the left's id if both belong to one object. */
  public long alias(long left, long right) {
    return left != right
            && !table.ids.isUntouched(format.page(left))
            && table.isNear(left)
            && table.isNear(right)
            && shareObject(left, right)
        ? table.withId(right, table.id(left))
        : right;
  }

  /**
   * The right operand of an order or a difference, with the left's id if both are pointers. The
   * distance between two objects then cannot carry a pointer from one into the other.
   */
  public long alignNumber(long left, long right) {
    return table.isNear(left) && table.isNear(right) ? table.withId(right, table.id(left)) : right;
  }

  /**
   * As {@link #alignNumber}, for what is typed as a pointer and may be far outside its object. An
   * origin is what its pointer was derived from, and names the object even if arithmetic has
   * carried into the pointer's id.
   */
  public long alignPointer(long left, long leftOrigin, long right, long rightOrigin) {
    if (shareObject(left, right)) {
      return table.withId(right, table.id(left));
    }
    return shareObject(leftOrigin, rightOrigin)
        ? alignOrigins(leftOrigin, right, rightOrigin)
        : alignNumber(left, right);
  }

  /** As {@link #alignPointer}, for an order between paged pointers. */
  public long alignPagedOrder(long left, long leftOrigin, long right, long rightOrigin) {
    long from = table.isNear(leftOrigin) ? leftOrigin : left;
    long to = table.isNear(rightOrigin) ? rightOrigin : right;
    return areApart(from, to)
        ? left + Long.signum(inObject(right, to) - inObject(left, from))
        : alignOrigins(from, right, to);
  }

  /**
   * The same for a difference. That between two objects is made too large, so that it cannot carry
   * a pointer from one into the other.
   */
  public long alignPagedDifference(long left, long leftOrigin, long right, long rightOrigin) {
    long from = table.isNear(leftOrigin) ? leftOrigin : left;
    long to = table.isNear(rightOrigin) ? rightOrigin : right;
    if (!areApart(from, to)) {
      return alignOrigins(from, right, to);
    }
    long distance = inObject(right, to) - inObject(left, from);
    long excess = table.size(table.root(table.id(from))) + format.reach();
    return left + distance + Long.signum(distance) * excess;
  }

  private long alignOrigins(long leftOrigin, long right, long rightOrigin) {
    return shareObject(leftOrigin, rightOrigin)
        ? right + table.shift(table.id(rightOrigin), table.id(leftOrigin))
        : right;
  }

  /** A pointer without the bounds of any member. */
  private long inObject(long pointer, long origin) {
    int id = table.id(origin);
    return pointer + table.shift(id, table.root(id));
  }

  private boolean areApart(long left, long right) {
    return !shareObject(left, right) && table.isNear(left) && table.isNear(right);
  }

  private boolean shareObject(long left, long right) {
    return table.root(table.id(left)) == table.root(table.id(right));
  }

  private int find(int parent, long start, long size) {
    long address = table.address(start);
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
          && table.address(table.start(view)) == address
          && table.size(view) == size) {
        return view;
      }
    }
    known[vacant] = table.addView(parent, start, size);
    return known[vacant];
  }
}
