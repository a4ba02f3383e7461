package dev.cordon.entry.ada;

import dev.cordon.entry.ada.ArrayDimension.Bounds;
import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.LengthLimits;
import dev.cordon.entry.plan.PlanDecoder;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.List;

/**
 * Arrays. A long unconstrained array of plain bytes is one stream, of symbolic length; any other
 * array is made element by element.
 */
final class AdaArrayFactory extends AdaFactory {
  private static final int BYTE_VALUES = 256;

  private final FactoryRegistry factories;
  private final SignatureNode component;
  private final List<ArrayDimension> dimensions = new ArrayList<>();
  private final boolean streamed;

  AdaArrayFactory(SignatureNode type, FactoryRegistry factories) {
    super(type);
    this.factories = factories;
    component = type.item("component");
    for (SignatureNode index : type.children("index")) {
      dimensions.add(new ArrayDimension(type, dimensions.size() + 1, index.type()));
    }
    streamed =
        type.has("bytes")
            && !type.has("constrained")
            && dimensions.size() == 1
            && dimensions.getFirst().mostLength() > LengthLimits.FLAT
            && isPlainByte(component);
  }

  private static boolean isPlainByte(SignatureNode type) {
    return type.is("discrete")
        && !type.has("predicate")
        && !type.has("represented")
        && DiscreteRange.of(type)
            .filter(range -> range.size() == BYTE_VALUES)
            .filter(range -> List.of(0, (int) Byte.MIN_VALUE).contains(range.low().intValue()))
            .isPresent();
  }

  @Override
  public List<Part> parts() {
    return List.of(new Part("its elements", " (...)", component));
  }

  @Override
  public boolean branches() {
    return !type.has("constrained");
  }

  boolean isStreamed() {
    return streamed;
  }

  @Override
  String statements() {
    String name = "Cordon_Value";
    return streamed
        ? AdaSyntax.block(declareObject(name, AdaSyntax.DEPTH), "return " + name + ";\n")
        : AdaSyntax.block(
            declareBounds(name, AdaSyntax.DEPTH),
            "return " + aggregate(name, AdaSyntax.DEPTH) + ";\n");
  }

  /**
   * Declares an object of exactly the array's size. A function's result would share its memory with
   * its bounds and padding, where an overrun could hide.
   */
  String declareObject(String name, String depth) {
    if (!streamed && !type.has("constrained") && dimensions.size() == 1 && isScalar(component)) {
      return declareBounds(name, depth) + declareScalars(name, depth);
    }
    String contents =
        streamed
            ? " with Import, Address => " + block(name) + ".Data"
            : " := " + aggregate(name, depth);
    return declareBounds(name, depth) + name + " : " + subtype(name) + contents + ";\n";
  }

  private static boolean isScalar(SignatureNode type) {
    return type.is("discrete") || type.is("fixed") || type.is("float");
  }

  /**
   * A proof takes any bytes, which include all valid elements, in place of a loop that makes them.
   */
  private String declareScalars(String name, String depth) {
    return """
        Cordon_Any_%1$s : constant System.Address :=
          Cordon.Any (%2$s.Last - %2$s.First + 1, %3$s'Component_Size);
        Cordon_View_%1$s : %4$s with Import, Address => Cordon_Any_%1$s;
        %1$s : %4$s :=
          (if System."=" (Cordon_Any_%1$s, System.Null_Address) then %5$s else Cordon_View_%1$s);
        """
        .formatted(
            name,
            bounds(name, dimensions.getFirst()),
            SubtypeMarks.of(type),
            subtype(name),
            aggregate(name, depth));
  }

  /** The expression is evaluated once for each element (RM 4.3.3). */
  private String aggregate(String name, String depth) {
    String aggregate = make(component, depth + " + 1");
    for (ArrayDimension dimension : dimensions.reversed()) {
      aggregate = "(" + dimension.range(bounds(name, dimension)) + " => " + aggregate + ")";
    }
    return aggregate;
  }

  /** Declares an object that has bounds and no value. */
  String declareEmpty(String name, String depth) {
    return declareBounds(name, depth) + name + " : " + subtype(name) + ";\n";
  }

  private String declareBounds(String name, String depth) {
    StringBuilder code = new StringBuilder();
    for (ArrayDimension dimension : dimensions) {
      String value;
      if (type.has("constrained")) {
        value = dimension.constraint();
      } else if (streamed) {
        code.append(block(name) + " : constant Cordon.Block := Cordon.Bytes (")
            .append(dimension.limit(LengthLimits.BYTES, depth) + ");\n");
        value = dimension.choose(block(name) + ".Length", depth);
      } else {
        boolean flat = dimensions.size() == 1 && !factories.branches(component);
        long usual = flat ? LengthLimits.FLAT : LengthLimits.BRANCHING;
        value =
            dimension.choose("Cordon.Concrete (0, " + dimension.limit(usual, depth) + ")", depth);
      }
      code.append(bounds(name, dimension) + " : constant Cordon.Bounds := " + value + ";\n");
    }
    return code.toString();
  }

  private static String bounds(String name, ArrayDimension dimension) {
    return "Cordon_Bounds_" + dimension.number() + "_" + name;
  }

  private static String block(String name) {
    return "Cordon_Block_" + name;
  }

  private String subtype(String name) {
    List<String> ranges = dimensions.stream().map(each -> each.range(bounds(name, each))).toList();
    return SubtypeMarks.of(type) + " (" + String.join(", ", ranges) + ")";
  }

  @Override
  public String literal(PlanDecoder input) {
    if (!streamed) {
      return elements(input, readBounds(input), 0);
    }
    String bytes = input.bytes();
    boolean signed = component.integer("low").signum() < 0;
    List<String> elements =
        bytes
            .chars()
            .mapToObj(b -> DiscreteFactory.image(component, signed ? (byte) b : b))
            .toList();
    return ArrayAggregates.of(
        dimensions.getFirst(), ArrayDimension.chosen(input, bytes.length()), elements);
  }

  /** The literal of what {@link #declareEmpty} declared. */
  String emptyLiteral(PlanDecoder input) {
    List<Bounds> bounds = readBounds(input);
    String literal = "<>";
    for (ArrayDimension dimension : dimensions.reversed()) {
      literal = ArrayAggregates.filled(dimension, bounds.get(dimension.number() - 1), literal);
    }
    return literal;
  }

  private List<Bounds> readBounds(PlanDecoder input) {
    List<Bounds> bounds = new ArrayList<>();
    for (ArrayDimension dimension : dimensions) {
      bounds.add(
          type.has("constrained")
              ? dimension.constrained(input)
              : ArrayDimension.chosen(input, streamed ? input.bytes().length() : input.choice()));
    }
    return bounds;
  }

  private String elements(PlanDecoder input, List<Bounds> bounds, int level) {
    if (level == dimensions.size()) {
      return input.literal(component);
    }
    List<String> elements = new ArrayList<>();
    for (long i = 0; i < bounds.get(level).length(); i++) {
      elements.add(elements(input, bounds, level + 1));
    }
    return ArrayAggregates.of(dimensions.get(level), bounds.get(level), elements);
  }
}
