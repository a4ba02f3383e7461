package dev.cordon.solver.constraint;

import dev.cordon.term.InputSupport;
import dev.cordon.term.PersistentMap;
import dev.cordon.term.Term;
import dev.cordon.term.ValueRange;
import org.jspecify.annotations.Nullable;

/**
 * What a path is known to imply about the values of terms.
 *
 * @param support the inputs of all terms that have a fact
 * @param contradictory whether no input can satisfy the path
 */
public record KnownBounds(
    PersistentMap<Term, Fact> facts, InputSupport support, boolean contradictory) {
  static final KnownBounds NONE = new KnownBounds(PersistentMap.empty(), InputSupport.NONE, false);

  /** The term lies in the range, and has none of the excluded values. */
  public record Fact(ValueRange range, PersistentMap<Long, Boolean> excluded) {
    /** What the fact leaves of a range, or null if that is nothing. */
    @Nullable ValueRange narrow(ValueRange other) {
      ValueRange rest = range.meet(other);
      while (rest != null) {
        int width = rest.width();
        long mask = -1L >>> -width;
        ValueRange inner;
        if (excludes(rest.low())) {
          inner = ValueRange.between(width, rest.low() + 1, rest.high());
        } else if (excludes(rest.high())) {
          inner = ValueRange.between(width, rest.low(), rest.high() - 1);
        } else if (excludes(rest.signedLow() & mask)) {
          inner = ValueRange.between(width, rest.signedLow() + 1, rest.signedHigh());
        } else if (excludes(rest.signedHigh() & mask)) {
          inner = ValueRange.between(width, rest.signedLow(), rest.signedHigh() - 1);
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

  KnownBounds with(Term term, Fact fact) {
    return new KnownBounds(facts.with(term, fact), support.union(term.support()), contradictory);
  }

  KnownBounds refuted() {
    return new KnownBounds(facts, support, true);
  }
}
