package dev.cordon.entry.c;

import dev.cordon.entry.plan.PlanDecoder;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import dev.cordon.input.ByteString;
import java.util.List;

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
  String statements() {
    return fillEach(element, "place", Long.toString(count), "depth + 1");
  }

  @Override
  public String literal(PlanDecoder input) {
    return elements(element, count, input);
  }

  /** Characters are written as a string, without the zeros at the end. */
  static String elements(SignatureNode element, long count, PlanDecoder input) {
    if (!element.has("character")) {
      return CLiterals.braces(input.literals(element, count));
    }
    StringBuilder text = new StringBuilder();
    int end = 0;
    for (long i = 0; i < count; i++) {
      char character = (char) (input.choice() & 0xff);
      text.append(character);
      end = character == 0 ? end : text.length();
    }
    return ByteString.literal(text.substring(0, end));
  }
}
