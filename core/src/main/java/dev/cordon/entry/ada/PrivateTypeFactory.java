package dev.cordon.entry.ada;

import dev.cordon.entry.plan.DrawFunction;
import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.SignatureNode;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Private types: a value that the package makes, changed by a few of its procedures. A call that
 * raises an exception makes no value, so its path is discarded.
 */
final class PrivateTypeFactory extends AdaFactory {
  private static final String IS_NESTED = AdaSyntax.DEPTH + " >= Cordon.Nested";
  private static final int MOST_STEPS = 4;

  /** The number of steps is chosen so that there are about this many sequences of them. */
  private static final int MOST_SEQUENCES = 64;

  private final PrivateTypeOperations constructors;

  PrivateTypeFactory(SignatureNode type, FactoryRegistry factories) {
    super(type);
    constructors = PrivateTypeOperations.of(type, factories);
  }

  @Override
  public List<SignatureNode> ingredients() {
    return constructors.ingredients();
  }

  @Override
  List<SignatureNode> subprograms() {
    return constructors.operations().stream().map(PackageOperation::subprogram).toList();
  }

  @Override
  public Map<String, String> assumptions() {
    return Map.of("", "is made by the package of " + SubtypeMarks.simple(type));
  }

  @Override
  public boolean branches() {
    return true;
  }

  @Override
  public String declarations() {
    return constructors.operations().stream()
        .flatMap(operation -> operation.declarations().stream())
        .distinct()
        .collect(Collectors.joining("", "", super.declarations()));
  }

  @Override
  ValuePlan<String> statements() {
    ValuePlan<String> finish = changes().between(constraintCheck(), "");
    List<ValuePlan<String>> origins =
        constructors.origins().stream().map(origin -> origin.statements(type, finish)).toList();
    String last =
        "(if %s then %s else %s)"
            .formatted(IS_NESTED, constructors.simpleOrigins() - 1, origins.size() - 1);
    String rest = "a value of " + SubtypeMarks.simple(type) + " that takes more calls to make";
    String cut = constructors.reachAll(type) ? "" : AdaSyntax.cut(rest);
    return new ValuePlan.OneOf<>(last, origins)
        .within(cases -> AdaSyntax.block("pragma Unsuppress (Discriminant_Check);\n", cases))
        .between(
            cut + "Cordon.Descend (" + AdaSyntax.DEPTH + ");\n", AdaSyntax.DISCARD_ON_EXCEPTION);
  }

  /**
   * Discards a constructor's result if its discriminants differ from the subtype's. For a named
   * subtype, the language checks that already.
   */
  private String constraintCheck() {
    StringBuilder condition = new StringBuilder("Standard.True");
    for (SignatureNode discriminant : type.children("discriminant")) {
      if (discriminant.has("value") && !type.has("exact")) {
        String given =
            DiscreteFactory.valueAt(discriminant.type(), position(discriminant.text("value")));
        condition.append(
            " and then %s.%s in %s"
                .formatted(PackageOperation.SUBJECT, discriminant.name(), given));
      }
    }
    return AdaSyntax.assume(condition.toString());
  }

  /**
   * Calls a few of the procedures that change the value. The value is retained before each call,
   * since a leak in such a procedure is reported when that procedure is the entry point.
   */
  private ValuePlan<String> changes() {
    List<PackageOperation> mutators = constructors.mutators();
    if (mutators.isEmpty()) {
      return ValuePlan.code("");
    }
    int steps = 1;
    while (steps < MOST_STEPS && Math.pow(mutators.size(), steps + 1.0) <= MOST_SEQUENCES) {
      steps++;
    }
    String most = "(if %s then 0 else %s)".formatted(IS_NESTED, steps);
    ValuePlan<List<String>> calls =
        new ValuePlan.Repeat<>(
            new ValuePlan.Scalar(DrawFunction.CONCRETE, List.of("0", most)),
            ValuePlan.oneOf(mutators.stream().map(PackageOperation::procedureCall).toList())
                .between(AdaSyntax.retain(PackageOperation.SUBJECT), ""),
            AdaSyntax::loop);
    String name = "Cordon_Change_" + type.id();
    String specification =
        "procedure %s (%s : in out %s; %s : Standard.Natural)"
            .formatted(name, PackageOperation.SUBJECT, SubtypeMarks.of(type), AdaSyntax.DEPTH);
    return new ValuePlan.Subroutine<>(
        name + " (" + PackageOperation.SUBJECT + ", " + AdaSyntax.DEPTH + ");\n",
        calls
            .within(loop -> AdaSyntax.body(specification, "", loop))
            .map(literals -> String.join("", literals)));
  }
}
