package dev.cordon.entry.ada;

import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;

/** A subprogram of a private type's package that makes or changes a value of the type. */
final class PackageOperation {
  /** The variable that holds the value being made. */
  static final String SUBJECT = "Cordon_Value";

  private final SignatureNode subprogram;
  private final SignatureNode type;
  private final Optional<SignatureNode> subject;
  private final List<ActualParameter> arguments = new ArrayList<>();

  /** Parameters with defaults keep them, unless a precondition may name them. */
  PackageOperation(SignatureNode subprogram, SignatureNode type, FactoryRegistry factories) {
    this.subprogram = subprogram;
    this.type = type;
    List<SignatureNode> parameters = subprogram.children("parameter");
    subject =
        parameters.stream()
            .filter(each -> !subprogram.has("result") && !each.text("mode").equals("in"))
            .filter(this::isOwn)
            .findFirst();
    for (SignatureNode parameter : parameters) {
      if (!subject.equals(Optional.of(parameter))
          && (!parameter.has("defaulted") || assumesPreconditions())) {
        arguments.add(new ActualParameter(parameter, factories));
      }
    }
  }

  private boolean isOwn(SignatureNode parameter) {
    return parameter.type().text("base").equals(type.text("base"));
  }

  /**
   * Preconditions are not assumed for the run-time library, which checks them itself, nor for an
   * inherited subprogram, whose preconditions name the parent type.
   */
  private boolean assumesPreconditions() {
    return !subprogram.children("precondition").isEmpty()
        && !type.has("predefined")
        && !subprogram.has("inherited");
  }

  SignatureNode subprogram() {
    return subprogram;
  }

  String name() {
    return SubtypeMarks.lastName(subprogram.name());
  }

  boolean isFunction() {
    return subprogram.has("result");
  }

  /** Whether it changes an existing value, rather than making a new one. */
  boolean isMutator() {
    return subject.filter(parameter -> parameter.text("mode").equals("in out")).isPresent();
  }

  boolean needsOwnType() {
    return arguments.stream().anyMatch(argument -> isOwn(argument.parameter()));
  }

  List<SignatureNode> argumentTypes() {
    return arguments.stream()
        .filter(each -> !each.isBlank())
        .map(ActualParameter::madeType)
        .toList();
  }

  boolean isUsable(FactoryRegistry factories) {
    try {
      factories.checkObstacle(subprogram);
      arguments.forEach(argument -> SubtypeMarks.ofObject(argument.type()));
    } catch (NoDriverException e) {
      return false;
    }
    return !subprogram.has("abstract") && argumentTypes().stream().allMatch(factories::canMake);
  }

  /** What {@link #statements} needs at library level. */
  List<String> declarations() {
    return arguments.stream().map(argument -> argument.declareHeap(type)).toList();
  }

  /** Makes the arguments, and calls the procedure. */
  ValuePlan<String> procedureCall() {
    return statements(call -> ValuePlan.code(call + ";\n" + retention()))
        .map(call -> " then " + call);
  }

  /**
   * Makes the arguments, and runs the statements that {@code use} makes of the call. The literal is
   * the call, followed by that of the statements.
   */
  ValuePlan<String> statements(Function<String, ValuePlan<String>> use) {
    String depth =
        AdaSyntax.DEPTH + (type.has("predefined") && isFunction() ? "" : " + Cordon.Nested");
    List<String> variables = new ArrayList<>();
    List<String> associations = new ArrayList<>();
    subject.ifPresent(parameter -> associations.add(parameter.name() + " => " + SUBJECT));
    arguments.forEach(argument -> associations.add(argument.association()));
    for (SignatureNode parameter : subprogram.children("parameter")) {
      variables.add(subject.equals(Optional.of(parameter)) ? SUBJECT : parameter.name());
    }
    String assumptions =
        assumesPreconditions() ? PreconditionFilter.assume(subprogram, variables) : "";
    return AdaSyntax.block(
        ValuePlan.all(arguments.stream().map(each -> each.declareLasting(type, depth)).toList()),
        use.apply(AdaDriver.invocation(subprogram, associations)).between(assumptions, ""),
        (values, rest) -> literal(values) + rest);
  }

  /** Keeps what the call has put into its other arguments from counting as leaked. */
  String retention() {
    return arguments.stream()
        .filter(argument -> !argument.parameter().text("mode").equals("in"))
        .map(ActualParameter::retain)
        .collect(Collectors.joining());
  }

  private String literal(List<String> values) {
    List<String> associations = new ArrayList<>();
    for (int i = 0; i < arguments.size(); i++) {
      if (!arguments.get(i).isBlank()) {
        String name = arguments.size() == 1 ? "" : arguments.get(i).parameter().name() + " => ";
        associations.add(name + values.get(i));
      }
    }
    return AdaDriver.invocation(name(), associations);
  }
}
