package dev.cordon.entry.ada;

import dev.cordon.entry.plan.ValuePlan;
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
  ValuePlan<String> statements() {
    double greatest = single ? Float.MAX_VALUE : Double.MAX_VALUE;
    double low = isStatic ? Math.max(bound("low"), -greatest) : -greatest;
    double high = isStatic ? Math.min(bound("high"), greatest) : greatest;
    String mark = SubtypeMarks.of(type);
    String declaration =
        "Cordon_Value : constant %1$s'Base := %1$s'Base (Cordon.%2$s ("
            .formatted(mark, single ? "Float_At" : "Double_At");
    boolean extended = type.number("digits") > DOUBLE_DIGITS;
    String statements =
        (extended ? AdaSyntax.cut("an argument with more precision than Long_Float") : "")
            + (isStatic && !extended ? "" : AdaSyntax.assume("Cordon_Value in " + mark))
            + "return Cordon_Value;\n";
    return ValuePlan.signed(
            Long.toString(rank(low == 0 ? -0.0 : low)), Long.toString(rank(high == 0 ? 0.0 : high)))
        .within(rank -> AdaSyntax.block(declaration + rank + "));\n", statements))
        .map(this::literal);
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

  private String literal(long rank) {
    return single
        ? Float.toString(Float.intBitsToFloat((int) reflect(rank, Integer.MAX_VALUE)))
        : Double.toString(Double.longBitsToDouble(reflect(rank, Long.MAX_VALUE)));
  }
}
