package dev.cordon.solver.constraint;

import dev.cordon.term.Operation;
import dev.cordon.term.PersistentMap;
import dev.cordon.term.RangeArithmetic;
import dev.cordon.term.Term;
import dev.cordon.term.ValueRange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * One pass of interval reasoning: up from the inputs to bound a term, and down from a condition to
 * bound its parts. Its work is limited, so it may know less than it could, but never more.
 */
public final class IntervalPropagation {
  private static final int MOST_TERMS = 1500;
  private static final int MOST_STEPS_DOWN = 24;
  private static final ValueRange TRUE = ValueRange.exactly(1, 1);
  private static final ValueRange FALSE = ValueRange.exactly(1, 0);

  private final Map<Term, ValueRange> computed = new HashMap<>();
  private final Set<Term> decided = new HashSet<>();
  private KnownBounds bounds;
  private int termsLeft = MOST_TERMS;
  private int depth;

  public IntervalPropagation(KnownBounds bounds) {
    this.bounds = bounds;
  }

  public KnownBounds bounds() {
    return bounds;
  }

  boolean implies(Term condition) {
    return range(condition).low() == 1;
  }

  public void assume(Term condition) {
    restrict(condition, TRUE);
  }

  public ValueRange range(Term term) {
    if (!term.support().overlaps(bounds.support())) {
      return term.range();
    }
    ValueRange range = computed.get(term);
    if (range == null) {
      range = termsLeft-- > 0 ? fromOperands(term) : term.range();
      computed.put(term, range);
    }
    KnownBounds.Fact fact = bounds.facts().get(term);
    ValueRange narrowed = fact == null ? range : fact.narrow(range);
    if (narrowed == null) {
      bounds = bounds.refuted();
      return range;
    }
    return narrowed;
  }

  private ValueRange fromOperands(Term term) {
    if (term.is(Operation.INPUT)) {
      return term.range();
    }
    List<ValueRange> operands = new ArrayList<>(3);
    for (Term operand : term.operands()) {
      if (!operand.isNarrow()) {
        return term.range();
      }
      operands.add(range(operand));
    }
    return RangeArithmetic.apply(term.operation(), term.width(), term.lowestBit(), operands)
        .tightenedBy(term.range());
  }

  private void restrict(Term term, ValueRange allowed) {
    ValueRange before = range(term);
    KnownBounds.Fact fact = new KnownBounds.Fact(before, exclusions(term));
    update(term, before, fact.narrow(allowed), fact.excluded());
  }

  private void exclude(Term term, ValueRange value) {
    ValueRange before = range(term);
    if (value.isSingle() && before.contains(value.low())) {
      KnownBounds.Fact fact =
          new KnownBounds.Fact(before, exclusions(term).with(value.low(), true));
      bounds = term.isConstant() ? bounds : bounds.with(term, fact);
      update(term, before, fact.narrow(before), fact.excluded());
    }
  }

  private PersistentMap<Long, Boolean> exclusions(Term term) {
    KnownBounds.Fact fact = bounds.facts().get(term);
    return fact == null ? PersistentMap.empty() : fact.excluded();
  }

  private void update(
      Term term,
      ValueRange before,
      @Nullable ValueRange after,
      PersistentMap<Long, Boolean> excluded) {
    if (after == null) {
      bounds = bounds.refuted();
      return;
    }
    boolean tighter = after.low() != before.low() || after.high() != before.high();
    tighter |= after.signedLow() != before.signedLow() || after.signedHigh() != before.signedHigh();
    if (tighter) {
      bounds = bounds.with(term, new KnownBounds.Fact(after, excluded));
    }
    // A condition that was known before may tell more now that its operands are better known.
    boolean news = term.width() == 1 ? after.isSingle() && decided.add(term) : tighter;
    if (news && !term.isConstant() && term.operand(0).isNarrow() && depth < MOST_STEPS_DOWN) {
      depth++;
      descend(term, after);
      depth--;
    }
  }

  private void descend(Term term, ValueRange range) {
    Term a = term.operand(0);
    Term b = term.operands().getLast();
    switch (term.operation()) {
      case EQ, ULT, SLT -> compare(term, range);
      case AND -> {
        if (term.width() == 1) {
          conjoin(a, b, range);
        }
      }
      case ADD -> {
        restrict(a, RangeArithmetic.subtract(range, range(b)));
        restrict(b, RangeArithmetic.subtract(range, range(a)));
      }
      case SUB -> {
        restrict(a, RangeArithmetic.add(range, range(b)));
        restrict(b, RangeArithmetic.subtract(range(a), range));
      }
      case ITE -> choose(a, term.operand(1), b, range);
      case CONCAT -> {
        restrict(a, RangeArithmetic.extract(range, b.width(), a.width()));
        restrict(b, RangeArithmetic.extract(range, 0, b.width()));
      }
      case NOT -> restrict(a, RangeArithmetic.subtract(ValueRange.exactly(a.width(), -1), range));
      case ZERO_EXTEND, SIGN_EXTEND -> restrict(a, RangeArithmetic.extract(range, 0, a.width()));
      case MUL -> restrict(a, InverseRanges.factor(range, range(a), range(b)));
      case EXTRACT -> restrict(a, InverseRanges.whole(range, term.lowestBit(), range(a)));
      default -> {}
    }
  }

  private void conjoin(Term a, Term b, ValueRange truth) {
    if (truth.low() == 1) {
      assume(a);
      assume(b);
    } else if (implies(a)) {
      restrict(b, FALSE);
    } else if (implies(b)) {
      restrict(a, FALSE);
    }
  }

  private void choose(Term condition, Term ifTrue, Term ifFalse, ValueRange range) {
    if (range(condition).high() == 0 || range(ifTrue).meet(range) == null) {
      restrict(condition, FALSE);
      restrict(ifFalse, range);
    } else if (implies(condition) || range(ifFalse).meet(range) == null) {
      assume(condition);
      restrict(ifTrue, range);
    }
  }

  private void compare(Term comparison, ValueRange truth) {
    Term a = comparison.operand(0);
    Term b = comparison.operand(1);
    boolean holds = truth.low() == 1;
    if (!comparison.is(Operation.EQ)) {
      order(comparison.operation(), holds ? a : b, holds ? b : a, holds ? 1 : 0);
    } else if (holds) {
      restrict(a, range(b));
      restrict(b, range(a));
    } else {
      exclude(a, range(b));
      exclude(b, range(a));
    }
  }

  /**
   * Assumes {@code lesser + gap <= greater}. A bound that wraps allows everything, which is safe.
   */
  private void order(Operation order, Term lesser, Term greater, int gap) {
    int width = lesser.width();
    ValueRange all = ValueRange.full(width);
    if (order == Operation.ULT) {
      restrict(lesser, ValueRange.between(width, 0, range(greater).high() - gap));
      restrict(greater, ValueRange.between(width, range(lesser).low() + gap, all.high()));
    } else {
      restrict(
          lesser, ValueRange.between(width, all.signedLow(), range(greater).signedHigh() - gap));
      restrict(
          greater, ValueRange.between(width, range(lesser).signedLow() + gap, all.signedHigh()));
    }
  }
}
