package dev.cordon.entry.ada;

import dev.cordon.entry.plan.PlanDecoder;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;

/**
 * One index of an array type.
 *
 * @param number counts from 1
 */
record ArrayDimension(SignatureNode array, int number, SignatureNode index) {
  /** The bounds that a run gave an array. */
  record Bounds(long first, long last) {
    long length() {
      return last < first ? 0 : last - first + 1;
    }
  }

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

  /** The code that chooses bounds for an array of that length. */
  String choose(String length, String depth) {
    String subtype =
        DiscreteRange.of(index)
            .map(range -> range.intersection(DiscreteRange.SIGNED).arguments())
            .orElseGet(
                () ->
                    DiscreteFactory.bound(index, "First")
                        + ", "
                        + DiscreteFactory.bound(index, "Last"));
    String base = DiscreteRange.ofBase(index).intersection(DiscreteRange.SIGNED).arguments();
    return "Cordon.Choose_Bounds (" + subtype + ", " + base + ", " + length + ", " + depth + ")";
  }

  static Bounds chosen(PlanDecoder input, long length) {
    long first = input.choice();
    return new Bounds(first, first + length - 1 - input.choice());
  }

  /** The code for the bounds of a constrained array. Those that are not static are recorded. */
  String constraint() {
    return DiscreteRange.of(index)
        .map(range -> "(" + range.arguments() + ")")
        .orElseGet(
            () -> "Cordon.Recorded (" + end("low", "First") + ", " + end("high", "Last") + ")");
  }

  private String end(String field, String attribute) {
    return index.text(field).equals("?")
        ? "%s'Pos (%s'%s (%s))"
            .formatted(SubtypeMarks.of(index), SubtypeMarks.of(array), attribute, number)
        : AdaFactory.position(index.text(field));
  }

  Bounds constrained(PlanDecoder input) {
    if (DiscreteRange.of(index).isPresent()) {
      return new Bounds(index.number("low"), index.number("high"));
    }
    long first = input.choice();
    return new Bounds(first, input.choice());
  }

  /** The range of indices that a variable of type {@code Cordon.Bounds} holds. */
  String range(String bounds) {
    return DiscreteFactory.valueAt(index, bounds + ".First")
        + " .. "
        + DiscreteFactory.valueAt(index, bounds + ".Last");
  }

  /** Whether a positional aggregate or a string literal would start there (RM 4.3.3). */
  boolean isImplied(Bounds bounds) {
    return array.has("constrained") || index.text("low").equals(Long.toString(bounds.first()));
  }
}
