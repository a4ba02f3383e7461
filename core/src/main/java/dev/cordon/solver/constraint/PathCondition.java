package dev.cordon.solver.constraint;

import dev.cordon.term.InputSupport;
import dev.cordon.term.Operation;
import dev.cordon.term.PersistentMap;
import dev.cordon.term.Term;
import dev.cordon.term.ValueRange;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A path condition: an immutable conjunction that shares its past with the paths it split from. */
public final class PathCondition {
  public static final PathCondition EMPTY =
      new PathCondition(null, 0, PersistentMap.empty(), KnownBounds.NONE, PathAncestry.ROOT);

  /** How far back a bound is looked for that a new one makes redundant. */
  private static final int LOOK_BACK = 6;

  private record Link(Term constraint, @Nullable Link earlier) {}

  /** Constraints that imply all members, the latest first. */
  private final @Nullable Link latest;

  private final int size;
  private final PersistentMap<Term, Boolean> members;
  private final KnownBounds bounds;
  private final PathAncestry ancestry;

  private PathCondition(
      @Nullable Link latest,
      int size,
      PersistentMap<Term, Boolean> members,
      KnownBounds bounds,
      PathAncestry ancestry) {
    this.latest = latest;
    this.size = size;
    this.members = members;
    this.bounds = bounds;
    this.ancestry = ancestry;
  }

  public PathCondition and(Term condition) {
    if (contains(condition)) {
      return this;
    }
    Link links = latest;
    int count = size;
    PersistentMap<Term, Boolean> known = members;
    IntervalPropagation propagation = new IntervalPropagation(bounds);
    for (Term conjunct : Subterms.conjuncts(condition)) {
      if (!contains(conjunct)) {
        count++;
        known = known.with(conjunct, true);
        if (!propagation.implies(conjunct)) {
          propagation.assume(conjunct);
          links = new Link(conjunct, withoutWeaker(links, conjunct, LOOK_BACK));
        }
      }
    }
    if (condition.is(Operation.AND)) {
      known = known.with(condition, true);
    }
    return new PathCondition(links, count, known, propagation.bounds(), ancestry.child());
  }

  /** Whether this very condition was added, alone or as part of a conjunction. */
  public boolean contains(Term condition) {
    return condition.isTrue() || members.get(condition) != null;
  }

  /** The last constraint that told something new, or true. */
  public Term latest() {
    return latest == null ? Term.TRUE : latest.constraint;
  }

  /** How many distinct conjuncts have been added. */
  public int size() {
    return size;
  }

  /**
   * The constraints that share an input with the terms, directly or through each other, in the
   * order of the path. Some that follow from the others are left out.
   */
  public List<Term> relevantTo(Collection<Term> terms) {
    InputSupport reached = InputSupport.NONE;
    for (Term term : terms) {
      reached = reached.union(term.support());
    }
    List<Term> relevant = new ArrayList<>();
    InputSupport before;
    do {
      before = reached;
      relevant.clear();
      for (Link link = latest; link != null; link = link.earlier) {
        if (link.constraint.support().overlaps(reached)) {
          relevant.add(link.constraint);
          reached = reached.union(link.constraint.support());
        }
      }
    } while (!before.includes(reached));
    Collections.reverse(relevant);
    return relevant;
  }

  /** Bounds that a term of at most 64 bits keeps on this path, found without the solver. */
  public Interval range(Term term) {
    return ranges().apply(term);
  }

  /** The same for many terms, whose common parts are looked at once. */
  public Function<Term, Interval> ranges() {
    IntervalPropagation propagation = new IntervalPropagation(bounds);
    return term -> {
      ValueRange range = propagation.range(term);
      return new Interval(range.low(), range.high());
    };
  }

  public PathAncestry ancestry() {
    return ancestry;
  }

  public KnownBounds bounds() {
    return bounds;
  }

  /** A counting loop tightens one bound at each turn; only the last need be kept. */
  @SuppressWarnings("ReferenceEquality") // An unchanged tail stays shared.
  private static @Nullable Link withoutWeaker(@Nullable Link link, Term stronger, int distance) {
    if (link == null || distance == 0) {
      return link;
    }
    if (isSameKindOfBound(link.constraint, stronger)) {
      return isTighter(stronger, link.constraint) ? link.earlier : link;
    }
    Link rest = withoutWeaker(link.earlier, stronger, distance - 1);
    return rest == link.earlier ? link : new Link(link.constraint, rest);
  }

  private static boolean isSameKindOfBound(Term a, Term b) {
    if (a.operation() != b.operation()) {
      return false;
    }
    return switch (a.operation()) {
      case NOT -> isSameKindOfBound(a.operand(0), b.operand(0));
      case ULT, SLT ->
          a.operand(0).equals(b.operand(0))
              && a.operand(0).isNarrow()
              && a.operand(1).isConstant()
              && b.operand(1).isConstant();
      default -> false;
    };
  }

  private static boolean isTighter(Term a, Term b) {
    return switch (a.operation()) {
      case NOT -> isTighter(b.operand(0), a.operand(0));
      case SLT -> a.operand(1).signedValue() < b.operand(1).signedValue();
      default -> Long.compareUnsigned(a.operand(1).value(), b.operand(1).value()) < 0;
    };
  }
}
