package dev.cordon.entry.ada;

import dev.cordon.entry.plan.PlanDecoder;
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

  /** Bounds that only the run knows can be had only from the subtype's name. */
  static void requireNamedBounds(SignatureNode type) {
    if (!type.has("exact")) {
      throw new NoDriverException("its range is neither static nor named");
    }
  }

  /** The code for the position of a bound; the attribute is {@code First} or {@code Last}. */
  static String bound(SignatureNode type, String attribute) {
    return "%1$s'Pos (%1$s'%2$s)".formatted(SubtypeMarks.of(type), attribute);
  }

  static String valueAt(SignatureNode type, String position) {
    return SubtypeMarks.of(type) + "'Base'Val (" + position + ")";
  }

  @Override
  String statements() {
    String bounds =
        range
            .map(known -> (unsigned ? known : known.intersection(DiscreteRange.SIGNED)).arguments())
            .orElseGet(() -> bound(type, "First") + ", " + bound(type, "Last"));
    String choice = (unsigned ? "Cordon.Unsigned (" : "Cordon.Signed (") + bounds + ")";
    return (unsigned ? "" : range.orElse(DiscreteRange.ofBase(type)).cutToSigned())
        + "return "
        + valueAt(type, choice)
        + ";\n";
  }

  @Override
  public String literal(PlanDecoder input) {
    boolean isNumber = type.children("literal").isEmpty() && !type.has("character");
    long position = isNumber ? input.number() : input.choice();
    return unsigned ? Long.toUnsignedString(position) : image(type, position);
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
