package dev.cordon.entry.ada;

import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.PlanDecoder;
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
  String statements() {
    String finish = constraintCheck() + changes();
    List<String> origins =
        constructors.origins().stream().map(origin -> origin.statements(type, finish)).toList();
    String selector =
        "Cordon.Signed (0, (if %s then %s else %s))"
            .formatted(IS_NESTED, constructors.simpleOrigins() - 1, origins.size() - 1);
    String rest = "a value of " + SubtypeMarks.simple(type) + " that takes more calls to make";
    return (constructors.reachAll(type) ? "" : AdaSyntax.cut(rest))
        + "Cordon.Descend ("
        + AdaSyntax.DEPTH
        + ");\n"
        + AdaSyntax.block(
            "pragma Unsuppress (Discriminant_Check);\n", AdaSyntax.cases(selector, origins))
        + AdaSyntax.DISCARD_ON_EXCEPTION;
  }

  /**
   * A constructor may give other discriminants than the subtype has. If the subtype has a name, the
   * language checks that.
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

  private String changes() {
    return constructors.mutators().isEmpty()
        ? ""
        : "Cordon_Change_"
            + type.id()
            + " ("
            + PackageOperation.SUBJECT
            + ", "
            + AdaSyntax.DEPTH
            + ");\n";
  }

  /** What a change loses is the concern of that procedure as an entry point, so it is retained. */
  @Override
  public String definitions() {
    List<PackageOperation> mutators = constructors.mutators();
    if (mutators.isEmpty()) {
      return super.definitions();
    }
    int steps = 1;
    while (steps < MOST_STEPS && Math.pow(mutators.size(), steps + 1.0) <= MOST_SEQUENCES) {
      steps++;
    }
    String step =
        AdaSyntax.retain(PackageOperation.SUBJECT)
            + AdaSyntax.oneOf(
                mutators.stream()
                    .map(each -> each.statements(call -> call + ";\n" + each.retention()))
                    .toList());
    String loop =
        "for Cordon_Step in 1 .. Cordon.Concrete (0, (if %s then 0 else %s)) loop\n%send loop;\n"
            .formatted(IS_NESTED, steps, AdaSyntax.indented(step));
    String specification =
        "procedure Cordon_Change_%s (%s : in out %s; %s : Standard.Natural)"
            .formatted(type.id(), PackageOperation.SUBJECT, SubtypeMarks.of(type), AdaSyntax.DEPTH);
    return AdaSyntax.body(specification, "", loop) + super.definitions();
  }

  @Override
  public String literal(PlanDecoder input) {
    StringBuilder text = new StringBuilder(input.oneOf(constructors.origins()).literal(input));
    long steps = constructors.mutators().isEmpty() ? 0 : input.choice();
    for (long step = 0; step < steps; step++) {
      text.append(" then ").append(input.oneOf(constructors.mutators()).literal(input));
    }
    return text.toString();
  }
}
