package dev.cordon.entry.ada;

import dev.cordon.entry.driver.Call;
import dev.cordon.entry.driver.Decoder;
import dev.cordon.entry.driver.Factories;
import dev.cordon.entry.driver.Guess;
import dev.cordon.entry.driver.Item;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.regex.Pattern;

/** The driver of an Ada entry point. A parameter that cannot be made may take its default. */
final class AdaCall implements Call {
  /** A null or a default value in a literal. */
  private static final Pattern ABSENT = Pattern.compile("(^|[ (])(null|<>)($|[ ,)])");

  private final Item subprogram;
  private final Factories factories;
  private final List<Argument> arguments = new ArrayList<>();
  private final List<RawBuffer> buffers;
  private final List<CountedArray> countedArrays;
  private final List<String> variables = new ArrayList<>();
  private final StringBuilder cuts = new StringBuilder();

  AdaCall(Item subprogram, Factories factories) {
    this.subprogram = subprogram;
    this.factories = factories;
    buffers = RawBuffer.of(subprogram);
    countedArrays = CountedArray.of(subprogram);
    for (Item parameter : subprogram.children("parameter")) {
      if (buffers.stream().anyMatch(buffer -> buffer.parameters().contains(parameter))) {
        variables.add(parameter.name());
      } else if (parameter.has("defaulted") && !factories.canMake(parameter.type())) {
        variables.add("");
        cuts.append(Code.cut("any value of " + parameter.name() + " but its default"));
      } else {
        arguments.add(new Argument(parameter, factories));
        variables.add(parameter.name());
      }
    }
  }

  /** A call with named associations, which tell overloads apart. */
  static String invocation(String name, List<String> associations) {
    return name + (associations.isEmpty() ? "" : " (" + String.join(", ", associations) + ")");
  }

  /** For an operation of a protected type, the association of its first parameter is the prefix. */
  static String invocation(Item subprogram, List<String> associations) {
    String name = "Standard." + subprogram.name();
    List<String> rest = new ArrayList<>(associations);
    if (subprogram.has("prefixed")) {
      String start = subprogram.children("parameter").getFirst().name() + " => ";
      String object =
          rest.stream().filter(each -> each.startsWith(start)).findFirst().orElseThrow();
      rest.remove(object);
      name = object.substring(start.length()) + "." + Marks.lastName(name);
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
  public String driver(String linkName) {
    String declarations =
        Code.each(buffers, RawBuffer::declare) + Code.each(arguments, each -> each.declare("0"));
    String statements =
        Code.each(buffers, RawBuffer::condition)
            + Code.each(countedArrays, CountedArray::condition)
            + Preconditions.assume(subprogram, variables)
            + callAndExit();
    String notes = Code.each(factories.assumptions(subprogram, this), Code::note);
    String specification = "procedure " + linkName;
    return "%s with Export, External_Name => \"%s\";\n".formatted(specification, linkName)
        + Code.body(specification, "", notes + cuts + Code.block(declarations, statements));
  }

  /**
   * The run ends while the arguments and the result are in scope. An exception takes them out of
   * it, so what they hold is retained first.
   */
  private String callAndExit() {
    List<String> associations = new ArrayList<>();
    for (RawBuffer buffer : buffers) {
      buffer.parameters().forEach(each -> associations.add(each.name() + " => " + each.name()));
    }
    arguments.forEach(argument -> associations.add(argument.association()));
    String call = invocation(subprogram, associations);
    String exit = "Cordon.Finish (0);\n";
    String retention = Code.each(arguments, Argument::retain);
    String handler =
        retention.isEmpty()
            ? ""
            : "exception\n   when others =>\n" + (retention + "raise;\n").indent(6);
    if (!subprogram.has("result")) {
      return call + ";\n" + exit + handler;
    }
    String result = Marks.ofObject(subprogram.item("result"));
    return Code.block("Cordon_Result : " + result + " := " + call + ";\n", exit) + handler;
  }

  /** Ada's types say all about sizes, so only numbers, nulls and default values are guesses. */
  @Override
  public List<Guess> guesses(Decoder input) {
    List<Guess> guesses = new ArrayList<>();
    buffers.forEach(buffer -> buffer.decode(input, new LinkedHashMap<>()));
    for (Argument argument : arguments) {
      String name = Marks.readable(argument.variable());
      input.takeNumbers();
      String literal = argument.literal(input).orElse("");
      List<Integer> numbers = input.takeNumbers();
      if (!numbers.isEmpty() && !argument.type().is("array")) {
        boolean isScalar = Argument.isScalar(argument.type());
        guesses.add(new Guess(isScalar ? Guess.Kind.NUMBER : Guess.Kind.CONTENTS, name, numbers));
      }
      if (argument.type().is("private") || ABSENT.matcher(literal).find()) {
        guesses.add(new Guess(Guess.Kind.LINKS, name));
      }
    }
    return guesses;
  }

  @Override
  public void decode(Decoder input, SequencedMap<String, String> literals) {
    buffers.forEach(buffer -> buffer.decode(input, literals));
    for (Argument argument : arguments) {
      argument
          .literal(input)
          .ifPresent(text -> literals.put(Marks.readable(argument.variable()), text));
    }
  }
}
