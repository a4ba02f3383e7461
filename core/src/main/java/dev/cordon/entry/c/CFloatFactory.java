package dev.cordon.entry.c;

import dev.cordon.entry.plan.PlanDecoder;
import dev.cordon.entry.types.SignatureNode;

/** Floats: one choice of their bits. */
final class CFloatFactory extends CFactory {
  private final String spelling;

  CFloatFactory(SignatureNode type) {
    super(type);
    spelling = CTypes.spelling(type);
  }

  @Override
  String statements() {
    return switch (spelling) {
      case "float" -> "*(uint32_t *)place = __cordon_argument_float_bits();\n";
      case "double" -> "*(uint64_t *)place = __cordon_argument_double_bits();\n";
      default ->
          cut("an argument with more precision than a double")
              + "union { uint64_t bits; double value; } number = {__cordon_argument_double_bits()};\n"
              + store(type, "place", "number.value");
    };
  }

  @Override
  public String literal(PlanDecoder input) {
    long bits = input.choice();
    String text =
        spelling.equals("float")
            ? Float.toString(Float.intBitsToFloat((int) bits))
            : Double.toString(Double.longBitsToDouble(bits));
    return text.replace("NaN", "NAN").replace("Infinity", "INFINITY");
  }
}
