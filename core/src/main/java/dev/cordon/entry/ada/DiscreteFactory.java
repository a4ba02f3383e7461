package dev.cordon.entry.ada;

import dev.cordon.entry.plan.DrawFunction;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import java.util.List;
import java.util.Optional;

/** Integers, modular types, enumerations, Booleans and characters: one choice of a position. */
final class DiscreteFactory extends AdaFactory {
  private final Optional<DiscreteRange> range;
  private final boolean unsigned;

  DiscreteFactory(SignatureNode type) {
    super(type);
    range = DiscreteRange.of(type);
    if (range.isEmpty()) {
      requireNamedBounds(type);
    }
    DiscreteRange widest = range.orElse(DiscreteRange.ofBase(type));
    unsigned = !DiscreteRange.SIGNED.contains(widest) && DiscreteRange.UNSIGNED.contains(widest);
  }

  /**
   * Bounds that are not static can be read only through the subtype's name, so it must have one.
   */
  static void requireNamedBounds(SignatureNode type) {
    if (!type.has("exact")) {
      throw new NoDriverException("its range is neither static nor named");
    }
  }

  /** The code for the positions of a named subtype's first and last values. */
  static List<String> namedBounds(SignatureNode type) {
    String bound = "%1$s'Pos (%1$s'".formatted(SubtypeMarks.of(type));
    return List.of(bound + "First)", bound + "Last)");
  }

  static String valueAt(SignatureNode type, String position) {
    return SubtypeMarks.of(type) + "'Base'Val (" + position + ")";
  }

  @Override
  ValuePlan<String> statements() {
    List<String> bounds =
        range
            .map(known -> (unsigned ? known : known.intersection(DiscreteRange.SIGNED)).bounds())
            .orElseGet(() -> namedBounds(type));
    ValuePlan.Scalar choice =
        new ValuePlan.Scalar(unsigned ? DrawFunction.UNSIGNED : DrawFunction.SIGNED, bounds);
    boolean isNumber = type.children("literal").isEmpty() && !type.has("character");
    ValuePlan<Long> position = isNumber ? new ValuePlan.Quantity(choice) : choice;
    String cut = unsigned ? "" : range.orElse(DiscreteRange.ofBase(type)).cutToSigned();
    return position
        .within(code -> cut + "return " + valueAt(type, code) + ";\n")
        .map(value -> unsigned ? Long.toUnsignedString(value) : image(type, value));
  }

  static String image(SignatureNode type, long position) {
    List<SignatureNode> literals = type.children("literal");
    if (position >= 0 && position < literals.size()) {
      return literals.get((int) position).name();
    }
    return type.has("character")
        ? character(SubtypeMarks.simple(type), position)
        : Long.toString(position);
  }

  static String character(String typeName, long position) {
    return position >= ' ' && position <= '~'
        ? "'" + (char) position + "'"
        : typeName + "'Val (" + position + ")";
  }
}
