package dev.cordon.entry.ada;

import dev.cordon.entry.driver.Decoder;
import dev.cordon.entry.driver.Item;
import dev.cordon.entry.driver.UnusableException;
import java.util.List;
import java.util.Optional;

/** Integers, modular types, enumerations, Booleans and characters: one choice of a position. */
final class DiscreteFactory extends AdaFactory {
  private final Optional<Range> range;
  private final boolean unsigned;

  DiscreteFactory(Item type) {
    super(type);
    range = Range.of(type);
    if (range.isEmpty()) {
      requireNamedBounds(type);
    }
    Range widest = range.orElse(Range.ofBase(type));
    unsigned = !Range.SIGNED.contains(widest) && Range.UNSIGNED.contains(widest);
  }

  /** Bounds that only the run knows can be had only from the subtype's name. */
  static void requireNamedBounds(Item type) {
    if (!type.has("exact")) {
      throw new UnusableException("its range is neither static nor named");
    }
  }

  /** The code for the position of a bound; the attribute is {@code First} or {@code Last}. */
  static String bound(Item type, String attribute) {
    return "%1$s'Pos (%1$s'%2$s)".formatted(Marks.of(type), attribute);
  }

  static String valueAt(Item type, String position) {
    return Marks.of(type) + "'Base'Val (" + position + ")";
  }

  @Override
  String statements() {
    String bounds =
        range
            .map(known -> (unsigned ? known : known.intersection(Range.SIGNED)).arguments())
            .orElseGet(() -> bound(type, "First") + ", " + bound(type, "Last"));
    String choice = (unsigned ? "Cordon.Unsigned (" : "Cordon.Signed (") + bounds + ")";
    return (unsigned ? "" : range.orElse(Range.ofBase(type)).cutToSigned())
        + "return "
        + valueAt(type, choice)
        + ";\n";
  }

  @Override
  public String literal(Decoder input) {
    boolean isNumber = type.children("literal").isEmpty() && !type.has("character");
    long position = isNumber ? input.number() : input.choice();
    return unsigned ? Long.toUnsignedString(position) : image(type, position);
  }

  static String image(Item type, long position) {
    List<Item> literals = type.children("literal");
    if (position >= 0 && position < literals.size()) {
      return literals.get((int) position).name();
    }
    return type.has("character")
        ? character(Marks.simple(type), position)
        : Long.toString(position);
  }

  static String character(String typeName, long position) {
    return position >= ' ' && position <= '~'
        ? "'" + (char) position + "'"
        : typeName + "'Val (" + position + ")";
  }
}
