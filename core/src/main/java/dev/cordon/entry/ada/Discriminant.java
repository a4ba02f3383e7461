package dev.cordon.entry.ada;

import dev.cordon.entry.plan.DrawFunction;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** A discrete discriminant, with the values that it may take in one variant of its record. */
record Discriminant(SignatureNode item, DiscreteRange range) {
  static Discriminant of(SignatureNode item) {
    String value = item.text("value");
    if (!item.type().is("discrete")
        || !item.type().has("mark")
        || value.equals("?")
        || DiscreteRange.of(item.type()).isEmpty()) {
      throw new NoDriverException("discriminant " + item.name() + " has no static range");
    }
    return item.has("value") && DiscreteRange.isStatic(value)
        ? new Discriminant(item, new DiscreteRange(new BigInteger(value), new BigInteger(value)))
        : new Discriminant(item, DiscreteRange.of(item.type()).orElseThrow());
  }

  /** The constant that holds the position of a discriminant. */
  static String position(String name) {
    return "Cordon_Position_" + name;
  }

  Discriminant within(DiscreteRange allowed) {
    return new Discriminant(item, range.intersection(allowed));
  }

  /** The constant that holds the value. */
  String value() {
    return "Cordon_Discriminant_" + item.name();
  }

  /** Declares a value from the whole range. */
  ValuePlan<String> declare() {
    return declare(DrawFunction.SIGNED, bounds());
  }

  /** Declares a concrete value that is small enough to be the length of an array. */
  ValuePlan<String> declareSize(long usual) {
    if (item.has("value")) {
      return declare();
    }
    if (!item.type().children("literal").isEmpty()) {
      return declare(DrawFunction.CONCRETE, bounds());
    }
    List<String> operands = new ArrayList<>(bounds());
    operands.addAll(List.of(Long.toString(usual), AdaSyntax.DEPTH));
    return declare(DrawFunction.SIZE, operands);
  }

  private ValuePlan<String> declare(DrawFunction function, List<String> operands) {
    return new ValuePlan.Scalar(function, operands)
        .within(this::constants)
        .map(position -> DiscreteFactory.image(item.type(), position));
  }

  private List<String> bounds() {
    DiscreteRange usable = range.intersection(DiscreteRange.SIGNED);
    String given = AdaFactory.position(item.text("value"));
    return item.text("value").startsWith("@")
        ? List.of(
            "Cordon.Number'Max (" + given + ", " + usable.low() + ")",
            "Cordon.Number'Min (" + given + ", " + usable.high() + ")")
        : usable.bounds();
  }

  /** A value of a static subtype may select a variant in an aggregate (RM 4.3.1). */
  private String constants(String choice) {
    SignatureNode type = item.type();
    return """
        %1$s : constant Cordon.Number := %2$s;
        subtype %3$s_Range is %4$s'Base range %5$s .. %6$s;
        %3$s : constant %3$s_Range := %7$s;
        """
        .formatted(
            position(item.name()),
            choice,
            value(),
            SubtypeMarks.of(type),
            DiscreteFactory.valueAt(type, range.low().toString()),
            DiscreteFactory.valueAt(type, range.high().toString()),
            DiscreteFactory.valueAt(type, position(item.name())));
  }

  /** The statements that must run once the value is declared. */
  String conditions() {
    String membership = value() + " in " + SubtypeMarks.of(item.type());
    return range.cutToSigned() + (item.type().has("predicate") ? AdaSyntax.assume(membership) : "");
  }

  /** The association that gives the discriminant the value which the declaration chose. */
  ValuePlan<String> association(ValuePlan<String> declaration) {
    return AdaSyntax.association(item.name(), new ValuePlan.Variable<>(value(), declaration));
  }
}
