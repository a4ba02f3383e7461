package dev.cordon.entry.ada;

import dev.cordon.entry.driver.Decoder;
import dev.cordon.entry.driver.Factories;
import dev.cordon.entry.driver.Item;
import dev.cordon.entry.driver.UnusableException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** A subprogram of a private type's package that makes or changes a value of the type. */
final class Operation {
  /** The variable that holds the value being made. */
  static final String SUBJECT = "Cordon_Value";

  private final Item subprogram;
  private final Item type;
  private final Optional<Item> subject;
  private final List<Argument> arguments = new ArrayList<>();

  /** Parameters with defaults keep them, unless a precondition may name them. */
  Operation(Item subprogram, Item type, Factories factories) {
    this.subprogram = subprogram;
    this.type = type;
    List<Item> parameters = subprogram.children("parameter");
    subject =
        parameters.stream()
            .filter(each -> !subprogram.has("result") && !each.text("mode").equals("in"))
            .filter(this::isOwn)
            .findFirst();
    for (Item parameter : parameters) {
      if (!subject.equals(Optional.of(parameter))
          && (!parameter.has("defaulted") || assumesPreconditions())) {
        arguments.add(new Argument(parameter, factories));
      }
    }
  }

  private boolean isOwn(Item parameter) {
    return parameter.type().text("base").equals(type.text("base"));
  }

  /** The run-time library checks its own; an inherited one speaks of the parent type. */
  private boolean assumesPreconditions() {
    return !subprogram.children("precondition").isEmpty()
        && !type.has("predefined")
        && !subprogram.has("inherited");
  }

  Item subprogram() {
    return subprogram;
  }

  String name() {
    return Marks.lastName(subprogram.name());
  }

  boolean isFunction() {
    return subprogram.has("result");
  }

  /** Whether it needs a value to start from. */
  boolean isMutator() {
    return subject.filter(parameter -> parameter.text("mode").equals("in out")).isPresent();
  }

  boolean needsOwnType() {
    return arguments.stream().anyMatch(argument -> isOwn(argument.parameter()));
  }

  List<Item> argumentTypes() {
    return arguments.stream().filter(each -> !each.isBlank()).map(Argument::madeType).toList();
  }

  boolean isUsable(Factories factories) {
    try {
      factories.checkObstacle(subprogram);
      arguments.forEach(argument -> Marks.ofObject(argument.type()));
    } catch (UnusableException e) {
      return false;
    }
    return !subprogram.has("abstract") && argumentTypes().stream().allMatch(factories::canMake);
  }

  /** What {@link #statements} needs at library level. */
  List<String> declarations() {
    return arguments.stream().map(argument -> argument.declareHeap(type)).toList();
  }

  /** Makes the arguments, and runs the statements that {@code use} makes of the call. */
  String statements(UnaryOperator<String> use) {
    String depth = Code.DEPTH + (type.has("predefined") && isFunction() ? "" : " + Cordon.Nested");
    List<String> variables = new ArrayList<>();
    List<String> associations = new ArrayList<>();
    subject.ifPresent(parameter -> associations.add(parameter.name() + " => " + SUBJECT));
    arguments.forEach(argument -> associations.add(argument.association()));
    for (Item parameter : subprogram.children("parameter")) {
      variables.add(subject.equals(Optional.of(parameter)) ? SUBJECT : parameter.name());
    }
    return Code.block(
        Code.each(arguments, each -> each.declareLasting(type, depth)),
        (assumesPreconditions() ? Preconditions.assume(subprogram, variables) : "")
            + use.apply(AdaCall.invocation(subprogram, associations)));
  }

  /** What the call has put into its other arguments is nobody's to free. */
  String retention() {
    return arguments.stream()
        .filter(argument -> !argument.parameter().text("mode").equals("in"))
        .map(Argument::retain)
        .collect(Collectors.joining());
  }

  String literal(Decoder input) {
    List<String> associations = new ArrayList<>();
    for (Argument argument : arguments) {
      argument
          .literal(input)
          .ifPresent(
              text ->
                  associations.add(
                      arguments.size() == 1 ? text : argument.parameter().name() + " => " + text));
    }
    return AdaCall.invocation(name(), associations);
  }
}
