package dev.cordon.entry.plan;

import dev.cordon.entry.types.SignatureNode;
import dev.cordon.input.Choice;
import dev.cordon.input.Input;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Reads the input of a run in the order that its driver took it, by the rules of {@code
 * runtime/driver/arguments.h}.
 */
public final class PlanDecoder {
  private static final String ARGUMENT = "argument";
  private static final Set<String> DRIVERS_LABELS = Set.of(ARGUMENT, "driver");

  private final FactoryRegistry factories;
  private final Input input;
  private final List<Integer> numbers = new ArrayList<>();
  private int position = -1;
  private int streamsRead;

  /** The run ended before the argument was complete, at a fault in a constructor. */
  public static final class EndOfInputException extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  public PlanDecoder(FactoryRegistry factories, Input input) {
    this.factories = factories;
    this.input = input;
  }

  /** What the program itself took from outside. Where objects lay is left out too. */
  public static Input withoutArguments(Input input) {
    Map<String, String> streams = new LinkedHashMap<>(input.streams());
    streams.keySet().removeIf(name -> name.equals(ARGUMENT) || name.startsWith(ARGUMENT + "#"));
    return new Input(
        input.choices().stream().filter(each -> !DRIVERS_LABELS.contains(each.label())).toList(),
        streams,
        input.residue(),
        Map.of());
  }

  public String literal(SignatureNode type) {
    return factories.of(type).literal(this);
  }

  public List<String> literals(SignatureNode type, long count) {
    List<String> literals = new ArrayList<>();
    for (long i = 0; i < count; i++) {
      literals.add(literal(type));
    }
    return literals;
  }

  public long choice() {
    while (++position < input.choices().size()) {
      if (input.choices().get(position).label().equals(ARGUMENT)) {
        return input.choices().get(position).value();
      }
    }
    throw new EndOfInputException();
  }

  /** A choice that is only a number: another value would leave the later choices their meaning. */
  public long number() {
    long value = choice();
    numbers.add(position);
    return value;
  }

  /** Where the numbers that were read since the last call stand among the input's choices. */
  public List<Integer> takeNumbers() {
    List<Integer> taken = List.copyOf(numbers);
    numbers.clear();
    return taken;
  }

  /** The alternative that the next choice selects. */
  public <T> T oneOf(List<T> alternatives) {
    return alternatives.get((int) Choice.within(choice(), 0, alternatives.size() - 1L));
  }

  /** A stream that was cut at a recorded limit, one byte to a character. */
  public String bytes() {
    long limit = choice();
    return stream(limit);
  }

  /** At most so many bytes of the next stream. */
  public String stream(long limit) {
    streamsRead++;
    String name = streamsRead == 1 ? ARGUMENT : ARGUMENT + "#" + streamsRead;
    String bytes = input.streams().getOrDefault(name, "");
    return bytes.substring(0, Math.clamp(limit, 0, bytes.length()));
  }
}
