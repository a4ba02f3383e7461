package dev.cordon.entry.c;

import dev.cordon.entry.plan.DrawFunction;
import dev.cordon.entry.plan.LengthLimits;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.SignatureNode;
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
  ValuePlan<String> statements() {
    return statements("place");
  }

  ValuePlan<String> statements(String place) {
    String limit = "__cordon_argument_limit(%s, %s, depth)".formatted(SIZE, LengthLimits.BYTES);
    return new ValuePlan.Bytes(DrawFunction.BYTES, limit)
        .map(bytes -> CLiterals.block(bytes, SIZE))
        .within(
            start ->
                """
        {
            struct cordon_block start =
                %s;
            char *room = __cordon_argument_allocate(%s + padding + generous);
            __cordon_copy(room, start.data, start.length);
            %s}
        """
                    .formatted(start, SIZE, store(type, place, "room")));
  }
}
