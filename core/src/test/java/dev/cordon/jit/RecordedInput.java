package dev.cordon.jit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.cordon.input.Choice;
import dev.cordon.input.Input;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Hands an input to a machine by the interpreter's rules: choices go by label, and default to zero.
 */
public final class RecordedInput implements InputSource {
  private final Input input;
  private final Map<String, List<Long>> unused = new HashMap<>();

  public RecordedInput(Input input) {
    this.input = input;
    for (Choice choice : input.choices()) {
      unused.computeIfAbsent(choice.label(), _ -> new ArrayList<>()).add(choice.value());
    }
  }

  public static Input streams(Map<String, String> streams) {
    return new Input(List.of(), streams, Map.of(), Map.of());
  }

  @Override
  public long choose(String label, Choice.Format format, long low, long high) {
    List<Long> values = unused.getOrDefault(label, List.of());
    if (values.isEmpty()) {
      return Choice.within(0, low, high) == 0 ? 0 : low;
    }
    return values.removeFirst();
  }

  @Override
  public ByteBuffer stream(String name) {
    return ByteBuffer.wrap(input.streams().getOrDefault(name, "").getBytes(ISO_8859_1));
  }
}
