package dev.cordon.memory.rules;

import dev.cordon.ir.Primitive.Access;
import dev.cordon.memory.ExecutionContext;
import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.contents.ObjectContents;
import dev.cordon.memory.contents.ValueSlicing;
import dev.cordon.memory.object.Value;
import dev.cordon.memory.rules.CheckedAccesses.Target;
import dev.cordon.property.Property;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads whose extent depends on the data. They give one term rather than a path for each length.
 */
public final class StringScans {
  /**
   * After this many symbolic positions a scan forks the path. Otherwise it would not end in a huge
   * object.
   */
  private static final int CASES_PER_PATH = 256;

  private static final int UNITS_PER_PATH = 1 << 16;

  /**
   * Where a path may over-approximate, this many symbolic positions of a long string are still
   * scanned exactly.
   */
  private static final int EXACT_CASES = 2;

  private final ExecutionContext execution;
  private final Terms terms;
  private final SafetyRules rules;
  private final CheckedAccesses accesses;
  private final ValueSlicing pieces;

  /** Says of each position in turn, given the unit of each text, whether the scan stops there. */
  public interface Stop {
    Term at(Term[] units);
  }

  /** What a known terminator is used for. */
  private enum Ending {
    ANY,
    TERMINATED,
    APPROXIMATED
  }

  public StringScans(ExecutionContext execution) {
    this.execution = execution;
    this.terms = execution.terms();
    this.rules = new SafetyRules(execution);
    this.accesses = new CheckedAccesses(execution);
    this.pieces = new ValueSlicing(execution);
  }

  /** The number of units before the first zero, at most {@code limit}. */
  public Term stringLength(Value text, int unit, Term limit) {
    if (execution.decide(isZero(limit))) {
      return Term.constant(limit.width(), 0);
    }
    Term known = unit == 1 ? knownLength(accesses.locate(text, unit, Access.READ)) : null;
    return known != null
        ? checked(List.of(text), unit, known, limit)
        : scanStrings(List.of(text), unit, limit, units -> isZero(units[0]));
  }

  /**
   * Walks through the texts in step, and gives the number of units before the first stop, at most
   * {@code limit}. Every unit that is looked at must be readable and initialised.
   */
  public Term scan(List<Value> texts, int unit, Term limit, Stop stop) {
    return scan(texts, unit, limit, stop, Ending.ANY);
  }

  /** A scan that stops at a zero if not before, and whose stop must see every character in turn. */
  public Term scanExactly(Value text, Term limit, Stop stop) {
    return scan(List.of(text), 1, limit, stop, Ending.TERMINATED);
  }

  /** A scan that stops at a zero in any of the texts, if not before. */
  public Term scanStrings(List<Value> texts, int unit, Term limit, Stop stop) {
    return scan(
        texts, unit, limit, stop, execution.mayApproximate() ? Ending.APPROXIMATED : Ending.ANY);
  }

  private Term scan(List<Value> texts, int unit, Term limit, Stop stop, Ending ending) {
    int width = limit.width();
    if (execution.decide(isZero(limit))) {
      return Term.constant(width, 0);
    }
    ScanCursor cursor = new ScanCursor(execution, texts, unit, limit);
    List<Term> stops = new ArrayList<>();
    List<Term> places = new ArrayList<>();
    long count = 0;
    Term approximated = null;
    while (Long.compareUnsigned(count, cursor.most) < 0) {
      Term stopsHere = stop.at(cursor.unitsAt(count));
      if (stopsHere.isTrue()) {
        break;
      }
      boolean open = !stopsHere.isFalse();
      if (open) {
        stops.add(stopsHere);
        places.add(Term.constant(width, count));
        cursor.going = terms.and(cursor.going, terms.not(stopsHere));
      }
      count++;
      if (ending == Ending.APPROXIMATED && open && stops.size() == EXACT_CASES) {
        approximated = cursor.approximateEnd(count, stop);
        if (approximated != null) {
          break;
        }
      }
      boolean due = (open && stops.size() % CASES_PER_PATH == 0) || count % UNITS_PER_PATH == 0;
      if (due && !execution.decide(cursor.reaches(count))) {
        break;
      }
    }
    if (cursor.blamed != null && execution.decide(cursor.meetsUnset)) {
      throw Halt.by(new Fault.Uninitialised("decides where a search ends", cursor.blamed));
    }
    if (ending == Ending.TERMINATED && count == cursor.most && count > 0 && cursor.isTerminated()) {
      // The last position is known to stop the scan. Saying so here spares the bounds check a
      // query.
      count--;
    }
    Term length = approximated != null ? approximated : Term.constant(width, count);
    for (int i = stops.size() - 1; i >= 0; i--) {
      length = terms.ite(stops.get(i), places.get(i), length);
    }
    return checked(texts, unit, length, limit);
  }

  /** Halts unless the bytes are readable and initialised. */
  public void observe(Value start, Term size) {
    Target target = accesses.locate(start, size, Access.READ);
    if (target == null || !execution.specification().checks(Property.VALID_INIT)) {
      return;
    }
    String use = "reaches output";
    if (size.isConstant() && target.offset().isConstant()) {
      for (long i = 0; i != size.value(); i++) {
        rules.checkInitialised(read(target, Term.constant(size.width(), i), 1), use);
      }
      return;
    }
    Term index = execution.numberFor("observed", size.width());
    Term inside = terms.ult(index, size);
    Value some = read(target, terms.ite(inside, index, Term.constant(size.width(), 0)), 1);
    rules.checkInitialised(pieces.choose(inside, some, some.withUnset(null)), use);
  }

  /** The length of an input string, or of a whole copy of one, that has not changed since. */
  private @Nullable Term knownLength(Target start) {
    ObjectContents contents = accesses.contentsOf(start);
    Layer layer = contents.below();
    if (!contents.cells().isEmpty()) {
      return null;
    }
    if (layer instanceof Layer.Splice splice
        && splice.source() instanceof Layer.Text text
        && splice.offset().equals(start.offset())
        && splice.sourceOffset().isZero()
        && splice.length().equals(plus(text.length(), 1))) {
      return text.length();
    }
    return layer instanceof Layer.Text text ? terms.sub(text.length(), start.offset()) : null;
  }

  /** Cuts a length to the limit, and checks the units that were looked at to find it. */
  private Term checked(List<Value> texts, int unit, Term length, Term limit) {
    Term stopped = limit.isOnes() ? Term.TRUE : terms.ult(length, limit);
    Term units = terms.ite(stopped, plus(length, 1), limit);
    for (Value text : texts) {
      accesses.touch(text, terms.mul(units, Term.constant(units.width(), unit)), Access.READ);
    }
    return terms.ite(stopped, length, limit);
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
