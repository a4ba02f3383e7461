package dev.cordon.entry.ada;

import dev.cordon.entry.plan.LengthLimits;
import dev.cordon.entry.plan.PlanDecoder;
import dev.cordon.entry.types.SignatureNode;
import java.util.Map;

/** {@code Interfaces.C.Strings.chars_ptr}: what {@code New_String} gives, without its loop. */
final class CharsPtrFactory extends AdaFactory {
  CharsPtrFactory(SignatureNode type) {
    super(type);
  }

  static boolean serves(SignatureNode type) {
    return type.has("predefined")
        && type.children("operation").stream()
            .anyMatch(
                each -> SubtypeMarks.lastName(each.item("subprogram").name()).equals("New_String"));
  }

  @Override
  public Map<String, String> assumptions() {
    return Map.of("", "designates a string of its own on the heap, which ends in nul");
  }

  @Override
  String statements() {
    String text =
        "Cordon.Text (Cordon.Limit (Cordon.Number'Last, %s, %s))"
            .formatted(LengthLimits.BYTES, AdaSyntax.DEPTH);
    return AdaSyntax.block(
        AdaSyntax.pointer("Cordon_Value", SubtypeMarks.of(type), text), "return Cordon_Value;\n");
  }

  @Override
  public String literal(PlanDecoder input) {
    return "New_String (" + ArrayAggregates.string(input.bytes().split("\0", 2)[0]) + ")";
  }
}
