package dev.cordon.entry.c;

import dev.cordon.entry.plan.ArgumentGuess;
import dev.cordon.entry.plan.CompositeValue;
import dev.cordon.entry.plan.DecodedArguments;
import dev.cordon.entry.plan.DecodedValues;
import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;

/** The code that makes the arguments of a C function, other than its handles, and calls it. */
final class CCall implements CompositeValue {
  private final SignatureNode function;
  private final FactoryRegistry factories;
  private final InitialiserList parameters;

  CCall(SignatureNode function, FactoryRegistry factories) {
    if (function.has("variadic") && !factories.isForClient()) {
      throw new NoDriverException("its type does not say which further arguments it takes");
    }
    this.function = function;
    this.factories = factories;
    List<ArgumentSlot> slots = new ArrayList<>();
    function
        .children("parameter")
        .forEach(each -> slots.add(ArgumentSlot.parameter(each, slots.size())));
    if (factories.isForClient()
        && slots.stream()
            .anyMatch(
                slot -> slot.isPointer() && slot.target().text("tag").equals("__va_list_tag"))) {
      throw new NoDriverException("it takes a va_list, which only a variadic function can make");
    }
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

  SignatureNode result() {
    return function.item("result");
  }

  /** Declares the callee under that name, and a variable for each argument, from {@code a0} on. */
  String declarations(String callee) {
    Set<String> definitions = new LinkedHashSet<>(List.of(CTypes.definition(result())));
    StringBuilder variables = new StringBuilder("const int depth = 0;\n");
    List<String> types = new ArrayList<>();
    for (SignatureNode parameter : function.children("parameter")) {
      definitions.add(CTypes.definition(parameter.type()));
      variables.append(CTypes.spelling(parameter.type()) + " a" + types.size() + " = {0};\n");
      types.add(CTypes.spelling(parameter.item("passed")));
    }
    return String.join("", definitions)
        + "extern %s %s(%s%s) __asm__(%s);\n"
            .formatted(
                CTypes.spelling(result()),
                callee,
                types.isEmpty() ? "void" : String.join(", ", types),
                function.has("variadic") ? ", ..." : "",
                CLiterals.quoted(function.text("link")))
        + variables;
  }

  String notes() {
    StringBuilder notes = new StringBuilder();
    for (String assumption : factories.assumptions(function, this)) {
      notes.append("__cordon_note(" + CLiterals.quoted(assumption.replace("[0].", "->")) + ");\n");
    }
    return notes.toString();
  }

  /** Leaves what the callee returns in {@code result}, and checks that it is set. */
  String invocation(String callee) {
    List<String> arguments =
        IntStream.range(0, function.children("parameter").size()).mapToObj(i -> "a" + i).toList();
    boolean isScalar = result().is("integer") || result().is("float") || result().is("pointer");
    return CPreconditions.assume(function)
        + (function.has("variadic") && !function.has("prints")
            ? CFactory.cut("a call with further arguments that are not null")
            : "")
        + (function.has("uncovered")
            ? CFactory.cut(
                "a client that uses the " + function.text("uncovered") + " which a callback gets")
            : "")
        + "__cordon_enter();\n"
        + (result().is("void") ? "" : CTypes.spelling(result()) + " result = ")
        + text(callee, function, arguments)
        + ";\n"
        + (isScalar ? "__cordon_argument_result(&result, sizeof result);\n" : "");
  }

  /**
   * A function like {@code printf} prints one string. Any other gets nulls, which end most lists.
   */
  static String text(String callee, SignatureNode function, List<String> arguments) {
    List<String> all = new ArrayList<>(arguments);
    if (function.has("prints")) {
      all.add(all.size() - 1, "\"%s\"");
    } else if (function.has("variadic")) {
      all.addAll(Collections.nCopies(2, "(void *)0"));
    }
    return callee + "(" + String.join(", ", all) + ")";
  }

  /** Whether a padded driver of the older kind pads any of the arguments. */
  boolean pads() {
    return !factories.isForClient() && parameters.steps().stream().anyMatch(this::guessesSizes);
  }

  ValuePlan<DecodedArguments> arguments() {
    List<ValuePlan<Map<ArgumentSlot, String>>> plans = new ArrayList<>();
    for (SlotInitialiser step : parameters.steps()) {
      String padding = "padding = " + (guessesSizes(step) ? "wanted" : "0") + ";\n";
      plans.add(step.plan().between(pads() ? padding : "", ""));
    }
    return new ValuePlan.Sequence<>(plans, values -> decoded(plans, values))
        .between(pads() ? "const int wanted = padding;\n" : "", "");
  }

  private boolean guessesSizes(SlotInitialiser step) {
    return new CArgumentGuesses(step, factories).guessesSizes();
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
