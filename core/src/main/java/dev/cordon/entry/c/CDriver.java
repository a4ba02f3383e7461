package dev.cordon.entry.c;

import dev.cordon.entry.plan.ArgumentGuess;
import dev.cordon.entry.plan.EntryDriver;
import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.PlanDecoder;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;

/** The driver of a C entry point. */
final class CDriver implements EntryDriver {
  private final SignatureNode function;
  private final FactoryRegistry factories;
  private final InitialiserList parameters;

  CDriver(SignatureNode function, FactoryRegistry factories) {
    if (function.has("variadic")) {
      throw new NoDriverException("its type does not say which further arguments it takes");
    }
    this.function = function;
    this.factories = factories;
    List<ArgumentSlot> slots = new ArrayList<>();
    function
        .children("parameter")
        .forEach(each -> slots.add(ArgumentSlot.parameter(each, slots.size())));
    parameters = InitialiserList.of(slots, factories);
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
    SignatureNode result = function.item("result");
    Set<String> definitions = new LinkedHashSet<>(List.of(CTypes.definition(result)));
    StringBuilder variables = new StringBuilder("const int depth = 0;\n");
    List<String> types = new ArrayList<>();
    List<String> arguments = new ArrayList<>();
    for (SignatureNode parameter : function.children("parameter")) {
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

  private boolean guessesSizes(SlotInitialiser step) {
    return new CArgumentGuesses(step, factories).guessesSizes();
  }

  private String statements() {
    if (parameters.steps().stream().noneMatch(this::guessesSizes)) {
      return parameters.statements();
    }
    StringBuilder code = new StringBuilder("const int wanted = padding;\n");
    for (SlotInitialiser step : parameters.steps()) {
      code.append("padding = " + (guessesSizes(step) ? "wanted" : "0") + ";\n" + step.statements());
    }
    return code.toString();
  }

  @Override
  public List<ArgumentGuess> guesses(PlanDecoder input) {
    List<ArgumentGuess> guesses = new ArrayList<>();
    for (SlotInitialiser step : parameters.steps()) {
      step.decode(input, new HashMap<>());
      guesses.addAll(new CArgumentGuesses(step, factories).about(input.takeNumbers()));
    }
    return guesses;
  }

  @Override
  public void decode(PlanDecoder input, SequencedMap<String, String> literals) {
    parameters.decode(input, literals);
  }
}
