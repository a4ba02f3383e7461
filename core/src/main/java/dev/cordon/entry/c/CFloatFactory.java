package dev.cordon.entry.c;

import dev.cordon.entry.plan.DrawFunction;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.SignatureNode;
import java.util.List;

/** Floats: one choice of their bits. */
final class CFloatFactory extends CFactory {
  private final String spelling;

  CFloatFactory(SignatureNode type) {
    super(type);
    spelling = CTypes.spelling(type);
  }

  @Override
  ValuePlan<String> statements() {
    boolean single = spelling.equals("float");
    ValuePlan<String> bits =
        new ValuePlan.Scalar(single ? DrawFunction.FLOAT_BITS : DrawFunction.DOUBLE_BITS, List.of())
            .map(this::literal);
    return switch (spelling) {
      case "float" -> bits.between("*(uint32_t *)place = ", ";\n");
      case "double" -> bits.between("*(uint64_t *)place = ", ";\n");
      default ->
          bits.between(
              cut("an argument with more precision than a double")
                  + "union { uint64_t bits; double value; } number = {",
              "};\n" + store(type, "place", "number.value"));
    };
  }

  private String literal(long bits) {
    String text =
        spelling.equals("float")
            ? Float.toString(Float.intBitsToFloat((int) bits))
            : Double.toString(Double.longBitsToDouble(bits));
    return text.replace("NaN", "NAN").replace("Infinity", "INFINITY");
  }
}
