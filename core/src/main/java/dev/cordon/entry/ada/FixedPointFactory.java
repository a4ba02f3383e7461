package dev.cordon.entry.ada;

import dev.cordon.entry.plan.PlanDecoder;
import dev.cordon.entry.types.SignatureNode;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Fixed-point types: one choice of a multiple of the small. */
final class FixedPointFactory extends AdaFactory {
  private final UniversalReal small;
  private final boolean isStatic;

  FixedPointFactory(SignatureNode type) {
    super(type);
    small = UniversalReal.parse(type.text("small"));
    isStatic =
        DiscreteRange.isStatic(type.text("low")) && DiscreteRange.isStatic(type.text("high"));
    if (!isStatic) {
      DiscreteFactory.requireNamedBounds(type);
    }
  }

  @Override
  String statements() {
    String mark = SubtypeMarks.of(type);
    String choice = "return " + mark + "'Base'Fixed_Value (Cordon.Signed (%s));\n";
    if (!isStatic) {
      String bound = "Cordon.Number'Integer_Value (" + mark;
      return choice.formatted(bound + "'First), " + bound + "'Last)");
    }
    DiscreteRange range =
        new DiscreteRange(
            UniversalReal.parse(type.text("low")).steps(small, RoundingMode.CEILING),
            UniversalReal.parse(type.text("high")).steps(small, RoundingMode.FLOOR));
    return range.cutToSigned()
        + choice.formatted(range.intersection(DiscreteRange.SIGNED).arguments());
  }

  @Override
  public String literal(PlanDecoder input) {
    BigDecimal value = small.times(input.choice()).decimal().stripTrailingZeros();
    return value.setScale(Math.max(1, value.scale())).toPlainString();
  }
}
