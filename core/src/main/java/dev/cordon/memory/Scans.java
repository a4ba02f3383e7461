package dev.cordon.memory;

import dev.cordon.memory.Accesses.Target;
import dev.cordon.memory.Fault.Access;
import dev.cordon.property.Property;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads whose extent depends on the data. They give one term rather than a path for each length. */
public final class Scans {
  /** After this many open cases a scan splits the path, or it could not end in a huge object. */
  private static final int CASES_PER_PATH = 256;

  private static final String SEARCHED = "decides where a string ends";

  private final Execution execution;
  private final Terms terms;
  private final Rules rules;
  private final Accesses accesses;
  private final Pieces pieces;

  /** Says of each unit in turn whether the scan stops at it. */
  public interface Stop {
    Term at(Term unit);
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
    if (limit.isZero() || (!limit.isConstant() && execution.decide(isZero(limit)))) {
      return Term.constant(limit.width(), 0);
    }
    Target start = accesses.locate(text, unit, Access.READ);
    Term known = unit == 1 ? knownLength(start) : null;
    if (known == null) {
      return scan(text, unit, limit, this::isZero);
    }
    return checked(text, unit, known, limit);
  }

  /**
   * The number of units before the first at which to stop, at most {@code limit}, which is not zero.
   * Every unit that is looked at must be readable and initialised.
   */
  public Term scan(Value text, int unit, Term limit, Stop stop) {
    Target start = accesses.locate(text, unit, Access.READ);
    int width = limit.width();
    long room = execution.range(start.object().size()).last() - execution.range(start.offset()).first();
    long most = Long.divideUnsigned(room, unit);
    long allowed = execution.range(limit).last();
    most = Long.compareUnsigned(allowed, most) < 0 ? allowed : most;

    List<Term> stops = new ArrayList<>();
    List<Term> places = new ArrayList<>();
    Term going = Term.TRUE;
    Term unsetReached = Term.FALSE;
    Value.Unset blamed = null;
    long count = 0;
    for (; Long.compareUnsigned(count, most) < 0; count++) {
      Term index = Term.constant(width, count);
      Term offset = terms.add(start.offset(), Term.constant(width, count * unit));
      Value value = accesses.contentsOf(start).read(execution, offset, unit);
      if (value.unset() != null) {
        Term inside = terms.ule(plus(offset, unit), start.object().size());
        Term reached = terms.and(going, terms.and(inside, terms.ult(index, limit)));
        unsetReached = terms.or(unsetReached, terms.and(reached, terms.not(isZero(value.unsetMask()))));
        blamed = blamed == null ? value.unset() : blamed;
      }
      Term stopsHere = stop.at(pieces.number(value));
      if (stopsHere.isTrue()) {
        break;
      }
      if (!stopsHere.isFalse()) {
        stops.add(stopsHere);
        places.add(index);
        going = terms.and(going, terms.not(stopsHere));
      }
      boolean open = !stopsHere.isFalse() && stops.size() % CASES_PER_PATH == 0;
      if (open || (count + 1) % (CASES_PER_PATH * CASES_PER_PATH) == 0) {
        Term inside = terms.ult(offset, start.object().size());
        if (!execution.decide(terms.and(going, terms.and(inside, terms.ult(index, limit))))) {
          count++;
          break;
        }
      }
    }
    if (blamed != null && execution.decide(unsetReached)) {
      throw Halt.by(new Fault.Uninitialised(SEARCHED, blamed));
    }
    Term length = Term.constant(width, count);
    for (int i = stops.size() - 1; i >= 0; i--) {
      length = terms.ite(stops.get(i), places.get(i), length);
    }
    return checked(text, unit, length, limit);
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
        rules.checkInitialised(byteOf(target, Term.constant(size.width(), i)), use);
      }
      return;
    }
    Term index = execution.anyNumber(size.width());
    Term inside = terms.ult(index, size);
    Value some = byteOf(target, terms.ite(inside, index, Term.constant(size.width(), 0)));
    rules.checkInitialised(pieces.choose(inside, some, Value.of(some.bits())), use);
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
    return layer instanceof Layer.Text text && start.object().storage() == Storage.GLOBAL
        ? terms.sub(text.length(), start.offset())
        : null;
  }

  /** Cuts a length to the limit, and checks the units that were looked at to find it. */
  private Term checked(Value text, int unit, Term length, Term limit) {
    Term stopped = limit.isOnes() ? Term.TRUE : terms.ult(length, limit);
    Term units = terms.ite(stopped, plus(length, 1), limit);
    rules.checkAccess(text, terms.mul(units, Term.constant(units.width(), unit)), Access.READ);
    return terms.ite(stopped, length, limit);
  }

  private Value byteOf(Target target, Term index) {
    return accesses.contentsOf(target).read(execution, terms.add(target.offset(), index), 1);
  }

  private Term plus(Term term, long amount) {
    return terms.add(term, Term.constant(term.width(), amount));
  }

  private Term isZero(Term term) {
    return terms.eq(term, Term.constant(term.width(), 0));
  }
}
