package dev.cordon.entry.plan;

import dev.cordon.entry.types.SignatureNode;
import dev.cordon.input.CallLabels;
import dev.cordon.input.Choice;
import dev.cordon.input.Input;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SequencedMap;
import java.util.Set;

/**
 * Follows a driver's plan through the input of a run, to find the arguments that the driver made.
 * It takes choices and streams as the functions of {@code runtime/driver/arguments.h} do.
 */
public final class PlanDecoder {
  private static final String ARGUMENT = "argument";
  private static final Set<String> DRIVERS_LABELS =
      Set.of(
          ARGUMENT,
          "driver",
          CallLabels.CALL,
          CallLabels.HANDLE,
          CallLabels.LEFT_OUT,
          CallLabels.DOUBTFUL,
          CallLabels.OBSERVED,
          CallLabels.CALLED_BACK,
          CallLabels.INSPECTED);

  private final Map<SignatureNode, ValuePlan<String>> types;
  private final Input input;
  private final String label;
  private final List<Integer> quantities = new ArrayList<>();
  private int position = -1;
  private int streamsRead;

  private static final class EndOfInputException extends RuntimeException {
    private static final long serialVersionUID = 1;
  }

  private PlanDecoder(Map<SignatureNode, ValuePlan<String>> types, Input input, String label) {
    this.label = label;
    this.types = types;
    this.input = input;
  }

  /** {@code types} has the plan of each type that the driver needs. */
  public static PlanDecoder ofArguments(Map<SignatureNode, ValuePlan<String>> types, Input input) {
    return new PlanDecoder(types, input, ARGUMENT);
  }

  /** For each callback that ran, what it did in each of its calls. */
  public static SequencedMap<CallbackPlan, List<String>> callbacks(
      List<CallbackPlan> callbacks, Map<SignatureNode, ValuePlan<String>> types, Input input) {
    PlanDecoder decoder = new PlanDecoder(types, input, "callback");
    SequencedMap<CallbackPlan, List<String>> turns = new LinkedHashMap<>();
    callbacks.forEach(callback -> turns.put(callback, new ArrayList<>()));
    for (Choice choice : input.choices()) {
      turns.forEach(
          (callback, done) -> {
            DecodedValues values = new DecodedValues();
            if (choice.label().equals(CallLabels.CALLED_BACK)
                && choice.value() == callback.number()
                && decoder.runsToEnd(callback.body(), values)) {
              done.add(values.of(callback.body()));
            }
          });
    }
    return turns;
  }

  /**
   * The arguments of the next call. A fault in a constructor ends a run while its arguments are
   * being made. The result then holds those that were complete, and no guesses.
   */
  public DecodedArguments arguments(DriverPlan driver) {
    DecodedValues values = new DecodedValues();
    boolean isComplete = runsToEnd(driver.definition(), values);
    SequencedMap<String, String> literals = new LinkedHashMap<>();
    List<ArgumentGuess> guesses = new ArrayList<>();
    for (ValuePlan<DecodedArguments> arguments : driver.arguments()) {
      if (values.has(arguments)) {
        literals.putAll(values.of(arguments).literals());
        guesses.addAll(values.of(arguments).guesses());
      }
    }
    return new DecodedArguments(literals, isComplete ? guesses : List.of());
  }

  /** The input without what the driver drew, and without the addresses of objects. */
  public static Input withoutArguments(Input input) {
    Map<String, String> streams = new LinkedHashMap<>(input.streams());
    streams.keySet().removeIf(name -> name.equals(ARGUMENT) || name.startsWith(ARGUMENT + "#"));
    return new Input(
        input.choices().stream().filter(each -> !DRIVERS_LABELS.contains(each.label())).toList(),
        streams,
        input.residue(),
        Map.of());
  }

  private boolean runsToEnd(ValuePlan<?> plan, DecodedValues values) {
    try {
      run(plan, values);
      return true;
    } catch (EndOfInputException e) {
      return false;
    }
  }

  private <T> T run(ValuePlan<T> plan, DecodedValues values) {
    int earlier = quantities.size();
    Object value = evaluate(plan, values);
    values.put(plan, value, List.copyOf(quantities.subList(earlier, quantities.size())), position);
    return values.of(plan);
  }

  private Object evaluate(ValuePlan<?> plan, DecodedValues values) {
    return switch (plan) {
      case ValuePlan.Constant<?> constant -> constant.value();
      case ValuePlan.Variable<?> variable -> values.of(variable.definition());
      case ValuePlan.Scalar _ -> choice();
      case ValuePlan.Quantity quantity -> {
        long number = run(quantity.choice(), values);
        quantities.add(position);
        yield number;
      }
      case ValuePlan.Characters<?> characters -> {
        int earlier = quantities.size();
        Object text = run(characters.codes(), values);
        quantities.subList(earlier, quantities.size()).clear();
        yield text;
      }
      case ValuePlan.Bytes _ -> stream(choice());
      case ValuePlan.Buffer buffer -> stream(run(buffer.length(), values));
      case ValuePlan.ChosenBounds bounds -> {
        long length = run(bounds.length(), values);
        long first = choice();
        yield new IndexBounds(first, first + length - 1 - choice());
      }
      case ValuePlan.RecordedBounds _ -> new IndexBounds(choice(), choice());
      case ValuePlan.Nested nested ->
          run(Objects.requireNonNull(types.get(nested.type())), new DecodedValues());
      case ValuePlan.Subroutine<?> subroutine -> run(subroutine.definition(), new DecodedValues());
      case ValuePlan.Sequence<?> sequence -> {
        for (ValuePlan<?> step : sequence.steps()) {
          run(step, values);
        }
        yield sequence.result().apply(values);
      }
      case ValuePlan.OneOf<?> oneOf -> {
        long index = Choice.within(choice(), 0, oneOf.alternatives().size() - 1L);
        yield run(oneOf.alternatives().get((int) index), values);
      }
      case ValuePlan.MaybeNull<?> pointer ->
          run(pointer.presence(), values) == 0 ? pointer.absent() : run(pointer.present(), values);
      case ValuePlan.Repeat<?> repeat -> {
        List<Object> results = new ArrayList<>();
        for (long left = run(repeat.count(), values); left > 0; left--) {
          results.add(run(repeat.body(), values));
        }
        yield results;
      }
      case ValuePlan.Embedded<?> embedded -> run(embedded.inner(), values);
    };
  }

  private long choice() {
    while (++position < input.choices().size()) {
      if (input.choices().get(position).label().equals(label)) {
        return input.choices().get(position).value();
      }
    }
    throw new EndOfInputException();
  }

  /** At most so many bytes of the next stream, one byte to a character. */
  private String stream(long limit) {
    streamsRead++;
    String name = streamsRead == 1 ? label : label + "#" + streamsRead;
    String bytes = input.streams().getOrDefault(name, "");
    return bytes.substring(0, Math.clamp(limit, 0, bytes.length()));
  }
}
