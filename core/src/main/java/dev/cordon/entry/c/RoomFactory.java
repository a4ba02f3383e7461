package dev.cordon.entry.c;

import dev.cordon.entry.driver.Decoder;
import dev.cordon.entry.driver.Item;
import dev.cordon.entry.driver.Lengths;
import dev.cordon.input.ByteString;
import java.util.Map;

/** A buffer whose size nothing states: it is taken to be ample, and to end in zeros. */
final class RoomFactory extends CFactory {
  private static final long SIZE = 4 * Lengths.BYTES;
  static final String ASSUMPTION = "points to " + SIZE + " bytes of its own on the heap";

  RoomFactory(Item type) {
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
        .formatted(SIZE, Lengths.BYTES, store(type, place, "room"));
  }

  @Override
  public String literal(Decoder input) {
    return ByteString.literal(input.bytes());
  }
}
