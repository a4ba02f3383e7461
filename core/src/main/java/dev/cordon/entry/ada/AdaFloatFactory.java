package dev.cordon.entry.ada;

import dev.cordon.entry.plan.PlanDecoder;
import dev.cordon.entry.types.SignatureNode;
import java.math.BigDecimal;

/** Floating-point types: one choice of a rank among the finite values, in their order. */
final class AdaFloatFactory extends AdaFactory {
  private static final int FLOAT_DIGITS = 6;
  private static final int DOUBLE_DIGITS = 15;

  private final boolean single;
  private final boolean isStatic;

  AdaFloatFactory(SignatureNode type) {
    super(type);
    single = type.number("digits") <= FLOAT_DIGITS;
    isStatic =
        DiscreteRange.isStatic(type.text("low")) && DiscreteRange.isStatic(type.text("high"));
    if (!isStatic) {
      DiscreteFactory.requireNamedBounds(type);
    }
  }

  @Override
  String statements() {
    double greatest = single ? Float.MAX_VALUE : Double.MAX_VALUE;
    double low = isStatic ? Math.max(bound("low"), -greatest) : -greatest;
    double high = isStatic ? Math.min(bound("high"), greatest) : greatest;
    String mark = SubtypeMarks.of(type);
    String value =
        "Cordon_Value : constant %1$s'Base := %1$s'Base (Cordon.%2$s (Cordon.Signed (%3$s, %4$s)));\n"
            .formatted(
                mark,
                single ? "Float_At" : "Double_At",
                rank(low == 0 ? -0.0 : low),
                rank(high == 0 ? 0.0 : high));
    boolean extended = type.number("digits") > DOUBLE_DIGITS;
    return AdaSyntax.block(
        value,
        (extended ? AdaSyntax.cut("an argument with more precision than Long_Float") : "")
            + (isStatic && !extended ? "" : AdaSyntax.assume("Cordon_Value in " + mark))
            + "return Cordon_Value;\n");
  }

  private double bound(String which) {
    BigDecimal exact = UniversalReal.parse(type.text(which)).decimal();
    return single ? exact.floatValue() : exact.doubleValue();
  }

  private long rank(double value) {
    return single
        ? reflect(Float.floatToRawIntBits((float) value), Integer.MAX_VALUE)
        : reflect(Double.doubleToRawLongBits(value), Long.MAX_VALUE);
  }

  /** Turns bits into a rank, and a rank into bits: negative floats are stored in reverse order. */
  private static long reflect(long number, long magnitude) {
    return number < 0 ? number ^ magnitude : number;
  }

  @Override
  public String literal(PlanDecoder input) {
    long rank = input.choice();
    return single
        ? Float.toString(Float.intBitsToFloat((int) reflect(rank, Integer.MAX_VALUE)))
        : Double.toString(Double.longBitsToDouble(reflect(rank, Long.MAX_VALUE)));
  }
}
