package dev.cordon.entry.ada;

import dev.cordon.entry.driver.Call;
import dev.cordon.entry.driver.Decoder;
import dev.cordon.entry.driver.Factories;
import dev.cordon.entry.driver.Item;
import java.util.ArrayList;
import java.util.List;
import java.util.SequencedMap;
import java.util.stream.Collectors;

/** The driver of an Ada entry point. A parameter that cannot be made may take its default. */
final class AdaCall implements Call {
  private final Item subprogram;
  private final Factories factories;
  private final List<Argument> arguments = new ArrayList<>();
  private final List<String> variables = new ArrayList<>();
  private final StringBuilder cuts = new StringBuilder();

  AdaCall(Item subprogram, Factories factories) {
    this.subprogram = subprogram;
    this.factories = factories;
    for (Item parameter : subprogram.children("parameter")) {
      if (parameter.has("defaulted") && !factories.canMake(parameter.type())) {
        variables.add("");
        cuts.append(Code.cut("any value of " + parameter.name() + " but its default"));
      } else {
        arguments.add(new Argument(parameter, factories));
        variables.add(arguments.getLast().variable());
      }
    }
  }

  /** A call with named associations, which tell overloads apart. */
  static String invocation(String name, List<String> associations) {
    return name + (associations.isEmpty() ? "" : " (" + String.join(", ", associations) + ")");
  }

  @Override
  public List<Part> parts() {
    return arguments.stream()
        .filter(argument -> !argument.isBlank())
        .map(Argument::parameter)
        .map(each -> new Part("parameter " + each.name(), each.name(), each.type()))
        .toList();
  }

  /**
   * The run ends while the arguments and the result are in scope. An exception takes them out of
   * it, so what they hold is retained first.
   */
  @Override
  public String driver(String linkName) {
    String call =
        invocation(
            "Standard." + subprogram.name(),
            arguments.stream().map(Argument::association).toList());
    String retention = arguments.stream().map(Argument::retain).collect(Collectors.joining());
    String finish = retention + "Cordon.Finish (0);\n";
    String statements =
        subprogram.has("result")
            ? Code.block(
                "Cordon_Result : %s := %s;\n"
                    .formatted(Marks.ofObject(subprogram.item("result")), call),
                finish)
            : call + ";\n" + finish;
    String handler =
        retention.isEmpty()
            ? ""
            : "exception\n   when others =>\n" + (retention + "raise;\n").indent(6);
    String notes =
        factories.assumptions(subprogram, this).stream()
            .map(Code::note)
            .collect(Collectors.joining());
    String declarations =
        arguments.stream().map(argument -> argument.declare("0")).collect(Collectors.joining());
    String specification = "procedure " + linkName;
    return "%s with Export, External_Name => \"%s\";\n".formatted(specification, linkName)
        + Code.body(
            specification,
            "",
            notes
                + cuts
                + Code.block(
                    declarations,
                    Preconditions.assume(subprogram, variables) + statements + handler));
  }

  @Override
  public void decode(Decoder input, SequencedMap<String, String> literals) {
    for (Argument argument : arguments) {
      argument.literal(input).ifPresent(text -> literals.put(argument.parameter().name(), text));
    }
  }
}
