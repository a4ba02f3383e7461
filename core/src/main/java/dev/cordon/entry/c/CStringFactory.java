package dev.cordon.entry.c;

import dev.cordon.entry.plan.LengthLimits;
import dev.cordon.entry.plan.PlanDecoder;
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
  String statements() {
    String limit = "__cordon_argument_limit(INT64_MAX, " + LengthLimits.BYTES + ", depth)";
    return store(type, "place", "padded_string(__cordon_argument_string(" + limit + "))");
  }

  @Override
  public String literal(PlanDecoder input) {
    String bytes = input.bytes();
    int terminator = bytes.indexOf(0);
    return ByteString.literal(terminator < 0 ? bytes : bytes.substring(0, terminator));
  }
}
