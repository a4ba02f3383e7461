package dev.cordon.proof.numeric;

import dev.cordon.ir.Function;
import dev.cordon.ir.Instruction;
import dev.cordon.ir.Operand;
import dev.cordon.ir.Operator;
import dev.cordon.memory.contents.Layer;
import dev.cordon.memory.object.StackTrace;
import dev.cordon.memory.object.Storage;
import dev.cordon.proof.numeric.CandidateFact.Addend;
import dev.cordon.proof.numeric.CandidateFact.Order;
import dev.cordon.proof.numeric.CandidateFact.Quantity;
import dev.cordon.proof.shape.HeapNode;
import dev.cordon.proof.shape.NumericCell;
import dev.cordon.term.Term;
import dev.cordon.term.Terms;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Instantiates the templates of candidate facts for a numeric cell whose value has begun to vary.
 */
public final class FactTemplates {
  private static final int MAX_THRESHOLDS = 24;
  private static final int MAX_PARTNERS = 16;
  private static final int MAX_ELEMENT_SHIFT = 4;
  private static final int MAX_SUMMANDS = 7;
  private static final int MAX_SLACK = 8;
  private static final int MAX_ARRAYS = 3;
  private static final int SMALLEST_ARRAY = 32;

  /** A clock stays below this, and so does a time that a task has waited for. */
  private static final long FAR_FROM_OVERFLOW = Long.MAX_VALUE / 4;

  static final Set<Operator> BOUNDING = EnumSet.of(Operator.AND, Operator.UREM, Operator.SREM);

  private final Set<Long> thresholds = new LinkedHashSet<>(List.of(0L, 1L));
  private final List<NumericCell> partners = new ArrayList<>();

  /**
   * The sizes of objects that may be arrays, each with the base-2 logarithm of the largest element
   * size to try.
   */
  private final Map<NumericCell, Integer> sizes = new LinkedHashMap<>();

  /**
   * Terms that may bound an index: the lengths of strings, and the offsets at which a terminator
   * was written.
   */
  private final List<Term> indexBounds = new ArrayList<>();

  /** The templates for an invariant with these cells, with bounds from this code. */
  public FactTemplates(
      List<Function> code,
      List<NumericCell> places,
      List<NumericCell> varying,
      List<HeapNode> nodes) {
    partners.addAll(varying);
    for (HeapNode node : nodes) {
      Term size = node.size.bits();
      if (varying.contains(node.size)) {
        sizes.put(node.size, MAX_ELEMENT_SHIFT);
      } else if (node.live
          && node.pointers.isEmpty()
          && sizes.size() < MAX_ARRAYS
          && (!size.isConstant() || (size.value() >= SMALLEST_ARRAY && !isLibrarys(node)))) {
        sizes.put(node.size, Math.min(MAX_ELEMENT_SHIFT, size.trailingZeros()));
      }
    }
    Set<Term> seen = new HashSet<>();
    for (NumericCell place : places) {
      if (place.value.unset() != null || place.bits().width() > Long.SIZE) {
        continue;
      }
      if (!place.bits().isConstant() && !varying.contains(place)) {
        if (seen.add(place.bits())) {
          partners.add(place);
        } else if (!indexBounds.contains(place.bits())) {
          // Its twin may begin to vary, and take their common facts along.
          indexBounds.add(place.bits());
        }
      } else if (place.bits().isConstant() && thresholds.size() < MAX_THRESHOLDS) {
        thresholds.add(place.bits().signedValue());
        thresholds.add(place.bits().signedValue() - 1);
        thresholds.add(place.bits().signedValue() + 1);
      }
    }
    nodes.stream().filter(node -> node.anyRest == null).forEach(node -> addIndexBounds(node.rest));
    for (Function function : code) {
      function.body().blocks().forEach(block -> block.instructions().forEach(this::addThresholds));
    }
  }

  /** Bounds by constants. */
  public List<CandidateFact> ranges(NumericCell place) {
    List<CandidateFact> facts = new ArrayList<>();
    int width = place.bits().width();
    if (width == Long.SIZE && !place.initial.bits().isConstant()) {
      facts.add(
          new CandidateFact.Bound(
              Quantity.of(place),
              Order.UNSIGNED_AT_MOST,
              Quantity.of(Term.constant(width, FAR_FROM_OVERFLOW))));
    }
    for (long threshold : thresholds) {
      Term bound = Term.constant(width, threshold);
      if (bound.signedValue() == threshold || bound.value() == threshold) {
        facts.add(
            new CandidateFact.Bound(Quantity.of(bound), Order.SIGNED_AT_MOST, Quantity.of(place)));
        facts.add(
            new CandidateFact.Bound(Quantity.of(place), Order.SIGNED_AT_MOST, Quantity.of(bound)));
        facts.add(
            new CandidateFact.Bound(
                Quantity.of(place), Order.UNSIGNED_AT_MOST, Quantity.of(bound)));
      }
    }
    facts.add(
        new CandidateFact.Bound(
            Quantity.of(Term.constant(width, 1)), Order.UNSIGNED_AT_MOST, Quantity.of(place)));
    return facts;
  }

  /**
   * Relations to the other numbers; {@code moves} says how far each varying cell is from its first
   * value.
   */
  public List<CandidateFact> relations(NumericCell place, Map<NumericCell, Long> moves) {
    List<Quantity> others = new ArrayList<>(List.of(Quantity.of(place.initial.bits())));
    partners.stream()
        .filter(other -> !other.equals(place))
        .limit(MAX_PARTNERS)
        .forEach(other -> others.add(Quantity.of(other)));
    indexBounds.stream().limit(MAX_PARTNERS).forEach(term -> others.add(Quantity.of(term)));
    List<CandidateFact> facts = new ArrayList<>();
    for (Quantity other : others) {
      for (Order order : Order.values()) {
        facts.add(new CandidateFact.Bound(Quantity.of(place), order, other));
        facts.add(new CandidateFact.Bound(other, order, Quantity.of(place)));
      }
    }
    sizes.forEach(
        (size, most) -> {
          for (int shift = 1; shift <= most && !size.equals(place); shift++) {
            for (Order order : Order.values()) {
              facts.add(new CandidateFact.Fits(place, order, shift, size));
            }
          }
        });
    long move = moves.getOrDefault(place, 0L);
    for (int bits = 1; move != 0 && bits <= Math.min(6, Long.numberOfTrailingZeros(move)); bits++) {
      facts.add(new CandidateFact.Stride(place, bits));
    }
    for (NumericCell other : partners) {
      long otherMove = moves.getOrDefault(other, 0L);
      if (!other.equals(place) && isSmall(move) && isSmall(otherMove)) {
        long common = BigInteger.valueOf(move).gcd(BigInteger.valueOf(otherMove)).longValue();
        facts.add(
            partners.indexOf(place) < partners.indexOf(other)
                ? new CandidateFact.Lockstep(place, move / common, other, otherMove / common)
                : new CandidateFact.Lockstep(other, otherMove / common, place, move / common));
      }
    }
    return facts;
  }

  /**
   * That a cell which moves by more than one stays below a limit, or a whole step below it, as in
   * {@code done + 16 <= size}.
   */
  public static List<CandidateFact> guards(
      NumericCell place, long move, List<Term> limits, Terms terms) {
    List<CandidateFact> facts = new ArrayList<>();
    for (Term limit : move > 1 ? limits : List.<Term>of()) {
      for (long room : new long[] {0, move - 1}) {
        Term last = terms.sub(limit, Term.constant(limit.width(), room));
        facts.add(
            new CandidateFact.Bound(Quantity.of(place), Order.SIGNED_BELOW, Quantity.of(last)));
        facts.add(
            new CandidateFact.Bound(Quantity.of(place), Order.UNSIGNED_BELOW, Quantity.of(last)));
      }
    }
    return facts;
  }

  /**
   * Relations among the cell and two others, or one and a small constant, that fit their present
   * values.
   */
  public List<CandidateFact> sums(
      NumericCell place, Map<NumericCell, Long> moves, ToLongFunction<NumericCell> now) {
    List<Addend> others = new ArrayList<>();
    partners.stream()
        .filter(
            other ->
                !other.equals(place)
                    && !sizes.containsKey(other)
                    && other.bits().width() > Byte.SIZE)
        .limit(MAX_SUMMANDS)
        .forEach(other -> others.add(new Addend(other, 0)));
    sizes.keySet().stream()
        .filter(size -> !size.equals(place))
        .forEach(size -> others.addAll(lengthsOf(size)));
    List<CandidateFact> facts = new ArrayList<>();
    for (Addend own : sizes.containsKey(place) ? lengthsOf(place) : List.of(new Addend(place, 0))) {
      for (Addend other : place.bits().width() > Byte.SIZE ? others : List.<Addend>of()) {
        addExact(facts, List.of(own), other, now);
        for (long slack = 1; slack < Math.min(moves.getOrDefault(place, 0L), MAX_SLACK); slack++) {
          facts.add(new CandidateFact.Sum(List.of(own), false, other, slack));
        }
        for (Addend third : others) {
          if (!third.place().equals(other.place())) {
            addSums(facts, List.of(own, other), third, now);
            if (others.indexOf(other) < others.indexOf(third)) {
              addSums(facts, List.of(other, third), own, now);
            }
          }
        }
      }
    }
    return facts;
  }

  /** How many elements an object of this size may have. */
  private static List<Addend> lengthsOf(NumericCell size) {
    int most = Math.min(MAX_ELEMENT_SHIFT - 1, size.initial.bits().trailingZeros());
    return IntStream.of(Math.min(2, most), most)
        .distinct()
        .mapToObj(shift -> new Addend(size, shift))
        .toList();
  }

  private static void addSums(
      List<CandidateFact> facts,
      List<Addend> parts,
      Addend total,
      ToLongFunction<NumericCell> now) {
    addExact(facts, parts, total, now);
    facts.add(new CandidateFact.Sum(parts, false, total, 0));
  }

  private static void addExact(
      List<CandidateFact> facts,
      List<Addend> parts,
      Addend total,
      ToLongFunction<NumericCell> now) {
    ToLongFunction<Addend> value = addend -> now.applyAsLong(addend.place()) >>> addend.shift();
    long slack = parts.stream().mapToLong(value).sum() - value.applyAsLong(total);
    if (slack > -MAX_SLACK && slack < MAX_SLACK) {
      facts.add(new CandidateFact.Sum(parts, true, total, slack));
    }
  }

  /**
   * Facts which say that the cell, alone or with one of the others, counts the initialised elements
   * of an object, for each element size. A falling cell may count those that are not.
   */
  public static List<CandidateFact> prefixes(
      HeapNode node, NumericCell place, boolean isFalling, List<NumericCell> others) {
    List<CandidateFact> facts = new ArrayList<>();
    Quantity count = Quantity.of(place);
    Quantity one = Quantity.of(Term.constant(place.bits().width(), 1));
    for (int scale = 1; scale <= 1 << MAX_ELEMENT_SHIFT; scale *= 2) {
      facts.add(new CandidateFact.Initialised(node, count, scale));
      if (place.initial.bits().width() <= Integer.SIZE) {
        facts.add(new CandidateFact.Initialised(node, List.of(count, one), scale, true));
      }
      if (isFalling) {
        facts.add(new CandidateFact.Initialised(node, List.of(count), scale, false));
        facts.add(new CandidateFact.Initialised(node, List.of(count, one), scale, false));
      }
      for (NumericCell other : others.subList(0, Math.min(MAX_ARRAYS + 2, others.size()))) {
        if (!other.equals(place)) {
          facts.add(
              new CandidateFact.Initialised(node, List.of(count, Quantity.of(other)), scale, true));
        }
      }
    }
    return facts;
  }

  private static boolean isLibrarys(HeapNode node) {
    StackTrace created = node.object.created();
    return node.object.storage() == Storage.GLOBAL
        && created != null
        && created.function().isLibrary();
  }

  private static boolean isSmall(long move) {
    return move != 0 && move == (short) move;
  }

  private void addIndexBounds(@Nullable Layer layer) {
    if (layer instanceof Layer.Text text) {
      indexBounds.add(text.length());
    } else if (layer instanceof Layer.Write write) {
      indexBounds.add(write.offset());
      addIndexBounds(write.below());
    } else if (layer instanceof Layer.Splice splice) {
      indexBounds.add(splice.length());
      addIndexBounds(splice.below());
    }
  }

  private void addThresholds(Instruction instruction) {
    if (instruction instanceof Instruction.Binary comparison
        && (comparison.result().type().bits() == 1 || BOUNDING.contains(comparison.operator()))) {
      for (Operand operand : List.of(comparison.left(), comparison.right())) {
        if (operand instanceof Operand.Constant constant
            && constant.type().bits() <= Long.SIZE
            && thresholds.size() < 2 * MAX_THRESHOLDS) {
          long value = Term.constant(constant.type().bits(), constant.low()).signedValue();
          thresholds.addAll(List.of(value - 1, value, value + 1));
        }
      }
    }
  }
}
