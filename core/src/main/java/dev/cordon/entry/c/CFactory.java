package dev.cordon.entry.c;

import dev.cordon.entry.plan.ValueFactory;
import dev.cordon.entry.types.SignatureNode;

/** A factory whose code is a function that fills the zeroed memory at {@code place}. */
abstract class CFactory implements ValueFactory {
  final SignatureNode type;

  CFactory(SignatureNode type) {
    this.type = type;
  }

  abstract String statements();

  /** A call of the type's function. */
  static String fill(SignatureNode type, String place, String depth) {
    return "fill" + type.id() + "(" + place + ", " + depth + ");\n";
  }

  /** Fills consecutive objects. */
  static String fillEach(SignatureNode type, String place, String count, String depth) {
    return "for (int64_t i = 0; i < "
        + count
        + "; i++)\n    "
        + fill(type, place + " + i * " + type.text("size"), depth);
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
  public String definitions() {
    return function(prototype(), statements());
  }
}
