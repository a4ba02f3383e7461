package dev.cordon.solver.constraint;

import dev.cordon.term.PersistentMap;
import dev.cordon.term.Range;
import dev.cordon.term.Support;
import dev.cordon.term.Term;
import org.jspecify.annotations.Nullable;

/**
 * What a path is known to imply about the values of terms.
 *
 * @param support the inputs of all terms that have a fact
 * @param contradictory whether no input can satisfy the path
 */
public record Bounds(PersistentMap<Term, Fact> facts, Support support, boolean contradictory) {
  static final Bounds NONE = new Bounds(PersistentMap.empty(), Support.NONE, false);

  /** The term lies in the range, and has none of the excluded values. */
  public record Fact(Range range, PersistentMap<Long, Boolean> excluded) {
    /** What the fact leaves of a range, or null if that is nothing. */
    @Nullable Range narrow(Range other) {
      Range rest = range.meet(other);
      while (rest != null) {
        int width = rest.width();
        long mask = -1L >>> -width;
        Range inner;
        if (excludes(rest.low())) {
          inner = Range.between(width, rest.low() + 1, rest.high());
        } else if (excludes(rest.high())) {
          inner = Range.between(width, rest.low(), rest.high() - 1);
        } else if (excludes(rest.signedLow() & mask)) {
          inner = Range.between(width, rest.signedLow() + 1, rest.signedHigh());
        } else if (excludes(rest.signedHigh() & mask)) {
          inner = Range.between(width, rest.signedLow(), rest.signedHigh() - 1);
        } else {
          return rest;
        }
        rest = rest.isSingle() ? null : rest.meet(inner);
      }
      return null;
    }

    public boolean allows(long value) {
      return range.contains(value) && !excludes(value);
    }

    private boolean excludes(long value) {
      return excluded.get(value) != null;
    }
  }

  Bounds with(Term term, Fact fact) {
    return new Bounds(facts.with(term, fact), support.union(term.support()), contradictory);
  }

  Bounds refuted() {
    return new Bounds(facts, support, true);
  }
}
