package dev.cordon.entry.ada;

import dev.cordon.entry.driver.Decoder;
import dev.cordon.entry.driver.Item;
import dev.cordon.entry.driver.Lengths;
import java.util.Map;

/** {@code Interfaces.C.Strings.chars_ptr}: what {@code New_String} gives, without its loop. */
final class CharsPtrFactory extends AdaFactory {
  CharsPtrFactory(Item type) {
    super(type);
  }

  static boolean serves(Item type) {
    return type.has("predefined")
        && type.children("operation").stream()
            .anyMatch(each -> Marks.lastName(each.item("subprogram").name()).equals("New_String"));
  }

  @Override
  public Map<String, String> assumptions() {
    return Map.of("", "designates a string of its own on the heap, which ends in nul");
  }

  @Override
  String statements() {
    String text =
        "Cordon.Text (Cordon.Limit (Cordon.Number'Last, %s, %s))"
            .formatted(Lengths.BYTES, Code.DEPTH);
    return Code.block(Code.pointer("Cordon_Value", Marks.of(type), text), "return Cordon_Value;\n");
  }

  @Override
  public String literal(Decoder input) {
    return "New_String (" + Aggregates.string(input.bytes().split("\0", 2)[0]) + ")";
  }
}
