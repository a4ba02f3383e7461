package dev.cordon.memory;

import dev.cordon.memory.Accesses.Target;
import dev.cordon.memory.Fault.Access;
import dev.cordon.property.Property;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads whose extent depends on the data. They give one term rather than a path for each length.
 */
public final class Scans {
  /** After this many open cases a scan splits the path, or it could not end in a huge object. */
  private static final int CASES_PER_PATH = 256;

  private static final int UNITS_PER_PATH = 1 << 16;

  private final Execution execution;
  private final Terms terms;
  private final Rules rules;
  private final Accesses accesses;
  private final Pieces pieces;

  /** Says of each position in turn, given the unit of each text, whether the scan stops there. */
  public interface Stop {
    Term at(Term[] units);
  }

  public Scans(Execution execution) {
    this.execution = execution;
    this.terms = execution.terms();
    this.rules = new Rules(execution);
    this.accesses = new Accesses(execution);
    this.pieces = new Pieces(execution);
  }

  /** The number of units before the first zero, at most {@code limit}. */
  public Term stringLength(Value text, int unit, Term limit) {
    if (execution.decide(isZero(limit))) {
      return Term.constant(limit.width(), 0);
    }
    Term known = unit == 1 ? knownLength(accesses.locate(text, unit, Access.READ)) : null;
    return known != null
        ? checked(List.of(text), unit, known, limit)
        : scan(List.of(text), unit, limit, units -> isZero(units[0]));
  }

  /**
   * Walks through the texts in step, and gives the number of units before the first stop, at most
   * {@code limit}. Every unit that is looked at must be readable and initialised.
   */
  public Term scan(List<Value> texts, int unit, Term limit, Stop stop) {
    int width = limit.width();
    if (execution.decide(isZero(limit))) {
      return Term.constant(width, 0);
    }
    Walk walk = new Walk(texts, unit, limit);
    List<Term> stops = new ArrayList<>();
    List<Term> places = new ArrayList<>();
    long count = 0;
    while (Long.compareUnsigned(count, walk.most) < 0) {
      Term stopsHere = stop.at(walk.unitsAt(count));
      if (stopsHere.isTrue()) {
        break;
      }
      boolean open = !stopsHere.isFalse();
      if (open) {
        stops.add(stopsHere);
        places.add(Term.constant(width, count));
        walk.going = terms.and(walk.going, terms.not(stopsHere));
      }
      count++;
      boolean due = (open && stops.size() % CASES_PER_PATH == 0) || count % UNITS_PER_PATH == 0;
      if (due && !execution.decide(walk.reaches(count))) {
        break;
      }
    }
    if (walk.blamed != null && execution.decide(walk.meetsUnset)) {
      throw Halt.by(new Fault.Uninitialised("decides where a search ends", walk.blamed));
    }
    Term length = Term.constant(width, count);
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
    Term index = execution.anyNumber(size.width());
    Term inside = terms.ult(index, size);
    Value some = read(target, terms.ite(inside, index, Term.constant(size.width(), 0)), 1);
    rules.checkInitialised(pieces.choose(inside, some, some.withUnset(null)), use);
  }

  /** The texts of one scan, and what has been met in them so far. */
  private final class Walk {
    private final List<Target> starts = new ArrayList<>();
    private final int unit;
    private final Term limit;

    /** No scan gets further than this without leaving an object. */
    long most;

    Term going = Term.TRUE;
    Term meetsUnset = Term.FALSE;
    Value.@Nullable Unset blamed;

    Walk(List<Value> texts, int unit, Term limit) {
      this.unit = unit;
      this.limit = limit;
      most = execution.range(limit).last();
      for (Value text : texts) {
        Target start = accesses.locate(text, unit, Access.READ);
        starts.add(start);
        execution.touch(start.object(), start.offset(), start.object().size());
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
          Term unset = terms.not(isZero(value.unsetMask()));
          meetsUnset = terms.or(meetsUnset, terms.and(reaches(index), unset));
          blamed = blamed == null ? value.unset() : blamed;
        }
        units[i] = pieces.number(value);
      }
      return units;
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
  }

  /** The length of an input string, or of a whole copy of one, that has not changed since. */
  private @Nullable Term knownLength(Target start) {
    Contents contents = accesses.contentsOf(start);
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
      rules.checkAccess(text, terms.mul(units, Term.constant(units.width(), unit)), Access.READ);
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
