package dev.cordon.entry.ada;

import dev.cordon.entry.plan.DrawFunction;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.SignatureNode;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;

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
  ValuePlan<String> statements() {
    if (!isStatic) {
      String bound = "Cordon.Number'Integer_Value (" + SubtypeMarks.of(type);
      return multiple(List.of(bound + "'First)", bound + "'Last)"));
    }
    DiscreteRange range =
        new DiscreteRange(
            UniversalReal.parse(type.text("low")).steps(small, RoundingMode.CEILING),
            UniversalReal.parse(type.text("high")).steps(small, RoundingMode.FLOOR));
    return multiple(range.intersection(DiscreteRange.SIGNED).bounds())
        .between(range.cutToSigned(), "");
  }

  private ValuePlan<String> multiple(List<String> bounds) {
    return new ValuePlan.Scalar(DrawFunction.SIGNED, bounds)
        .between("return " + SubtypeMarks.of(type) + "'Base'Fixed_Value (", ");\n")
        .map(this::literal);
  }

  private String literal(long multiple) {
    BigDecimal value = small.times(multiple).decimal().stripTrailingZeros();
    return value.setScale(Math.max(1, value.scale())).toPlainString();
  }
}
