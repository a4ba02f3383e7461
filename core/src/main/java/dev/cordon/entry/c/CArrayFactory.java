package dev.cordon.entry.c;

import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import dev.cordon.input.ByteString;
import java.math.BigInteger;
import java.util.List;
import java.util.function.BinaryOperator;

/** Arrays of a fixed size, element by element. */
final class CArrayFactory extends CFactory {
  private final SignatureNode element;
  private final long count;

  CArrayFactory(SignatureNode type) {
    super(type);
    element = type.item("element");
    if (type.number("size") <= 0 || element.number("size") <= 0) {
      throw new NoDriverException("it is an array whose type does not give its size");
    }
    count = type.number("size") / element.number("size");
  }

  @Override
  public List<Part> parts() {
    return List.of(new Part("its elements", "[i]", element));
  }

  @Override
  ValuePlan<String> statements() {
    return elements(
        element, "place", new ValuePlan.Constant<>(Long.toString(count), count), CFactory::loop);
  }

  /** Fills consecutive objects from {@code start} on. */
  static ValuePlan<String> elements(
      SignatureNode element, String start, ValuePlan<Long> count, BinaryOperator<String> loop) {
    String place = start + " + i * " + element.text("size");
    ValuePlan<List<String>> each =
        new ValuePlan.Repeat<>(count, fill(element, place, "depth + 1"), loop);
    return element.has("character")
        ? new ValuePlan.Characters<>(each).map(CArrayFactory::string)
        : each.map(CLiterals::braces);
  }

  /** Characters are written as a string, without the zeros at the end. */
  private static String string(List<String> codes) {
    StringBuilder text = new StringBuilder();
    int end = 0;
    for (String code : codes) {
      char character = (char) (new BigInteger(code).intValue() & 0xff);
      text.append(character);
      end = character == 0 ? end : text.length();
    }
    return ByteString.literal(text.substring(0, end));
  }
}
