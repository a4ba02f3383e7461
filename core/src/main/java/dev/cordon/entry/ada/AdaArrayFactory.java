package dev.cordon.entry.ada;

import dev.cordon.entry.plan.DrawFunction;
import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.IndexBounds;
import dev.cordon.entry.plan.LengthLimits;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.List;

/**
 * Arrays. A long unconstrained array of plain bytes is one stream, of symbolic length; any other
 * array is made element by element.
 */
final class AdaArrayFactory extends AdaFactory {
  private static final int BYTE_VALUES = 256;

  /** The bounds of each dimension, and the bytes of an array that is one stream. */
  private record Extent(List<IndexBounds> bounds, String bytes) {}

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
  ValuePlan<String> statements() {
    String name = "Cordon_Value";
    if (streamed) {
      return declareObject(name, AdaSyntax.DEPTH)
          .within(object -> AdaSyntax.block(object, "return " + name + ";\n"));
    }
    ValuePlan<Extent> extent = declareBounds(name, AdaSyntax.DEPTH);
    return AdaSyntax.block(
        extent,
        aggregate(extent, name, AdaSyntax.DEPTH).between("return ", ";\n"),
        (_, literal) -> literal);
  }

  /**
   * Declares an object of exactly the array's size. A function's result would share its memory with
   * its bounds and padding, where an overrun could hide.
   */
  ValuePlan<String> declareObject(String name, String depth) {
    ValuePlan<Extent> extent = declareBounds(name, depth);
    String object = name + " : " + subtype(name);
    if (streamed) {
      return extent
          .between("", object + " with Import, Address => " + block(name) + ".Data;\n")
          .map(this::streamLiteral);
    }
    ValuePlan<String> aggregate = aggregate(extent, name, depth);
    boolean holdsScalars =
        !type.has("constrained") && dimensions.size() == 1 && ActualParameter.isScalar(component);
    return extent.then(
        holdsScalars
            ? aggregate.within(code -> declareScalars(name, code))
            : aggregate.between(object + " := ", ";\n"),
        (_, literal) -> literal);
  }

  /**
   * Declares an array of scalars. A proof skips the loop that makes the elements, and takes a block
   * of any bytes, which covers all valid elements.
   */
  private String declareScalars(String name, String aggregate) {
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
            aggregate);
  }

  /** The expression is evaluated once for each element (RM 4.3.3). */
  private ValuePlan<String> aggregate(ValuePlan<Extent> extent, String name, String depth) {
    ValuePlan<String> aggregate = make(component, depth + " + 1");
    for (ArrayDimension dimension : dimensions.reversed()) {
      ValuePlan<IndexBounds> indices =
          new ValuePlan.Variable<>(bounds(name, dimension), extent)
              .map(whole -> whole.bounds().get(dimension.number() - 1));
      ValuePlan<List<String>> elements =
          new ValuePlan.Repeat<>(
              indices.map(IndexBounds::length),
              aggregate,
              (bounds, element) -> "(" + dimension.range(bounds) + " => " + element + ")");
      aggregate =
          new ValuePlan.Sequence<>(
              List.of(elements),
              values -> ArrayAggregates.of(dimension, values.of(indices), values.of(elements)));
    }
    return aggregate;
  }

  /** Declares an object that has bounds and no value. */
  ValuePlan<String> declareEmpty(String name, String depth) {
    return declareBounds(name, depth)
        .between("", name + " : " + subtype(name) + ";\n")
        .map(this::emptyLiteral);
  }

  private ValuePlan<Extent> declareBounds(String name, String depth) {
    if (streamed) {
      ArrayDimension only = dimensions.getFirst();
      ValuePlan.Bytes stream =
          new ValuePlan.Bytes(DrawFunction.BYTES, only.limit(LengthLimits.BYTES, depth));
      ValuePlan<IndexBounds> chosen = only.choose(stream.length(block(name) + ".Length"), depth);
      return stream
          .between(block(name) + " : constant Cordon.Block := ", ";\n")
          .then(
              declare(bounds(name, only), chosen),
              (bytes, bounds) -> new Extent(List.of(bounds), bytes));
    }
    return ValuePlan.all(
            dimensions.stream()
                .map(each -> declare(bounds(name, each), choose(each, depth)))
                .toList())
        .map(bounds -> new Extent(bounds, ""));
  }

  private static ValuePlan<IndexBounds> declare(String name, ValuePlan<IndexBounds> bounds) {
    return bounds.between(name + " : constant Cordon.Bounds := ", ";\n");
  }

  private ValuePlan<IndexBounds> choose(ArrayDimension dimension, String depth) {
    if (type.has("constrained")) {
      return dimension.constraint();
    }
    boolean flat = dimensions.size() == 1 && !factories.branches(component);
    String limit = dimension.limit(flat ? LengthLimits.FLAT : LengthLimits.BRANCHING, depth);
    return dimension.choose(
        new ValuePlan.Scalar(DrawFunction.CONCRETE, List.of("0", limit)), depth);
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

  private String emptyLiteral(Extent extent) {
    String literal = "<>";
    for (ArrayDimension dimension : dimensions.reversed()) {
      literal =
          ArrayAggregates.filled(dimension, extent.bounds().get(dimension.number() - 1), literal);
    }
    return literal;
  }

  private String streamLiteral(Extent extent) {
    boolean signed = component.integer("low").signum() < 0;
    List<String> elements =
        extent
            .bytes()
            .chars()
            .mapToObj(b -> DiscreteFactory.image(component, signed ? (byte) b : b))
            .toList();
    return ArrayAggregates.of(dimensions.getFirst(), extent.bounds().getFirst(), elements);
  }
}
