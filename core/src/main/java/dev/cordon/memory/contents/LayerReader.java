package dev.cordon.memory.contents;

import dev.cordon.memory.object.UnsignedRange;
import dev.cordon.memory.object.Value;
import dev.cordon.term.InputArray;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** Reads a scalar from a {@link Layer}, as a term that covers every place it may come from. */
public final class LayerReader {
  /** The value of a byte that the layer rules out. */
  private static final int FILLER = 'A';

  private final SymbolicPath path;
  private final Terms terms;
  private final ValueSlicing pieces;

  public LayerReader(SymbolicPath path) {
    this.path = path;
    this.terms = path.terms();
    this.pieces = new ValueSlicing(path);
  }

  /** One byte at a known offset, given in the width of the layer's own offsets. */
  public Value byteAt(Layer layer, Term offset) {
    return read(layer, offset, 1, UnsignedRange.ALL);
  }

  /** Reads {@code size} bytes at an offset that lies in {@code offsets}. */
  public Value read(Layer top, Term offset, int size, UnsignedRange offsets) {
    UnsignedRange range =
        offset.isConstant() ? new UnsignedRange(offset.value(), offset.value()) : offsets;
    Layer layer = skipUntouched(top, range.spanning(size));
    if (layer instanceof Layer.Frozen frozen) {
      return offset.isConstant()
          ? readKnown(frozen.cells, frozen.below, offset, size, Pointers.HIDDEN)
          : readAnywhere(frozen, offset, size, range);
    }
    if (layer instanceof Layer.Write write
        && write.value().width() == size * 8
        && aligned(size, offset, write.offset())) {
      return either(
          terms.eq(offset, write.offset()),
          () -> write.value(),
          () -> read(write.below(), offset, size, range));
    }
    if (layer instanceof Layer.Splice splice
        && aligned(size, offset, splice.offset(), splice.length())) {
      return readSplice(splice, offset, size, range);
    }
    if (layer instanceof Layer.Indices indices) {
      ElementField field = indices.field();
      int place = field.placeOf(offset, terms).orElse(-1);
      if (place == field.start() && size == field.size()) {
        return indexAt(indices, field.indexOf(offset, terms));
      }
      if (place >= 0
          && place + size <= field.stride()
          && (place + size <= field.start() || place >= field.start() + field.size())) {
        return read(indices.below(), offset, size, range);
      }
    }
    if (size == 1) {
      return readByte(layer, offset, range);
    }
    Value result = read(layer, offset, 1, range);
    for (int i = 1; i < size; i++) {
      result = pieces.append(result, read(layer, plus(offset, i), 1, range.spanning(i + 1L)));
    }
    return result;
  }

  /** Whether cells with an origin count. Below the top they are shadowed, so any value will do. */
  enum Pointers {
    VISIBLE,
    HIDDEN
  }

  /** Reads at a known offset from cells and, where they have gaps, from the layer below. */
  @SuppressWarnings("ReferenceEquality")
  Value readKnown(ByteCells cells, Layer below, Term offset, int size, Pointers pointers) {
    Value result = null;
    for (int done = 0, run; done < size; done += run) {
      long at = offset.value() + done;
      Value piece;
      run = 1;
      if (cells.has(at)) {
        Value whole = cells.value(at);
        int part = cells.part(at);
        while (whole != null
            && done + run < size
            && cells.has(at + run)
            && cells.value(at + run) == whole
            && cells.part(at + run) == part + run) {
          run++;
        }
        if (whole == null) {
          piece = Value.of(8, part);
        } else if (whole.origin() != null && pointers == Pointers.HIDDEN) {
          piece = Value.of(run * 8, 0);
        } else {
          piece = pieces.bytesOf(whole, part, run);
        }
      } else {
        while (done + run < size && !cells.has(at + run)) {
          run++;
        }
        piece = read(below, plus(offset, done), run, UnsignedRange.ALL);
      }
      result = result == null ? piece : pieces.append(result, piece);
    }
    return Objects.requireNonNull(result);
  }

  private static Layer skipUntouched(Layer top, UnsignedRange bytes) {
    Layer layer = top;
    while (true) {
      if (layer instanceof Layer.Write write && !write.touched().overlaps(bytes)) {
        layer = write.below();
      } else if (layer instanceof Layer.Splice splice && !splice.touched().overlaps(bytes)) {
        layer = splice.below();
      } else {
        return layer;
      }
    }
  }

  private Value readByte(Layer layer, Term offset, UnsignedRange range) {
    if (layer instanceof Layer.Uniform uniform) {
      return uniform.each();
    }
    return switch (layer) {
      case Layer.Residue residue -> Value.of(path.residue(residue.label(), offset));
      case Layer.OnDemand _ -> Value.of(8, 0);
      case Layer.Literal literal -> literalByte(literal.bytes(), offset);
      case Layer.Arbitrary any -> Value.of(input(any.source(), offset));
      case Layer.OneOf few -> Value.of(oneOf(few, offset));
      case Layer.Indices indices -> indexByte(indices, offset, range);
      case Layer.Line line -> Value.of(lineByte(line, offset));
      case Layer.Text text -> Value.of(textByte(text, offset));
      case Layer.Write write -> writtenByte(write, offset, range);
      case Layer.Uniform _, Layer.Splice _, Layer.Frozen _ -> read(layer, offset, 1, range);
    };
  }

  private Value literalByte(String bytes, Term offset) {
    long index = path.concretize(offset).value();
    return Value.of(8, index >= 0 && index < bytes.length() ? bytes.charAt((int) index) : 0);
  }

  private Term oneOf(Layer.OneOf few, Term offset) {
    Term any = input(few.source(), offset);
    Term chosen = Term.constant(8, few.values().isEmpty() ? 0 : few.values().getFirst());
    for (long value : few.values()) {
      chosen = terms.ite(terms.eq(any, Term.constant(8, value)), Term.constant(8, value), chosen);
    }
    return chosen;
  }

  private Value indexAt(Layer.Indices indices, Term element) {
    ElementField field = indices.field();
    Value any =
        read(indices.below(), field.offsetOf(element, terms), field.size(), UnsignedRange.ALL);
    Term stays =
        terms.or(
            terms.ule(indices.count(), element),
            Layer.Indices.isIndex(any.bits(), indices.limit(), indices.allowsNone(), terms));
    return new Value(
        terms.ite(stays, any.bits(), Term.constant(any.width(), 0)), null, any.unset());
  }

  private Value indexByte(Layer.Indices indices, Term offset, UnsignedRange range) {
    Term element = indices.field().indexOf(offset, terms);
    Value index = indexAt(indices, element);
    Value result = read(indices.below(), offset, 1, range);
    for (int i = 0; i < indices.field().size(); i++) {
      Term hit = terms.eq(offset, plus(indices.field().offsetOf(element, terms), i));
      result = pieces.choose(hit, pieces.bytesOf(index, i, 1), result);
    }
    return result;
  }

  private Term lineByte(Layer.Line line, Term offset) {
    Term any = input(line.source(), offset);
    Term delimits = terms.eq(any, Term.constant(8, line.delimiter()));
    Term early = terms.ult(plus(offset, 1), line.length());
    Term other = Term.constant(8, line.delimiter() == FILLER ? 0 : FILLER);
    return terms.ite(terms.and(delimits, early), other, any);
  }

  private Term textByte(Layer.Text text, Term offset) {
    Term any = input(text.source(), offset);
    Term zero = Term.constant(8, 0);
    Term character = terms.ite(terms.eq(any, zero), Term.constant(8, FILLER), any);
    return terms.ite(terms.ult(offset, text.length()), character, zero);
  }

  private Value writtenByte(Layer.Write write, Term offset, UnsignedRange range) {
    Value result = read(write.below(), offset, 1, range);
    for (int i = 0; i < write.value().width() / 8; i++) {
      Term hit = terms.eq(offset, plus(write.offset(), i));
      result = pieces.choose(hit, pieces.bytesOf(write.value(), i, 1), result);
    }
    return result;
  }

  private Value readSplice(Layer.Splice splice, Term offset, int size, UnsignedRange range) {
    Term within = terms.sub(offset, splice.offset());
    return either(
        terms.ult(within, splice.length()),
        () ->
            read(
                splice.source(), terms.add(within, splice.sourceOffset()), size, UnsignedRange.ALL),
        () -> read(splice.below(), offset, size, range));
  }

  /**
   * A case split over the offsets at which the read meets a cell; equal neighbours share a case.
   */
  private Value readAnywhere(Layer.Frozen frozen, Term offset, int size, UnsignedRange range) {
    long stride = 1L << Math.min(offset.trailingZeros(), 30);
    List<Long> starts = startsNearCells(frozen.cells, size, range, stride);
    long first = (range.first() + stride - 1) & -stride;
    boolean covered =
        !starts.isEmpty() && Long.divideUnsigned(range.last() - first, stride) == starts.size() - 1;
    List<Value> values = new ArrayList<>();
    for (long start : starts) {
      Term at = Term.constant(offset.width(), start);
      values.add(readKnown(frozen.cells, frozen.below, at, size, Pointers.HIDDEN));
    }
    Value result = covered ? values.getLast() : read(frozen.below, offset, size, range);
    for (int last = starts.size() - 1, from; last >= 0; last = from - 1) {
      from = last;
      while (from > 0
          && starts.get(from - 1) == starts.get(from) - stride
          && ValueSlicing.same(values.get(from - 1), values.get(last))) {
        from--;
      }
      Term span = Term.constant(offset.width(), starts.get(last) - starts.get(from));
      Term within = plus(offset, -starts.get(from));
      Term hit = from == last ? terms.eq(within, span) : terms.ule(within, span);
      result = pieces.choose(hit, values.get(last), result);
    }
    return result;
  }

  private static List<Long> startsNearCells(
      ByteCells cells, int size, UnsignedRange range, long stride) {
    List<Long> starts = new ArrayList<>();
    cells.forEach(
        range.spanning(size),
        (cell, value, part) -> {
          for (int back = size - 1; back >= 0; back--) {
            long start = cell - back;
            if (Long.compareUnsigned(back, cell) <= 0
                && (start & (stride - 1)) == 0
                && range.contains(start)
                && (starts.isEmpty() || Long.compareUnsigned(starts.getLast(), start) < 0)) {
              starts.add(start);
            }
          }
        });
    return starts;
  }

  private Value either(Term condition, Supplier<Value> ifTrue, Supplier<Value> ifFalse) {
    if (condition.isConstant()) {
      return condition.isTrue() ? ifTrue.get() : ifFalse.get();
    }
    return pieces.choose(condition, ifTrue.get(), ifFalse.get());
  }

  private static boolean aligned(int size, Term... numbers) {
    for (Term number : numbers) {
      if (number.trailingZeros() < Integer.numberOfTrailingZeros(size)) {
        return false;
      }
    }
    return Integer.bitCount(size) == 1;
  }

  private Term input(InputArray source, Term offset) {
    return terms.input(source, terms.resize(offset, Long.SIZE));
  }

  private Term plus(Term offset, long bytes) {
    return terms.add(offset, Term.constant(offset.width(), bytes));
  }
}
