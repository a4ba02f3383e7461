package dev.cordon.proof.numeric;

import dev.cordon.memory.ExecutionContext;
import dev.cordon.memory.ObjectImage;
import dev.cordon.memory.TerminatorCandidates;
import dev.cordon.memory.contents.ElementField;
import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.object.Value;
import dev.cordon.proof.shape.HeapNode;
import dev.cordon.proof.shape.NumericCell;
import dev.cordon.term.InputArray;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A candidate invariant. It is kept for as long as it holds on every path that arrives. */
public sealed interface CandidateFact {
  /** The values that one path gives to the numeric cells of an invariant's graph. */
  interface View {
    ExecutionContext execution();

    Term valueOf(NumericCell place);

    ObjectImage imageOf(HeapNode node);

    /** See {@link AnyBytes}. */
    Value anyByteOf(HeapNode node);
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

    public boolean isConstant() {
      return place == null && fixed.isConstant();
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

    boolean isStrict() {
      return this == SIGNED_BELOW || this == UNSIGNED_BELOW;
    }

    boolean isSigned() {
      return this == SIGNED_BELOW || this == SIGNED_AT_MOST;
    }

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

  /** A cell, divided by two to some power. The size of an array thus gives its length. */
  record Addend(NumericCell place, int shift) {
    Term in(View view, int width) {
      Terms terms = view.execution().terms();
      return terms.lshr(terms.resize(view.valueOf(place), width), Term.constant(width, shift));
    }
  }

  /** The sum of some numbers is another plus a constant, or at most that. */
  record Sum(List<Addend> parts, boolean isExact, Addend total, long slack)
      implements CandidateFact {
    @Override
    public List<Quantity> quantities() {
      return Stream.concat(parts.stream(), Stream.of(total))
          .map(each -> Quantity.of(each.place))
          .toList();
    }

    @Override
    public Term holds(View view) {
      Terms terms = view.execution().terms();
      int width = quantities().stream().mapToInt(each -> each.fixed.width()).max().orElseThrow();
      Term sum = Term.constant(width, Math.max(0, -slack));
      for (Addend part : parts) {
        sum = terms.add(sum, part.in(view, width));
      }
      Term bound = terms.add(total.in(view, width), Term.constant(width, Math.max(0, slack)));
      return isExact ? terms.eq(sum, bound) : terms.ule(sum, bound);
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
   * The low byte of a cell is a copy of the one that lies at an offset of an object, plus a step.
   */
  record Copied(NumericCell character, HeapNode node, NumericCell offset, int step)
      implements CandidateFact {
    @Override
    public List<Quantity> quantities() {
      return List.of(Quantity.of(character), Quantity.of(offset));
    }

    /** An invariant may take a byte for unset that a path has set, so such a byte says nothing. */
    @Override
    public Term holds(View view) {
      Terms terms = view.execution().terms();
      Value original = view.imageOf(node).read(view.execution(), index(view), 1);
      Term isSet =
          terms.and(
              terms.ult(index(view), view.valueOf(node.size)),
              terms.eq(original.unsetMask(), Term.constant(Byte.SIZE, 0)));
      return terms.or(terms.not(isSet), terms.eq(original.bits(), copy(view)));
    }

    public Term index(View view) {
      Terms terms = view.execution().terms();
      int width = node.size.bits().width();
      return terms.add(terms.resize(view.valueOf(offset), width), Term.constant(width, step));
    }

    public Term copy(View view) {
      return view.execution().terms().extract(view.valueOf(character), 0, Byte.SIZE);
    }
  }

  /** Some numbers have one of a few values. */
  sealed interface ValueSet extends CandidateFact {
    List<Long> values();

    /** The number that a counterexample is about. */
    Term element(View view);

    ValueSet withValues(List<Long> others);

    default Term isListed(View view) {
      Terms terms = view.execution().terms();
      Term element = element(view);
      Term isListed = Term.FALSE;
      for (long value : values()) {
        isListed = terms.or(isListed, terms.eq(element, Term.constant(element.width(), value)));
      }
      return isListed;
    }
  }

  /** A cell has one of a few values. */
  record Member(NumericCell place, List<Long> values) implements ValueSet {
    @Override
    public List<Quantity> quantities() {
      return List.of(Quantity.of(place));
    }

    @Override
    public Term holds(View view) {
      return isListed(view);
    }

    @Override
    public Term element(View view) {
      return view.valueOf(place);
    }

    @Override
    public ValueSet withValues(List<Long> others) {
      return new Member(place, others);
    }
  }

  /** Each byte of an initialised prefix has one of a few values. */
  record Elements(Initialised prefix, List<Long> values) implements ValueSet {
    @Override
    public List<Quantity> quantities() {
      return prefix.quantities();
    }

    @Override
    public Term holds(View view) {
      Terms terms = view.execution().terms();
      return terms.and(
          prefix.holds(view), terms.or(terms.not(prefix.covers(view)), isListed(view)));
    }

    @Override
    public Term element(View view) {
      return view.anyByteOf(prefix.node).bits();
    }

    @Override
    public ValueSet withValues(List<Long> others) {
      return new Elements(prefix, others);
    }
  }

  /** Whether the contents of an object express this fact, so that it is no condition on numbers. */
  default boolean isOnContents() {
    return this instanceof Initialised || this instanceof Elements || this instanceof Indices;
  }

  /** A number divided by two to some power, as an array's size gives its length. */
  record Limit(Quantity quantity, int shift) {
    Term in(View view) {
      Terms terms = view.execution().terms();
      return terms.lshr(
          terms.resize(quantity.in(view), Long.SIZE), Term.constant(Long.SIZE, shift));
    }
  }

  /** See {@link Layer.Indices}. */
  record Indices(HeapNode node, ElementField field, Quantity count, Limit limit, boolean allowsNone)
      implements CandidateFact {
    @Override
    public List<Quantity> quantities() {
      return List.of(count, limit.quantity);
    }

    /** It speaks of an element that the array's end cuts off too, since the layer does. */
    @Override
    public Term holds(View view) {
      Terms terms = view.execution().terms();
      Term any = terms.input(new InputArray("any element", node.size.bits().width()), 0);
      Term offset = field.offsetOf(any, terms);
      Term size = view.valueOf(node.size);
      Term isCovered =
          terms.and(
              terms.ult(any, countIn(view)),
              terms.and(terms.ule(any, field.indexOf(size, terms)), terms.ult(offset, size)));
      Value element = view.imageOf(node).read(view.execution(), offset, field.size());
      Term isIndex =
          terms.and(
              terms.eq(element.unsetMask(), Term.constant(element.width(), 0)),
              Layer.Indices.isIndex(element.bits(), limit.in(view), allowsNone, terms));
      return terms.or(terms.not(isCovered), isIndex);
    }

    public Layer over(Layer below, View view) {
      return new Layer.Indices(field, countIn(view), limit.in(view), allowsNone, below);
    }

    /** Whether the other fact says all that this one does, and more. */
    public boolean followsFrom(Indices other, View view) {
      Term mine = limit.in(view);
      Term theirs = other.limit.in(view);
      boolean isNoTighter =
          mine.equals(theirs)
              || (mine.isConstant()
                  && theirs.isConstant()
                  && Long.compareUnsigned(theirs.value(), mine.value()) < 0);
      return field.equals(other.field)
          && isNoTighter
          && (allowsNone || !other.allowsNone)
          && (count.equals(other.count) || other.count.isConstant());
    }

    private Term countIn(View view) {
      return view.execution().terms().resize(count.in(view), node.size.bits().width());
    }
  }

  /**
   * The first elements of an object, of {@code scale} bytes each, are initialised, or all but
   * those.
   *
   * @param quantities add up to the number of those elements
   */
  record Initialised(HeapNode node, List<Quantity> quantities, int scale, boolean isPrefix)
      implements CandidateFact {
    public Initialised(HeapNode node, Quantity count, int scale) {
      this(node, List.of(count), scale, true);
    }

    @Override
    public Term holds(View view) {
      Terms terms = view.execution().terms();
      Term isSet = terms.eq(view.anyByteOf(node).unsetMask(), Term.constant(8, 0));
      return isSet.isTrue() ? isSet : terms.or(terms.not(covers(view)), isSet);
    }

    private Term covers(View view) {
      Terms terms = view.execution().terms();
      Term index = AnyBytes.indexInto(node, terms);
      Term inPrefix = terms.ult(index, length(view));
      return terms.and(
          isPrefix ? inPrefix : terms.not(inPrefix), terms.ult(index, view.valueOf(node.size)));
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

    public boolean isWhole() {
      return isPrefix
          && quantities.getFirst().place == null
          && quantities.getFirst().fixed.isOnes();
    }

    public Term length(View view) {
      Terms terms = view.execution().terms();
      int width = node.size.bits().width();
      Term count = Term.constant(quantities.getFirst().fixed.width(), 0);
      for (Quantity part : quantities) {
        count = terms.add(count, terms.resize(part.in(view), count.width()));
      }
      return terms.mul(terms.resize(count, width), Term.constant(width, scale));
    }
  }
}
