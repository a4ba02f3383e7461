package dev.cordon.entry.ada;

import dev.cordon.entry.driver.Decoder;
import dev.cordon.entry.driver.Item;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Fixed-point types: one choice of a multiple of the small. */
final class FixedFactory extends AdaFactory {
  private final Fraction small;
  private final boolean isStatic;

  FixedFactory(Item type) {
    super(type);
    small = Fraction.parse(type.text("small"));
    isStatic = Range.isStatic(type.text("low")) && Range.isStatic(type.text("high"));
    if (!isStatic) {
      DiscreteFactory.requireNamedBounds(type);
    }
  }

  @Override
  String statements() {
    String mark = Marks.of(type);
    String choice = "return " + mark + "'Base'Fixed_Value (Cordon.Signed (%s));\n";
    if (!isStatic) {
      String bound = "Cordon.Number'Integer_Value (" + mark;
      return choice.formatted(bound + "'First), " + bound + "'Last)");
    }
    Range range =
        new Range(
            Fraction.parse(type.text("low")).steps(small, RoundingMode.CEILING),
            Fraction.parse(type.text("high")).steps(small, RoundingMode.FLOOR));
    return range.cutToSigned() + choice.formatted(range.intersection(Range.SIGNED).arguments());
  }

  @Override
  public String literal(Decoder input) {
    BigDecimal value = small.times(input.choice()).decimal().stripTrailingZeros();
    return value.setScale(Math.max(1, value.scale())).toPlainString();
  }
}
