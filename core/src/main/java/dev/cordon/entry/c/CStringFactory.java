package dev.cordon.entry.c;

import dev.cordon.entry.plan.DrawFunction;
import dev.cordon.entry.plan.LengthLimits;
import dev.cordon.entry.plan.Literals;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.SignatureNode;
import dev.cordon.input.ByteString;
import java.util.Map;

/**
 * A pointer to characters that comes without a length: a string, in a block of exactly its size.
 */
final class CStringFactory extends CFactory {
  CStringFactory(SignatureNode type) {
    super(type);
  }

  @Override
  public Map<String, String> assumptions() {
    return Map.of("", "points to a string of its own on the heap, which ends in a zero byte");
  }

  @Override
  ValuePlan<String> statements() {
    String limit = "__cordon_argument_limit(INT64_MAX, " + LengthLimits.BYTES + ", depth)";
    ValuePlan<String> text = new ValuePlan.Bytes(DrawFunction.STRING, limit);
    return store(type, "place", text.between("padded_string(", ")"))
        .map(bytes -> literal(bytes.split("\0", 2)[0]));
  }

  private String literal(String text) {
    return type.item("target").has("const")
        ? Literals.onlyInCode("") + ByteString.literal(text)
        : CLiterals.block(text, text.length() + 1L);
  }
}
