package dev.cordon.memory.contents;

import dev.cordon.memory.object.UnsignedRange;
import dev.cordon.memory.object.Value;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The bytes of one object: cells on top of a {@link Layer}. Accesses are known to be in bounds.
 *
 * <p>An access at an unknown offset that may meet a pointer is tried offset by offset. So pointers
 * always stand in known cells, and what is reachable is exact on every path.
 */
public final class ObjectContents {
  /** A longer range becomes a layer, so that filling a huge block costs nothing. */
  private static final long CELLWISE_LIMIT = 1 << 16;

  private final Term objectSize;
  private ByteCells cells;
  private Layer below;

  public ObjectContents(Term objectSize, Layer initial) {
    this(objectSize, new ByteCells(objectSize), initial);
  }

  private ObjectContents(Term objectSize, ByteCells cells, Layer below) {
    this.objectSize = objectSize;
    this.cells = cells;
    this.below = below;
  }

  public ObjectContents fork() {
    return new ObjectContents(objectSize, cells.fork(), below);
  }

  public ByteCells cells() {
    return cells;
  }

  public Layer below() {
    return below;
  }

  public Value read(SymbolicPath path, Term offset, int size) {
    if (!offset.isConstant()) {
      Term length = Term.constant(offset.width(), size);
      if (!meetsPointer(path, offset, length)) {
        UnsignedRange offsets = path.range(offset).atMost(path.range(objectSize).last() - size);
        return new LayerReader(path).read(new Layer.Frozen(cells, below), offset, size, offsets);
      }
      return read(path, path.concretize(offset), size);
    }
    Value whole = cells.readWhole(offset.value(), size, path.target());
    return whole != null
        ? whole
        : new LayerReader(path).readKnown(cells, below, offset, size, LayerReader.Pointers.VISIBLE);
  }

  /** Makes the decisions of a write, and returns the offset to pass to {@link #write}. */
  public Term placeWrite(SymbolicPath path, Term offset, Value value) {
    if (offset.isConstant()) {
      return offset;
    }
    Term length = Term.constant(offset.width(), value.width() / 8);
    return value.origin() != null || meetsPointer(path, offset, length)
        ? path.concretize(offset)
        : offset;
  }

  public void write(SymbolicPath path, Term offset, Value value) {
    if (offset.isConstant()) {
      cells.write(offset.value(), value, path.target());
    } else {
      UnsignedRange touched =
          touched(path, offset, Term.constant(offset.width(), value.width() / 8));
      cover(new Layer.Write(offset, value, touched, snapshot()), null);
    }
  }

  /** Whether the range overlaps a cell with an origin on this path. */
  public boolean meetsPointer(SymbolicPath path, Term offset, Term length) {
    List<UnsignedRange> runs = new ArrayList<>();
    cells.forEachPointer(
        touched(path, offset, length),
        (cell, value, part) -> {
          boolean continues = !runs.isEmpty() && runs.getLast().last() == cell - 1;
          runs.add(new UnsignedRange(continues ? runs.removeLast().first() : cell, cell));
        });
    Terms terms = path.terms();
    Term end = terms.add(offset, length);
    Term overlaps = Term.FALSE;
    for (UnsignedRange run : runs) {
      Term startsInTime = terms.ule(offset, Term.constant(offset.width(), run.last()));
      Term reaches = terms.ult(Term.constant(offset.width(), run.first()), end);
      overlaps = terms.or(overlaps, terms.and(startsInTime, reaches));
    }
    return path.decide(overlaps);
  }

  /**
   * Copies a range from other contents, or from these. Where either range overlaps a pointer, the
   * offsets and the length are constants.
   */
  public void copy(
      SymbolicPath path, Term offset, Term length, ObjectContents source, Term sourceOffset) {
    boolean known = offset.isConstant() && length.isConstant();
    if (known && offset.isZero() && length.equals(objectSize) && source.isUniform()) {
      cells = cells.emptied();
      below = source.below;
    } else if (known
        && sourceOffset.isConstant()
        && Long.compareUnsigned(length.value(), CELLWISE_LIMIT) <= 0) {
      copyCells(path, offset.value(), (int) length.value(), source, sourceOffset);
    } else {
      ByteCells sourceCells = source.cells.fork();
      UnsignedRange touched = touched(path, offset, length);
      Layer rest = offset.isZero() && length.equals(objectSize) ? Layer.ZERO : snapshot();
      cover(
          new Layer.Splice(offset, length, source.snapshot(), sourceOffset, touched, rest),
          known ? touched : null);
      if (known && sourceOffset.isConstant()) {
        long shift = offset.value() - sourceOffset.value();
        sourceCells.forEachPointer(
            source.touched(path, sourceOffset, length),
            (cell, value, part) -> cells.set(cell + shift, value, part));
      }
    }
  }

  private void copyCells(SymbolicPath path, long to, int length, ObjectContents source, Term from) {
    @Nullable Value[] values = new Value[length];
    int[] parts = new int[length];
    LayerReader reader = new LayerReader(path);
    for (int i = 0; i < length; i++) {
      long at = from.value() + i;
      if (source.cells.has(at)) {
        values[i] = source.cells.value(at);
        parts[i] = source.cells.part(at);
      } else {
        Value each = reader.byteAt(source.below, Term.constant(from.width(), at));
        boolean literal = each.isPlain() && each.bits().isConstant();
        values[i] = literal ? null : each;
        parts[i] = literal ? (int) each.bits().value() : 0;
      }
    }
    for (int i = 0; i < length; i++) {
      cells.set(to + i, values[i], parts[i]);
    }
  }

  private boolean isUniform() {
    return cells.isEmpty() && below instanceof Layer.Uniform;
  }

  private Layer snapshot() {
    return cells.isEmpty() ? below : new Layer.Frozen(cells.fork(), below);
  }

  /**
   * Puts a layer on top of all cells except the pointers. The pointers within the given range are
   * removed.
   */
  private void cover(Layer layer, @Nullable UnsignedRange overwritten) {
    ByteCells kept = cells.emptied();
    cells.forEachPointer(
        UnsignedRange.ALL,
        (cell, value, part) -> {
          if (overwritten == null || !overwritten.contains(cell)) {
            kept.set(cell, value, part);
          }
        });
    cells = kept;
    below = layer;
  }

  private UnsignedRange touched(SymbolicPath path, Term offset, Term length) {
    return path.range(offset)
        .spanning(path.range(length).last())
        .atMost(path.range(objectSize).last() - 1);
  }
}
