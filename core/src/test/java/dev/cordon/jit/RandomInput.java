package dev.cordon.jit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.cordon.input.Choice;
import dev.cordon.input.Input;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Makes up small numbers and short streams, and remembers them. */
final class RandomInput implements InputSource {
  private static final String CHARACTERS = "0123456789 \n-ab\0\u00ff";

  private final Random random;
  private final List<Choice> choices = new ArrayList<>();
  private final Map<String, String> streams = new HashMap<>();

  RandomInput(Random random) {
    this.random = random;
  }

  Input given() {
    return new Input(choices, streams, Map.of(), Map.of());
  }

  @Override
  public long choose(String label, Choice.Format format, long low, long high) {
    long value = Choice.within(random.nextInt(-1, random.nextBoolean() ? 4 : 40), low, high);
    choices.add(new Choice(label, format, value));
    return value;
  }

  @Override
  public ByteBuffer stream(String name) {
    StringBuilder text = new StringBuilder();
    random
        .ints(random.nextInt(40), 0, CHARACTERS.length())
        .forEach(i -> text.append(CHARACTERS.charAt(i)));
    streams.put(name, text.toString());
    return ByteBuffer.wrap(text.toString().getBytes(ISO_8859_1));
  }
}
