package dev.cordon.entry.c;

import dev.cordon.entry.plan.ArgumentGuess;
import dev.cordon.entry.plan.DecodedArguments;
import dev.cordon.entry.plan.DecodedValues;
import dev.cordon.entry.plan.DriverPlan;
import dev.cordon.entry.plan.EntryDriver;
import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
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

  @Override
  public DriverPlan plan(String linkName) {
    ValuePlan<DecodedArguments> arguments = arguments();
    return new DriverPlan(
        arguments.within(statements -> driver(linkName, statements)), List.of(arguments));
  }

  /** The driver exits while the result is in scope, so that what it points to is no leak. */
  private String driver(String linkName, String statements) {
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
                + statements
                + "__cordon_enter();\n"
                + call
                + (isScalar(result) ? "__cordon_argument_result(&result, sizeof result);\n" : "")
                + "exit(0);\n");
    return parameters.steps().stream().anyMatch(this::guessesSizes)
        ? driver
            + CFactory.function(
                "void " + linkName + PADDED + "(void)", "padding = 1;\n" + linkName + "();\n")
        : driver;
  }

  private static boolean isScalar(SignatureNode type) {
    return type.is("integer") || type.is("float") || type.is("pointer");
  }

  private boolean guessesSizes(SlotInitialiser step) {
    return new CArgumentGuesses(step, factories).guessesSizes();
  }

  /** A padded driver pads only those arguments whose sizes are guesses. */
  private ValuePlan<DecodedArguments> arguments() {
    boolean pads = parameters.steps().stream().anyMatch(this::guessesSizes);
    List<ValuePlan<Map<ArgumentSlot, String>>> plans = new ArrayList<>();
    for (SlotInitialiser step : parameters.steps()) {
      String padding = "padding = " + (guessesSizes(step) ? "wanted" : "0") + ";\n";
      plans.add(step.plan().between(pads ? padding : "", ""));
    }
    return new ValuePlan.Sequence<>(plans, values -> decoded(plans, values))
        .between(pads ? "const int wanted = padding;\n" : "", "");
  }

  private DecodedArguments decoded(
      List<ValuePlan<Map<ArgumentSlot, String>>> plans, DecodedValues values) {
    List<ArgumentGuess> guesses = new ArrayList<>();
    for (int i = 0; i < plans.size(); i++) {
      guesses.addAll(
          new CArgumentGuesses(parameters.steps().get(i), factories)
              .about(values.quantities(plans.get(i))));
    }
    return new DecodedArguments(
        parameters.bySelector(plans.stream().map(values::of).toList()), guesses);
  }
}
