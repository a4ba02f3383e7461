package dev.cordon.entry.ada;

import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Small pieces of Ada. The names that a driver makes up start with {@code Cordon}. */
final class AdaSyntax {
  /** The parameter of every factory that says how deep inside an argument its value lies. */
  static final String DEPTH = "Cordon_Depth";

  /** The depth of what an array or a pointer holds. */
  static final String DEEPER = DEPTH + " + 1";

  static final String DISCARD_ON_EXCEPTION = "exception\n   when others => Cordon.Discard;\n";

  private AdaSyntax() {}

  static String indented(String code) {
    return code.indent(3);
  }

  /** The code for each of the items in turn. */
  static <T> String each(Collection<T> items, Function<T, String> code) {
    return items.stream().map(code).collect(Collectors.joining());
  }

  static String block(String declarations, String statements) {
    String some = statements.isEmpty() ? "null;\n" : statements;
    return "declare\n" + indented(declarations) + "begin\n" + indented(some) + "end;\n";
  }

  static String body(String specification, String declarations, String statements) {
    return specification
        + " is\n"
        + indented(declarations)
        + "begin\n"
        + indented(statements)
        + "end;\n";
  }

  static String loop(String count, String statements) {
    return "for Cordon_Step in 1 .. " + count + " loop\n" + indented(statements) + "end loop;\n";
  }

  /** Runs the alternative whose index is the selector. */
  static String cases(String selector, List<String> alternatives) {
    StringBuilder code = new StringBuilder("case " + selector + " is\n");
    for (int i = 0; i < alternatives.size(); i++) {
      String choice = i == alternatives.size() - 1 ? "others" : Integer.toString(i);
      code.append(indented("when " + choice + " =>\n" + indented(alternatives.get(i))));
    }
    return code + "end case;\n";
  }

  /** A block whose declarations and statements both draw. */
  static <D, S, T> ValuePlan<T> block(
      ValuePlan<D> declarations, ValuePlan<S> statements, BiFunction<D, S, T> result) {
    return declarations
        .within(code -> "declare\n" + indented(code))
        .then(statements.within(code -> "begin\n" + indented(code) + "end;\n"), result);
  }

  /** Writes {@code name => value}, in the code and in the literal. */
  static ValuePlan<String> association(String name, ValuePlan<String> value) {
    return value.between(name + " => ", "").map(literal -> name + " => " + literal);
  }

  /** Puts commas between the items, in the code and in the literal. */
  static ValuePlan<String> commaSeparated(List<ValuePlan<String>> items) {
    List<ValuePlan<String>> separated = new ArrayList<>();
    items.forEach(item -> separated.add(item.between(separated.isEmpty() ? "" : ", ", "")));
    return ValuePlan.all(separated).map(literals -> String.join(", ", literals));
  }

  /** Discards the path unless the condition holds. Only an assertion may name ghost entities. */
  static String assume(String condition) {
    return "pragma Assert (Cordon.Holds (" + condition + "));\n";
  }

  static String cut(String subject) {
    return "Cordon.Cut (" + forC(subject) + ");\n";
  }

  static String note(String assumption) {
    return "Cordon.Note (" + forC(assumption) + ");\n";
  }

  /** Keeps what the object points to from counting as lost. */
  static String retain(String object) {
    return "Cordon.Retain (" + object + "'Address, " + object + "'Size / 8);\n";
  }

  /** Checks that the object has a value, if it is a scalar. */
  static String checkResult(String object, SignatureNode type) {
    return ActualParameter.isScalar(type) || type.is("address") || type.has("scalar")
        ? "Cordon.Result (" + object + "'Address, " + object + "'Size / 8);\n"
        : "";
  }

  /** Declares a pointer of any type that holds the address. */
  static String pointer(String name, String type, String address) {
    return """
        Cordon_Address_%1$s : aliased System.Address := %3$s;
        %1$s : %2$s with Import, Address => Cordon_Address_%1$s'Address;
        """
        .formatted(name, type, address);
  }

  private static String forC(String text) {
    return "\"" + text.replace("\"", "\"\"") + "\" & Standard.ASCII.NUL";
  }
}
