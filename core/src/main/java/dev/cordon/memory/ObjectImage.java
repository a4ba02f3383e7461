package dev.cordon.memory;

import dev.cordon.ir.Function;
import dev.cordon.memory.contents.ByteCells;
import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.contents.LayerReader;
import dev.cordon.memory.contents.ObjectContents;
import dev.cordon.memory.object.MemoryObject;
import dev.cordon.memory.object.StackTrace;
import dev.cordon.memory.object.UnsignedRange;
import dev.cordon.memory.object.Value;
import dev.cordon.term.Term;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** The contents of a live object as scalars at known offsets, over a layer for the other bytes. */
public record ObjectImage(NavigableMap<Long, Value> fields, Layer rest) {
  /** An object with more scalars than this is an array, whose elements are not told apart. */
  private static final int MAX_FIELDS = 96;

  /** The control block of an Ada task is a record all the same. */
  private static final int MAX_FIELDS_OF_A_TASK = 1024;

  /** Up to so many zeros that were written over zeros do not count. */
  private static final int MAX_ZEROS = 1024;

  /** The image of an object on the current path. Its pointers are always among the fields. */
  public static ObjectImage of(ExecutionContext execution, MemoryObject object) {
    ObjectContents contents = execution.memory().find(object).liveContents();
    NavigableMap<Long, Integer> spans = new TreeMap<>();
    Layer rest = contents.below();
    int width = object.size().width();
    boolean isOverZeros = rest.equals(Layer.ZERO);
    int most = isMadeForTasking(object) ? MAX_FIELDS_OF_A_TASK : MAX_FIELDS;
    boolean isComplete = addSpans(contents.cells(), spans, isOverZeros ? MAX_ZEROS : most);
    if (isComplete && spans.size() > most) {
      spans
          .entrySet()
          .removeIf(
              span -> {
                Value value =
                    contents.read(execution, Term.constant(width, span.getKey()), span.getValue());
                return value.isPlain() && value.bits().isZero();
              });
    }
    if (!isComplete || spans.size() > most) {
      spans.clear();
      execution
          .memory()
          .pointersIn(object, UnsignedRange.ALL)
          .forEach((at, value) -> spans.put(at, value.width() / 8));
      rest = new Layer.Frozen(contents.cells().fork(), rest);
    } else {
      addBuriedSpans(rest, spans);
    }
    NavigableMap<Long, Value> fields = new TreeMap<>();
    spans.forEach(
        (at, size) -> fields.put(at, contents.read(execution, Term.constant(width, at), size)));
    return new ObjectImage(fields, rest);
  }

  private static boolean isMadeForTasking(MemoryObject object) {
    for (StackTrace call = object.created();
        call != null && call.function().isLibrary();
        call = call.caller()) {
      if (call.function().owner() == Function.Owner.TASKING) {
        return true;
      }
    }
    return false;
  }

  /** Reads bytes at any offset. The bytes of a pointer read as initialised numbers. */
  public Value read(ExecutionContext execution, Term offset, int size) {
    ByteCells cells = new ByteCells(Term.ones(offset.width()));
    Map<Long, Value> near =
        offset.isConstant()
            ? fields.subMap(offset.value() - 2L * Long.BYTES, offset.value() + size)
            : fields;
    near.forEach((at, value) -> cells.write(at, value, execution.target()));
    return new LayerReader(execution)
        .read(new Layer.Frozen(cells, rest), offset, size, UnsignedRange.ALL);
  }

  /** Adds the scalars that lie below a write at a symbolic offset, where they overlap no other. */
  private static void addBuriedSpans(Layer top, NavigableMap<Long, Integer> spans) {
    Layer layer = top;
    while (true) {
      if (layer instanceof Layer.Frozen frozen) {
        NavigableMap<Long, Integer> buried = new TreeMap<>();
        if (addSpans(frozen.cells, buried, MAX_FIELDS)
            && buried.size() + spans.size() <= MAX_FIELDS) {
          buried.forEach(
              (at, size) -> {
                Map.Entry<Long, Integer> before = spans.lowerEntry(at + size);
                if (before == null || before.getKey() + before.getValue() <= at) {
                  spans.put(at, size);
                }
              });
        }
        layer = frozen.below;
      } else if (layer instanceof Layer.Write write) {
        layer = write.below();
      } else if (layer instanceof Layer.Splice splice) {
        layer = splice.below();
      } else {
        return;
      }
    }
  }

  /** Adds where each stored scalar starts and how long it is; false if there are too many. */
  private static boolean addSpans(ByteCells cells, NavigableMap<Long, Integer> spans, int most) {
    cells.forEach(
        UnsignedRange.ALL,
        (offset, value, part) -> {
          Map.Entry<Long, Integer> last = spans.lastEntry();
          if (spans.size() > most) {
            return;
          }
          if (last != null && last.getValue() < Long.BYTES && cells.continuesScalar(offset)) {
            spans.put(last.getKey(), last.getValue() + 1);
          } else {
            spans.put(offset, 1);
          }
        });
    return spans.size() <= most;
  }
}
