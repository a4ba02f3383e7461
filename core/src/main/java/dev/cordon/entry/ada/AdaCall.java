package dev.cordon.entry.ada;

import dev.cordon.entry.plan.ArgumentGuess;
import dev.cordon.entry.plan.CompositeValue;
import dev.cordon.entry.plan.DecodedArguments;
import dev.cordon.entry.plan.DecodedValues;
import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.IdentifierWords;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * The code that makes the arguments of an Ada subprogram, other than its handles, and calls it. A
 * parameter that cannot be made may take its default.
 */
final class AdaCall implements CompositeValue {
  /** Matches a null or a default value in a literal. */
  private static final Pattern ABSENT = Pattern.compile("(^|[ (])(null|<>)($|[ ,)])");

  /** Matches an array that is empty, or that is only there to be filled. */
  private static final Pattern BLANK_ARRAY = Pattern.compile("\\([^()]* \\.\\. [^()]* => <>\\)");

  final List<ActualParameter> arguments = new ArrayList<>();
  private final SignatureNode subprogram;
  private final FactoryRegistry factories;
  private final List<ActualParameter> handles = new ArrayList<>();
  private final List<AddressWithLength> buffers;
  private final List<ArrayWithLength> countedArrays;
  private final List<String> variables = new ArrayList<>();
  private final StringBuilder cuts = new StringBuilder();

  /** The caller declares a variable for each of the {@code given} parameters. */
  AdaCall(SignatureNode subprogram, Set<SignatureNode> given, FactoryRegistry factories) {
    this.subprogram = subprogram;
    this.factories = factories;
    buffers = AddressWithLength.of(subprogram);
    countedArrays = ArrayWithLength.of(subprogram);
    for (SignatureNode parameter : subprogram.children("parameter")) {
      if (buffers.stream().anyMatch(buffer -> buffer.parameters().contains(parameter))) {
        variables.add(parameter.name());
      } else if (!given.contains(parameter)
          && parameter.has("defaulted")
          && !factories.canMake(parameter.type())) {
        variables.add("");
        cuts.append(AdaSyntax.cut("any value of " + parameter.name() + " but its default"));
      } else {
        (given.contains(parameter) ? handles : arguments)
            .add(new ActualParameter(parameter, factories));
        variables.add(parameter.name());
      }
    }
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

  /** The statements that come before the declarations. */
  String notes() {
    return AdaSyntax.each(factories.assumptions(subprogram, this), AdaSyntax::note) + cuts;
  }

  /** {@code declaration} declares the variable of one argument. */
  List<ValuePlan<DecodedArguments>> declarations(
      Function<ActualParameter, ValuePlan<String>> declaration) {
    List<ValuePlan<DecodedArguments>> declarations = new ArrayList<>();
    for (AddressWithLength buffer : buffers) {
      declarations.add(buffer.declare().map(literals -> new DecodedArguments(literals, List.of())));
    }
    for (ActualParameter argument : arguments) {
      ValuePlan<String> value = declaration.apply(argument);
      declarations.add(
          new ValuePlan.Sequence<>(List.of(value), values -> decoded(argument, value, values)));
    }
    return declarations;
  }

  /** The statements between the declarations and the call. */
  String conditions() {
    return AdaSyntax.each(buffers, AddressWithLength::condition)
        + AdaSyntax.each(countedArrays, ArrayWithLength::condition)
        + PreconditionFilter.assume(subprogram, variables)
        + stated()
        + "Cordon.Enter;\n";
  }

  String invocation() {
    List<String> associations = new ArrayList<>();
    for (AddressWithLength buffer : buffers) {
      buffer.parameters().forEach(each -> associations.add(each.name() + " => " + each.name()));
    }
    handles.forEach(handle -> associations.add(handle.association()));
    arguments.forEach(argument -> associations.add(argument.association()));
    return AdaDriver.invocation(subprogram, associations);
  }

  /** What the user's contracts require. It is read as if inside the subprogram's package. */
  private String stated() {
    String scope = subprogram.name().replaceFirst("\\.?[^.]*$", "");
    String conditions =
        AdaSyntax.each(subprogram.text("requires").lines().toList(), AdaSyntax::assume);
    return conditions.isEmpty() || scope.isEmpty()
        ? conditions
        : AdaSyntax.block("use Standard." + scope + ";\n", conditions);
  }

  /** Ada's types state all sizes, so only numbers, nulls and default values are guesses. */
  private static DecodedArguments decoded(
      ActualParameter argument, ValuePlan<String> plan, DecodedValues values) {
    String literal = values.of(plan);
    List<Integer> numbers = values.quantities(plan);
    String name = SubtypeMarks.readable(argument.variable());
    List<ArgumentGuess> guesses = new ArrayList<>();
    if (!numbers.isEmpty() && !argument.type().is("array")) {
      boolean isScalar = ActualParameter.isScalar(argument.type());
      guesses.add(
          new ArgumentGuess(
              isScalar ? ArgumentGuess.Kind.NUMBER : ArgumentGuess.Kind.CONTENTS, name, numbers));
    }
    if (numbers.size() == 1
        && argument.type().is("discrete")
        && IdentifierWords.saysLength(argument.parameter())) {
      guesses.add(new ArgumentGuess(ArgumentGuess.Kind.EXTENT, name, numbers));
      if (argument.parameter().has("defaulted")) {
        guesses.add(new ArgumentGuess(ArgumentGuess.Kind.TUNING, name, numbers));
      }
    }
    if (literal.equals("null") && !argument.parameter().has("defaulted")) {
      guesses.add(new ArgumentGuess(ArgumentGuess.Kind.NULL, name, List.of(values.lastDraw(plan))));
    } else if (argument.type().is("private")
        || ABSENT.matcher(BLANK_ARRAY.matcher(literal).replaceAll("")).find()) {
      guesses.add(new ArgumentGuess(ArgumentGuess.Kind.LINKS, name));
    }
    return new DecodedArguments(
        new LinkedHashMap<>(argument.isBlank() ? Map.of() : Map.of(name, literal)), guesses);
  }
}
