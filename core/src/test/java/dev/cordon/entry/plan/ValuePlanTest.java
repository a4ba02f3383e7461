package dev.cordon.entry.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.entry;

import dev.cordon.entry.ada.AdaDriverGenerator;
import dev.cordon.entry.c.CDriverGenerator;
import dev.cordon.input.Choice;
import dev.cordon.input.Input;
import dev.cordon.target.TargetMachine;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** One plan gives the code of both languages, and the meaning of an input. */
class ValuePlanTest {
  private final ValuePlan<String> number =
      new ValuePlan.Quantity(ValuePlan.signed("-5", "5")).map(Object::toString);
  private final ValuePlan<String> numberOrText =
      ValuePlan.oneOf(
          List.of(
              number.between("", ";\n"),
              new ValuePlan.Bytes(DrawFunction.STRING, "8").between("", ";\n")));

  @Test
  void isPrintedInEitherLanguage() {
    assertThat(PlanPrinter.print(numberOrText, new CDriverGenerator()))
        .isEqualTo(
            """
            switch (__cordon_argument_signed(0, 1)) {
            case 0:
                __cordon_argument_signed(-5, 5);
                break;
            case 1:
                __cordon_argument_string(8);
                break;
            }
            """);
    assertThat(PlanPrinter.print(numberOrText, new AdaDriverGenerator(TargetMachine.X86_64)))
        .isEqualTo(
            """
            case Cordon.Signed (0, 1) is
               when 0 =>
                  Cordon.Signed (-5, 5);
               when others =>
                  Cordon.Text (8);
            end case;
            """);
  }

  @Test
  void decodingSkipsForeignChoicesAndCutsStreamsAtTheirLimit() {
    ValuePlan<String> list =
        new ValuePlan.Repeat<>(ValuePlan.signed("0", "3"), numberOrText, String::concat)
            .map(Object::toString);
    List<Choice> choices = arguments(3, 1, 2, 0, -4, 1, 8);
    choices.add(1, new Choice("driver", Choice.Format.UNSIGNED, 0));
    DecodedArguments decoded = decode(choices, List.of(argument("list", list)));
    assertThat(decoded.literals()).containsExactly(entry("list", "[ab, -4, xyz]"));
    assertThat(decoded.guesses().getFirst().numbers()).containsExactly(5);
  }

  @Test
  void charactersAreNoQuantities() {
    DecodedArguments decoded =
        decode(arguments(3), List.of(argument("text", new ValuePlan.Characters<>(number))));
    assertThat(decoded.guesses().getFirst().numbers()).isEmpty();
  }

  @Test
  void anInputThatEndsEarlyGivesTheCompleteArgumentsAndNoGuesses() {
    DecodedArguments decoded =
        decode(
            arguments(2, 0), List.of(argument("first", number), argument("second", numberOrText)));
    assertThat(decoded.literals()).containsExactly(entry("first", "2"));
    assertThat(decoded.guesses()).isEmpty();
  }

  private static ValuePlan<DecodedArguments> argument(String name, ValuePlan<String> value) {
    return new ValuePlan.Sequence<>(
        List.of(value),
        values ->
            new DecodedArguments(
                new LinkedHashMap<>(Map.of(name, values.of(value))),
                List.of(
                    new ArgumentGuess(ArgumentGuess.Kind.NUMBER, name, values.quantities(value)))));
  }

  private static List<Choice> arguments(long... values) {
    List<Choice> choices = new ArrayList<>();
    for (long value : values) {
      choices.add(new Choice("argument", Choice.Format.SIGNED, value));
    }
    return choices;
  }

  private static DecodedArguments decode(
      List<Choice> choices, List<ValuePlan<DecodedArguments>> arguments) {
    Input input =
        new Input(choices, Map.of("argument", "abc", "argument#2", "xyz"), Map.of(), Map.of());
    return PlanDecoder.ofArguments(Map.of(), input)
        .arguments(new DriverPlan(ValuePlan.all(arguments), arguments));
  }
}
