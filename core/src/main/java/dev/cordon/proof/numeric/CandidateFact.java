package dev.cordon.proof.numeric;

import dev.cordon.memory.ExecutionContext;
import dev.cordon.memory.ObjectImage;
import dev.cordon.memory.TerminatorCandidates;
import dev.cordon.proof.shape.HeapNode;
import dev.cordon.proof.shape.NumericCell;
import dev.cordon.term.InputArray;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A candidate invariant. It is kept for as long as it holds on every path that arrives. */
public sealed interface CandidateFact {
  /** The values that one path gives to the numeric cells of an invariant's graph. */
  interface View {
    ExecutionContext execution();

    Term valueOf(NumericCell place);

    ObjectImage imageOf(HeapNode node);
  }

  Term holds(View view);

  /** The numbers that the fact mentions. */
  List<Quantity> quantities();

  default boolean mentions(NumericCell place) {
    return quantities().contains(Quantity.of(place));
  }

  /** A number in a fact: a numeric cell, or a fixed term. */
  record Quantity(@Nullable NumericCell place, Term fixed) {
    public static Quantity of(NumericCell place) {
      return new Quantity(place, place.initial.bits());
    }

    public static Quantity of(Term fixed) {
      return new Quantity(null, fixed);
    }

    Term in(View view) {
      return place != null ? view.valueOf(place) : fixed;
    }
  }

  enum Order {
    SIGNED_BELOW,
    SIGNED_AT_MOST,
    UNSIGNED_BELOW,
    UNSIGNED_AT_MOST;

    /** The narrower number is extended. */
    Term between(Term left, Term right, Terms terms) {
      int width = Math.max(left.width(), right.width());
      return switch (this) {
        case SIGNED_BELOW ->
            terms.slt(terms.signExtend(left, width), terms.signExtend(right, width));
        case SIGNED_AT_MOST ->
            terms.sle(terms.signExtend(left, width), terms.signExtend(right, width));
        case UNSIGNED_BELOW -> terms.ult(terms.resize(left, width), terms.resize(right, width));
        case UNSIGNED_AT_MOST -> terms.ule(terms.resize(left, width), terms.resize(right, width));
      };
    }
  }

  /** A constraint of the path on which the graph was made. */
  record Inherited(Term constraint) implements CandidateFact {
    @Override
    public List<Quantity> quantities() {
      return List.of();
    }

    @Override
    public Term holds(View view) {
      return constraint;
    }
  }

  /** One number is below another, or at most as large. */
  record Bound(Quantity low, Order order, Quantity high) implements CandidateFact {
    @Override
    public List<Quantity> quantities() {
      return List.of(low, high);
    }

    @Override
    public Term holds(View view) {
      return order.between(low.in(view), high.in(view), view.execution().terms());
    }
  }

  /** A cell stays within the number of elements of {@code 2^shift} bytes that an object has. */
  record Fits(NumericCell count, Order order, int shift, NumericCell size)
      implements CandidateFact {
    @Override
    public List<Quantity> quantities() {
      return List.of(Quantity.of(count));
    }

    @Override
    public Term holds(View view) {
      Terms terms = view.execution().terms();
      Term bytes = view.valueOf(size);
      Term room = terms.lshr(bytes, Term.constant(bytes.width(), shift));
      return order.between(view.valueOf(count), room, terms);
    }
  }

  /** A cell differs from its first value by a multiple of a power of two. */
  record Stride(NumericCell place, int lowBits) implements CandidateFact {
    @Override
    public List<Quantity> quantities() {
      return List.of(Quantity.of(place));
    }

    @Override
    public Term holds(View view) {
      Terms terms = view.execution().terms();
      return terms.eq(
          terms.extract(view.valueOf(place), 0, lowBits),
          terms.extract(place.initial.bits(), 0, lowBits));
    }
  }

  /** Two cells have changed in proportion, each by its own step in every iteration. */
  record Lockstep(NumericCell one, long oneStep, NumericCell other, long otherStep)
      implements CandidateFact {
    @Override
    public List<Quantity> quantities() {
      return List.of(Quantity.of(one), Quantity.of(other));
    }

    @Override
    public Term holds(View view) {
      int width = Math.max(one.bits().width(), other.bits().width());
      return view.execution()
          .terms()
          .eq(moved(view, one, otherStep, width), moved(view, other, oneStep, width));
    }

    private static Term moved(View view, NumericCell place, long factor, int width) {
      Terms terms = view.execution().terms();
      Term distance =
          terms.sub(
              terms.signExtend(view.valueOf(place), width),
              terms.signExtend(place.initial.bits(), width));
      return terms.mul(distance, Term.constant(width, factor));
    }
  }

  /** An object has an initialised, aligned zero of so many bytes at this offset. */
  record Terminated(HeapNode node, Quantity offset, int size) implements CandidateFact {
    @Override
    public List<Quantity> quantities() {
      return List.of(offset);
    }

    @Override
    public Term holds(View view) {
      return TerminatorCandidates.isAt(
          view.imageOf(node), view.valueOf(node.size), offset.in(view), size, view.execution());
    }
  }

  /**
   * The first {@code count} elements of an object, of {@code scale} bytes each, are initialised.
   */
  record Initialised(HeapNode node, Quantity count, int scale) implements CandidateFact {
    @Override
    public List<Quantity> quantities() {
      return List.of(count);
    }

    @Override
    public Term holds(View view) {
      ExecutionContext execution = view.execution();
      Terms terms = execution.terms();
      Term any = terms.input(new InputArray("index", node.size.bits().width()), 0);
      Term inside =
          terms.and(terms.ult(any, length(view)), terms.ult(any, view.valueOf(node.size)));
      Term mask = view.imageOf(node).read(execution, any, 1).unsetMask();
      return terms.or(terms.not(inside), terms.eq(mask, Term.constant(8, 0)));
    }

    /**
     * The facts, without the initialised prefixes of objects that are known to be initialised as a
     * whole.
     */
    public static List<CandidateFact> withoutNeedless(List<CandidateFact> facts) {
      Set<HeapNode> whole = new HashSet<>();
      for (CandidateFact fact : facts) {
        if (fact instanceof Initialised prefix && prefix.isWhole()) {
          whole.add(prefix.node);
        }
      }
      List<CandidateFact> needed = new ArrayList<>(facts);
      needed.removeIf(
          fact ->
              fact instanceof Initialised prefix
                  && !prefix.isWhole()
                  && whole.contains(prefix.node));
      return needed;
    }

    boolean isWhole() {
      return count.place == null && count.fixed.isOnes();
    }

    public Term length(View view) {
      Terms terms = view.execution().terms();
      int width = node.size.bits().width();
      return terms.mul(terms.resize(count.in(view), width), Term.constant(width, scale));
    }
  }
}
