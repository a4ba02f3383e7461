package dev.cordon.entry.ada;

import dev.cordon.entry.plan.IndexBounds;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.List;

/**
 * One index of an array type.
 *
 * @param number counts from 1
 */
record ArrayDimension(SignatureNode array, int number, SignatureNode index) {

  ArrayDimension {
    if (!index.has("mark")) {
      throw new NoDriverException("its index type has no name that a client can see");
    }
    if (!array.has("constrained") && DiscreteRange.of(index).isEmpty()) {
      DiscreteFactory.requireNamedBounds(index);
      if (!DiscreteRange.SIGNED.contains(DiscreteRange.ofBase(index))) {
        throw new NoDriverException("its index range is not static, and may need over 63 bits");
      }
    }
  }

  /** The greatest length that the index subtype may allow. */
  long mostLength() {
    return DiscreteRange.of(index).orElse(DiscreteRange.ofBase(index)).size();
  }

  /** The code for the greatest length to make. */
  String limit(long usual, String depth) {
    String most =
        DiscreteRange.of(index).isPresent()
            ? Long.toString(mostLength())
            : "Cordon.Number (" + SubtypeMarks.of(index) + "'Range_Length)";
    return "Cordon.Limit (" + most + ", " + usual + ", " + depth + ")";
  }

  /** Chooses bounds for an array of that length. */
  ValuePlan<IndexBounds> choose(ValuePlan<Long> length, String depth) {
    List<String> ranges =
        new ArrayList<>(
            DiscreteRange.of(index)
                .map(range -> range.intersection(DiscreteRange.SIGNED).bounds())
                .orElseGet(() -> DiscreteFactory.namedBounds(index)));
    ranges.addAll(DiscreteRange.ofBase(index).intersection(DiscreteRange.SIGNED).bounds());
    return new ValuePlan.ChosenBounds(ranges, length, depth);
  }

  /** The bounds of a constrained array. Those that are not static are recorded in the input. */
  ValuePlan<IndexBounds> constraint() {
    if (DiscreteRange.of(index).isEmpty()) {
      return new ValuePlan.RecordedBounds(end("low", "First"), end("high", "Last"));
    }
    DiscreteRange range = DiscreteRange.of(index).orElseThrow();
    return new ValuePlan.Constant<>(
        "(" + range.low() + ", " + range.high() + ")",
        new IndexBounds(range.low().longValue(), range.high().longValue()));
  }

  private String end(String field, String attribute) {
    return index.text(field).equals("?")
        ? "%s'Pos (%s'%s (%s))"
            .formatted(SubtypeMarks.of(index), SubtypeMarks.of(array), attribute, number)
        : AdaFactory.position(index.text(field));
  }

  /** The range of indices that a variable of type {@code Cordon.Bounds} holds. */
  String range(String bounds) {
    return DiscreteFactory.valueAt(index, bounds + ".First")
        + " .. "
        + DiscreteFactory.valueAt(index, bounds + ".Last");
  }

  /** Whether a positional aggregate or a string literal would start there (RM 4.3.3). */
  boolean isImplied(IndexBounds bounds) {
    return array.has("constrained") || index.text("low").equals(Long.toString(bounds.first()));
  }
}
