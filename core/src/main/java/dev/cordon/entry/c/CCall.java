package dev.cordon.entry.c;

import dev.cordon.entry.driver.Call;
import dev.cordon.entry.driver.Decoder;
import dev.cordon.entry.driver.Factories;
import dev.cordon.entry.driver.Guess;
import dev.cordon.entry.driver.Item;
import dev.cordon.entry.driver.UnusableException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;

/** The driver of a C entry point. */
final class CCall implements Call {
  private final Item function;
  private final Factories factories;
  private final Slots parameters;

  CCall(Item function, Factories factories) {
    if (function.has("variadic")) {
      throw new UnusableException("its type does not say which further arguments it takes");
    }
    this.function = function;
    this.factories = factories;
    List<Slot> slots = new ArrayList<>();
    function.children("parameter").forEach(each -> slots.add(Slot.parameter(each, slots.size())));
    parameters = Slots.of(slots, factories);
  }

  @Override
  public List<Part> parts() {
    return parameters.parts();
  }

  @Override
  public Map<String, String> assumptions() {
    return parameters.assumptions();
  }

  /** The run ends while the result is in scope. */
  @Override
  public String driver(String linkName) {
    Item result = function.item("result");
    Set<String> definitions = new LinkedHashSet<>(List.of(CTypes.definition(result)));
    StringBuilder variables = new StringBuilder("const int depth = 0;\n");
    List<String> types = new ArrayList<>();
    List<String> arguments = new ArrayList<>();
    for (Item parameter : function.children("parameter")) {
      definitions.add(CTypes.definition(parameter.type()));
      types.add(CTypes.spelling(parameter.item("passed")));
      arguments.add("a" + arguments.size());
      variables.append(CTypes.spelling(parameter.type()) + " " + arguments.getLast() + " = {0};\n");
    }
    StringBuilder notes = new StringBuilder();
    for (String assumption : factories.assumptions(function, this)) {
      notes.append("__cordon_note(" + CLiterals.quoted(assumption.replace("[0].", "->")) + ");\n");
    }
    String callee = linkName + "_entry";
    String prototype =
        "extern %s %s(%s) __asm__(%s);\n"
            .formatted(
                CTypes.spelling(result),
                callee,
                types.isEmpty() ? "void" : String.join(", ", types),
                CLiterals.quoted(function.text("link")));
    String call =
        (result.is("void") ? "" : CTypes.spelling(result) + " result = ")
            + callee
            + "("
            + String.join(", ", arguments)
            + ");\n";
    String driver =
        CFactory.function(
            "void " + linkName + "(void)",
            String.join("", definitions)
                + prototype
                + variables
                + notes
                + statements()
                + call
                + "exit(0);\n");
    return parameters.steps().stream().anyMatch(this::guessesSizes)
        ? driver
            + CFactory.function(
                "void " + linkName + PADDED + "(void)", "padding = 1;\n" + linkName + "();\n")
        : driver;
  }

  private boolean guessesSizes(Step step) {
    return new Guesses(step, factories).guessesSizes();
  }

  private String statements() {
    if (parameters.steps().stream().noneMatch(this::guessesSizes)) {
      return parameters.statements();
    }
    StringBuilder code = new StringBuilder("const int wanted = padding;\n");
    for (Step step : parameters.steps()) {
      code.append("padding = " + (guessesSizes(step) ? "wanted" : "0") + ";\n" + step.statements());
    }
    return code.toString();
  }

  @Override
  public List<Guess> guesses(Decoder input) {
    List<Guess> guesses = new ArrayList<>();
    for (Step step : parameters.steps()) {
      step.decode(input, new HashMap<>());
      guesses.addAll(new Guesses(step, factories).about(input.takeNumbers()));
    }
    return guesses;
  }

  @Override
  public void decode(Decoder input, SequencedMap<String, String> literals) {
    parameters.decode(input, literals);
  }
}
