package dev.cordon.entry.ada;

import dev.cordon.entry.plan.DrawFunction;
import dev.cordon.entry.plan.LengthLimits;
import dev.cordon.entry.plan.ValuePlan;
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
  ValuePlan<String> statements() {
    String limit =
        "Cordon.Limit (Cordon.Number'Last, %s, %s)".formatted(LengthLimits.BYTES, AdaSyntax.DEPTH);
    return new ValuePlan.Bytes(DrawFunction.STRING, limit)
        .within(text -> AdaSyntax.pointer("Cordon_Value", SubtypeMarks.of(type), text))
        .within(pointer -> AdaSyntax.block(pointer, "return Cordon_Value;\n"))
        .map(bytes -> "New_String (" + ArrayAggregates.string(bytes.split("\0", 2)[0]) + ")");
  }
}
