package dev.cordon.entry.ada;

import dev.cordon.entry.driver.Decoder;
import dev.cordon.entry.driver.Factories;
import dev.cordon.entry.driver.Item;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/**
 * Private types: a value that the package makes, changed by a few of its procedures. A call that
 * raises an exception makes no value, so its path is discarded.
 */
final class PrivateFactory extends AdaFactory {
  private static final String IS_NESTED = Code.DEPTH + " >= Cordon.Nested";
  private static final int MOST_STEPS = 4;

  /** The number of steps is chosen so that there are about this many sequences of them. */
  private static final int MOST_SEQUENCES = 64;

  private final Constructors constructors;

  PrivateFactory(Item type, Factories factories) {
    super(type);
    constructors = Constructors.of(type, factories);
  }

  @Override
  public List<Item> ingredients() {
    return constructors.ingredients();
  }

  @Override
  List<Item> subprograms() {
    return constructors.operations().stream().map(Operation::subprogram).toList();
  }

  @Override
  public Map<String, String> assumptions() {
    return Map.of("", "is made by the package of " + Marks.simple(type));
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
    String rest = "a value of " + Marks.simple(type) + " that takes more calls to make";
    return (constructors.reachAll(type) ? "" : Code.cut(rest))
        + "Cordon.Descend ("
        + Code.DEPTH
        + ");\n"
        + Code.block("pragma Unsuppress (Discriminant_Check);\n", Code.cases(selector, origins))
        + Code.DISCARD_ON_EXCEPTION;
  }

  /**
   * A constructor may give other discriminants than the subtype has. If the subtype has a name, the
   * language checks that.
   */
  private String constraintCheck() {
    StringBuilder condition = new StringBuilder("Standard.True");
    for (Item discriminant : type.children("discriminant")) {
      if (discriminant.has("value") && !type.has("exact")) {
        String given =
            DiscreteFactory.valueAt(discriminant.type(), position(discriminant.text("value")));
        condition.append(
            " and then %s.%s in %s".formatted(Operation.SUBJECT, discriminant.name(), given));
      }
    }
    return Code.assume(condition.toString());
  }

  private String changes() {
    return constructors.mutators().isEmpty()
        ? ""
        : "Cordon_Change_" + type.id() + " (" + Operation.SUBJECT + ", " + Code.DEPTH + ");\n";
  }

  /** What a change loses is the concern of that procedure as an entry point, so it is retained. */
  @Override
  public String definitions() {
    List<Operation> mutators = constructors.mutators();
    if (mutators.isEmpty()) {
      return super.definitions();
    }
    int steps = 1;
    while (steps < MOST_STEPS && Math.pow(mutators.size(), steps + 1.0) <= MOST_SEQUENCES) {
      steps++;
    }
    String step =
        Code.retain(Operation.SUBJECT)
            + Code.oneOf(
                mutators.stream()
                    .map(each -> each.statements(call -> call + ";\n" + each.retention()))
                    .toList());
    String loop =
        "for Cordon_Step in 1 .. Cordon.Concrete (0, (if %s then 0 else %s)) loop\n%send loop;\n"
            .formatted(IS_NESTED, steps, Code.indented(step));
    String specification =
        "procedure Cordon_Change_%s (%s : in out %s; %s : Standard.Natural)"
            .formatted(type.id(), Operation.SUBJECT, Marks.of(type), Code.DEPTH);
    return Code.body(specification, "", loop) + super.definitions();
  }

  @Override
  public String literal(Decoder input) {
    StringBuilder text = new StringBuilder(input.oneOf(constructors.origins()).literal(input));
    long steps = constructors.mutators().isEmpty() ? 0 : input.choice();
    for (long step = 0; step < steps; step++) {
      text.append(" then ").append(input.oneOf(constructors.mutators()).literal(input));
    }
    return text.toString();
  }
}
