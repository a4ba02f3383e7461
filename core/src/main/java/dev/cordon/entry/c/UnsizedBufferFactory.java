package dev.cordon.entry.c;

import dev.cordon.entry.plan.LengthLimits;
import dev.cordon.entry.plan.PlanDecoder;
import dev.cordon.entry.types.SignatureNode;
import dev.cordon.input.ByteString;
import java.util.Map;

/** A buffer whose size nothing states: it is taken to be ample, and to end in zeros. */
final class UnsizedBufferFactory extends CFactory {
  private static final long SIZE = 4 * LengthLimits.BYTES;
  static final String ASSUMPTION = "points to " + SIZE + " bytes of its own on the heap";

  UnsizedBufferFactory(SignatureNode type) {
    super(type);
  }

  @Override
  public Map<String, String> assumptions() {
    return Map.of("", ASSUMPTION);
  }

  @Override
  String statements() {
    return statements("place");
  }

  String statements(String place) {
    return """
        {
            struct cordon_block start =
                __cordon_argument_bytes(__cordon_argument_limit(%1$s, %2$s, depth));
            char *room = __cordon_argument_allocate(%1$s + padding);
            __cordon_copy(room, start.data, start.length);
            %3$s}
        """
        .formatted(SIZE, LengthLimits.BYTES, store(type, place, "room"));
  }

  @Override
  public String literal(PlanDecoder input) {
    return ByteString.literal(input.bytes());
  }
}
