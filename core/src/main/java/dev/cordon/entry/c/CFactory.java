package dev.cordon.entry.c;

import dev.cordon.entry.plan.ValueFactory;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.SignatureNode;

/** A factory whose code is a function that fills the zeroed memory at {@code place}. */
abstract class CFactory implements ValueFactory {
  final SignatureNode type;

  CFactory(SignatureNode type) {
    this.type = type;
  }

  abstract ValuePlan<String> statements();

  /** A call of the type's function. */
  static ValuePlan.Nested fill(SignatureNode type, String place, String depth) {
    return new ValuePlan.Nested(type, "fill" + type.id() + "(" + place + ", " + depth + ");\n");
  }

  /** Runs one statement so many times, with {@code i} counting from 0. */
  static String loop(String count, String statement) {
    return "for (int64_t i = 0; i < " + count + "; i++)\n    " + statement;
  }

  static <T> ValuePlan<T> store(SignatureNode type, String place, ValuePlan<T> value) {
    return value.within(code -> store(type, place, code));
  }

  static String store(SignatureNode type, String place, String value) {
    return "*(" + CTypes.spelling(type) + " *)(" + place + ") = " + value + ";\n";
  }

  static String cut(String subject) {
    return "__cordon_argument_cut(" + CLiterals.quoted(subject) + ");\n";
  }

  static String function(String prototype, String statements) {
    return prototype + "\n{\n" + statements.indent(4) + "}\n";
  }

  private String prototype() {
    return "static void fill" + type.id() + "(char *place, int depth)";
  }

  @Override
  public String declarations() {
    return prototype() + ";\n";
  }

  @Override
  public ValuePlan<String> plan() {
    return statements().within(body -> function(prototype(), body));
  }
}
