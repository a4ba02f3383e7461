package dev.cordon.memory.rules;

import dev.cordon.ir.Primitive.Access;
import dev.cordon.memory.ExecutionContext;
import dev.cordon.memory.ObjectImage;
import dev.cordon.memory.TerminatorCandidates;
import dev.cordon.memory.contents.ValueSlicing;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.rules.CheckedAccesses.Target;
import dev.cordon.property.Property;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The state of one scan: the strings that it reads, and what it has found in them so far. */
final class ScanCursor {
  private static final int LONG_STRING = 24;

  private final ExecutionContext execution;
  private final Terms terms;
  private final CheckedAccesses accesses;
  private final ValueSlicing pieces;
  private final List<Target> starts = new ArrayList<>();
  private final int unit;
  private final Term limit;

  /** No scan gets further than this without leaving an object. */
  long most;

  Term going = Term.TRUE;
  Term meetsUnset = Term.FALSE;
  Value.@Nullable Unset blamed;

  ScanCursor(ExecutionContext execution, List<Value> texts, int unit, Term limit) {
    this.execution = execution;
    this.terms = execution.terms();
    this.accesses = new CheckedAccesses(execution);
    this.pieces = new ValueSlicing(execution);
    this.unit = unit;
    this.limit = limit;
    most = execution.range(limit).last();
    for (Value text : texts) {
      Target start = accesses.locate(text, unit, Access.READ);
      starts.add(start);
      execution.observer().scanning(start.object(), start.offset());
      long size = execution.range(start.object().size()).last();
      long room = Long.divideUnsigned(size - execution.range(start.offset()).first(), unit);
      most = Long.compareUnsigned(room, most) < 0 ? room : most;
    }
  }

  Term[] unitsAt(long index) {
    Term[] units = new Term[starts.size()];
    for (int i = 0; i < units.length; i++) {
      Value value = read(starts.get(i), Term.constant(limit.width(), index * unit), unit);
      if (value.unset() != null) {
        noteUnset(value, reaches(index));
      }
      units[i] = pieces.number(value);
    }
    return units;
  }

  /**
   * Over-approximates the rest of the scan by an unknown position at which it could stop. Null if
   * the strings are short, or one is not known to have a terminator.
   */
  @Nullable Term approximateEnd(long from, StringScans.Stop stop) {
    if (Long.compareUnsigned(most - from, LONG_STRING) < 0) {
      return null;
    }
    int width = limit.width();
    Term end = execution.numberFor("end of a search", width);
    Term isInside = Term.TRUE;
    for (Target start : starts) {
      Term last = unitsBeforeTerminator(start);
      if (last == null) {
        return null;
      }
      isInside = terms.and(isInside, terms.ule(end, last));
    }
    execution.assume(isInside);
    Term[] units = new Term[starts.size()];
    for (int i = 0; i < units.length; i++) {
      units[i] = pieces.number(read(starts.get(i), bytesOf(end), unit));
    }
    Term isAhead = terms.or(terms.not(going), terms.ule(Term.constant(width, from), end));
    Term stops = stop.at(units);
    execution.assume(execution.forgetsElements() ? isAhead : terms.and(stops, isAhead));
    if (execution.specification().checks(Property.VALID_INIT)) {
      Term any = execution.numberFor("searched", width);
      Term isSeen = terms.and(going, terms.and(terms.ule(any, end), terms.ult(any, limit)));
      Term index = terms.ite(isSeen, any, Term.constant(width, 0));
      starts.forEach(start -> noteUnset(read(start, bytesOf(index), unit), isSeen));
    }
    return end;
  }

  /** Whether a text is known to have a terminator ahead. */
  boolean isTerminated() {
    return starts.stream().anyMatch(start -> unitsBeforeTerminator(start) != null);
  }

  private @Nullable Term unitsBeforeTerminator(Target start) {
    ObjectImage image = ObjectImage.of(execution, start.object());
    Term size = start.object().size();
    for (Term offset : TerminatorCandidates.in(image, size, unit, terms)) {
      Term distance = terms.sub(offset, start.offset());
      Term units =
          terms.lshr(distance, Term.constant(size.width(), Integer.numberOfTrailingZeros(unit)));
      Term isAhead =
          terms.and(terms.ule(start.offset(), offset), terms.eq(bytesOf(units), distance));
      Term isEnd =
          terms.and(isAhead, TerminatorCandidates.isAt(image, size, offset, unit, execution));
      if (execution.isCertain(terms.and(isEnd, missesPointers(image, offset)))) {
        return units;
      }
    }
    return null;
  }

  /** An image does not have the bytes of a pointer's address. */
  private Term missesPointers(ObjectImage image, Term offset) {
    Term misses = Term.TRUE;
    for (Map.Entry<Long, Value> field : image.fields().entrySet()) {
      if (field.getValue().origin() != null) {
        Term first = Term.constant(offset.width(), field.getKey());
        Term isBelow = terms.ule(plus(offset, unit), first);
        Term isAbove = terms.ule(plus(first, field.getValue().width() / 8), offset);
        misses = terms.and(misses, terms.or(isBelow, isAbove));
      }
    }
    return misses;
  }

  private Term bytesOf(Term units) {
    return terms.mul(units, Term.constant(units.width(), unit));
  }

  private void noteUnset(Value value, Term isSeen) {
    if (value.unset() != null) {
      meetsUnset = terms.or(meetsUnset, terms.and(isSeen, terms.not(isZero(value.unsetMask()))));
      blamed = blamed == null ? value.unset() : blamed;
    }
  }

  /** Whether the scan looks at this position, and it lies inside every object. */
  Term reaches(long index) {
    Term reached = terms.and(going, terms.ult(Term.constant(limit.width(), index), limit));
    for (Target start : starts) {
      Term end = plus(start.offset(), (index + 1) * unit);
      reached = terms.and(reached, terms.ule(end, start.object().size()));
    }
    return reached;
  }

  private Value read(Target target, Term distance, int size) {
    return accesses.contentsOf(target).read(execution, terms.add(target.offset(), distance), size);
  }

  private Term plus(Term term, long amount) {
    return terms.add(term, Term.constant(term.width(), amount));
  }

  private Term isZero(Term term) {
    return terms.eq(term, Term.constant(term.width(), 0));
  }
}
