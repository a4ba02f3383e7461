package dev.cordon.entry.ada;

import dev.cordon.entry.plan.ArgumentGuess;
import dev.cordon.entry.plan.DecodedArguments;
import dev.cordon.entry.plan.DriverPlan;
import dev.cordon.entry.plan.EntryDriver;
import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The driver of an Ada entry point. A parameter that cannot be made may take its default. */
final class AdaDriver implements EntryDriver {
  /** Matches a null or a default value in a literal. */
  private static final Pattern ABSENT = Pattern.compile("(^|[ (])(null|<>)($|[ ,)])");

  private final SignatureNode subprogram;
  private final FactoryRegistry factories;
  private final List<ActualParameter> arguments = new ArrayList<>();
  private final List<AddressWithLength> buffers;
  private final List<ArrayWithLength> countedArrays;
  private final List<String> variables = new ArrayList<>();
  private final StringBuilder cuts = new StringBuilder();

  AdaDriver(SignatureNode subprogram, FactoryRegistry factories) {
    this.subprogram = subprogram;
    this.factories = factories;
    buffers = AddressWithLength.of(subprogram);
    countedArrays = ArrayWithLength.of(subprogram);
    for (SignatureNode parameter : subprogram.children("parameter")) {
      if (buffers.stream().anyMatch(buffer -> buffer.parameters().contains(parameter))) {
        variables.add(parameter.name());
      } else if (parameter.has("defaulted") && !factories.canMake(parameter.type())) {
        variables.add("");
        cuts.append(AdaSyntax.cut("any value of " + parameter.name() + " but its default"));
      } else {
        arguments.add(new ActualParameter(parameter, factories));
        variables.add(parameter.name());
      }
    }
  }

  /** A call with named associations, which tell overloads apart. */
  static String invocation(String name, List<String> associations) {
    return name + (associations.isEmpty() ? "" : " (" + String.join(", ", associations) + ")");
  }

  /** For an operation of a protected type, the association of its first parameter is the prefix. */
  static String invocation(SignatureNode subprogram, List<String> associations) {
    String name = "Standard." + subprogram.name();
    List<String> rest = new ArrayList<>(associations);
    if (subprogram.has("prefixed")) {
      String start = subprogram.children("parameter").getFirst().name() + " => ";
      String object =
          rest.stream().filter(each -> each.startsWith(start)).findFirst().orElseThrow();
      rest.remove(object);
      name = object.substring(start.length()) + "." + SubtypeMarks.lastName(name);
    }
    return invocation(name, rest);
  }

  @Override
  public List<Part> parts() {
    return arguments.stream()
        .filter(argument -> !argument.isBlank())
        .map(each -> new Part("parameter " + each.variable(), each.variable(), each.madeType()))
        .toList();
  }

  @Override
  public Map<String, String> assumptions() {
    Map<String, String> claims = new HashMap<>();
    buffers.forEach(buffer -> claims.putAll(buffer.assumptions()));
    countedArrays.forEach(each -> claims.put(each.array().name(), each.assumption()));
    return claims;
  }

  @Override
  public DriverPlan plan(String linkName) {
    List<ValuePlan<DecodedArguments>> declarations = new ArrayList<>();
    for (AddressWithLength buffer : buffers) {
      declarations.add(buffer.declare().map(literals -> new DecodedArguments(literals, List.of())));
    }
    for (ActualParameter argument : arguments) {
      ValuePlan<String> value = argument.declare("0");
      declarations.add(
          new ValuePlan.Sequence<>(
              List.of(value),
              values -> decoded(argument, values.of(value), values.quantities(value))));
    }
    return new DriverPlan(
        ValuePlan.all(declarations).within(code -> driver(linkName, code)), declarations);
  }

  private String driver(String linkName, String declarations) {
    String statements =
        AdaSyntax.each(buffers, AddressWithLength::condition)
            + AdaSyntax.each(countedArrays, ArrayWithLength::condition)
            + PreconditionFilter.assume(subprogram, variables)
            + "Cordon.Enter;\n"
            + callAndExit();
    String notes = AdaSyntax.each(factories.assumptions(subprogram, this), AdaSyntax::note);
    String specification = "procedure " + linkName;
    return "%s with Export, External_Name => \"%s\";\n".formatted(specification, linkName)
        + AdaSyntax.body(
            specification, "", notes + cuts + AdaSyntax.block(declarations, statements));
  }

  /**
   * The driver exits while the arguments and the result are in scope, so that what they point to is
   * no leak. An exception leaves that scope, so a handler first marks what the arguments hold as
   * reachable.
   */
  private String callAndExit() {
    List<String> associations = new ArrayList<>();
    for (AddressWithLength buffer : buffers) {
      buffer.parameters().forEach(each -> associations.add(each.name() + " => " + each.name()));
    }
    arguments.forEach(argument -> associations.add(argument.association()));
    String call = invocation(subprogram, associations);
    String exit = AdaSyntax.each(arguments, ActualParameter::checkResult) + "Cordon.Finish (0);\n";
    String retention = AdaSyntax.each(arguments, ActualParameter::retain);
    String handler =
        retention.isEmpty()
            ? ""
            : "exception\n   when others =>\n" + (retention + "raise;\n").indent(6);
    if (!subprogram.has("result")) {
      return call + ";\n" + exit + handler;
    }
    String result = SubtypeMarks.ofObject(subprogram.item("result"));
    return AdaSyntax.block(
            "Cordon_Result : " + result + " := " + call + ";\n",
            AdaSyntax.checkResult("Cordon_Result", subprogram.item("result")) + exit)
        + handler;
  }

  /** Ada's types state all sizes, so only numbers, nulls and default values are guesses. */
  private static DecodedArguments decoded(
      ActualParameter argument, String literal, List<Integer> numbers) {
    String name = SubtypeMarks.readable(argument.variable());
    List<ArgumentGuess> guesses = new ArrayList<>();
    if (!numbers.isEmpty() && !argument.type().is("array")) {
      boolean isScalar = ActualParameter.isScalar(argument.type());
      guesses.add(
          new ArgumentGuess(
              isScalar ? ArgumentGuess.Kind.NUMBER : ArgumentGuess.Kind.CONTENTS, name, numbers));
    }
    if (argument.type().is("private") || ABSENT.matcher(literal).find()) {
      guesses.add(new ArgumentGuess(ArgumentGuess.Kind.LINKS, name));
    }
    return new DecodedArguments(
        new LinkedHashMap<>(argument.isBlank() ? Map.of() : Map.of(name, literal)), guesses);
  }
}
