package dev.cordon.entry.ada;

import dev.cordon.entry.plan.ValueFactory;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;

/**
 * A factory whose code is a function that returns a value of the type. If the type depends on
 * discriminants of the record around it, the function takes their positions too.
 */
abstract class AdaFactory implements ValueFactory {
  final SignatureNode type;
  private final String resultType;

  AdaFactory(SignatureNode type) {
    if (type.has("task")) {
      throw new NoDriverException(SubtypeMarks.simple(type) + " is or holds a task");
    }
    this.type = type;
    this.resultType = SubtypeMarks.ofObject(type);
  }

  /** The statements of the function. They need not respect the type's predicate. */
  abstract ValuePlan<String> statements();

  /** The subprograms that this factory's code calls or overrides. */
  List<SignatureNode> subprograms() {
    return List.of();
  }

  /** A call of the type's function. */
  static ValuePlan.Nested make(SignatureNode type, String depth) {
    List<String> arguments = new ArrayList<>(List.of(depth));
    outerDiscriminants(type).forEach(name -> arguments.add(Discriminant.position(name)));
    return new ValuePlan.Nested(type, AdaDriver.invocation("Cordon_Make_" + type.id(), arguments));
  }

  /** The discriminants of the enclosing record that constrain a component of this type. */
  static Set<String> outerDiscriminants(SignatureNode type) {
    List<String> values = new ArrayList<>();
    type.children("discriminant").forEach(discriminant -> values.add(discriminant.text("value")));
    for (SignatureNode index : type.children("index")) {
      values.add(index.type().text("low"));
      values.add(index.type().text("high"));
    }
    Set<String> names = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    values.stream()
        .filter(value -> value.startsWith("@"))
        .forEach(at -> names.add(at.substring(1)));
    return names;
  }

  /** The code for a static position, or for one that an outer discriminant gives. */
  static String position(String value) {
    return value.startsWith("@") ? "Cordon_Outer_" + value.substring(1) : value;
  }

  @Override
  public String declarations() {
    return specification("Make") + ";\n";
  }

  /**
   * For a type with a predicate, a second function discards the values that fail a membership test,
   * which checks inherited predicates too.
   */
  @Override
  public ValuePlan<String> plan() {
    if (!type.has("predicate")) {
      return statements().within(code -> AdaSyntax.body(specification("Make"), "", code));
    }
    List<String> arguments = new ArrayList<>(List.of(AdaSyntax.DEPTH));
    outerDiscriminants(type).forEach(name -> arguments.add(position("@" + name)));
    String checked =
        """
        return Cordon_Value : constant %s := Cordon_Any_%s (%s) do
           pragma Assert (Cordon.Holds (Cordon_Value in %s));
        end return;
        """
            .formatted(resultType, type.id(), String.join(", ", arguments), SubtypeMarks.of(type));
    return statements()
        .within(code -> AdaSyntax.body(specification("Any"), "", code))
        .between(
            "",
            AdaSyntax.body(specification("Make"), "", checked + AdaSyntax.DISCARD_ON_EXCEPTION));
  }

  private String specification(String verb) {
    StringBuilder parameters = new StringBuilder(AdaSyntax.DEPTH + " : Standard.Natural");
    for (String name : outerDiscriminants(type)) {
      parameters.append("; ").append(position("@" + name)).append(" : Cordon.Number");
    }
    return "function Cordon_%s_%s (%s) return %s"
        .formatted(verb, type.id(), parameters, resultType);
  }
}
