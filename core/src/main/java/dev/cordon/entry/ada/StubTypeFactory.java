package dev.cordon.entry.ada;

import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import java.util.List;
import java.util.Map;

/**
 * An interface or an abstract type that the given units do not implement: a new type of the class,
 * whose operations give any results and do nothing else.
 */
final class StubTypeFactory extends AdaFactory {
  private final SignatureNode root;
  private final List<SignatureNode> operations;

  StubTypeFactory(SignatureNode type) {
    super(type);
    SignatureNode description = type.children("root").getFirst();
    root = description.type();
    operations =
        description.children("operation").stream().map(each -> each.item("subprogram")).toList();
    for (SignatureNode operation : operations) {
      if (!operation.children("promise").isEmpty()
          || (operation.has("result") && isControlling(operation.item("result")))) {
        throw new NoDriverException(
            "the given units declare no type of %s, and none can be made up that keeps the promises of %s"
                .formatted(SubtypeMarks.simple(type), SubtypeMarks.lastName(operation.name())));
      }
    }
  }

  @Override
  public List<Part> parts() {
    return operations.stream().flatMap(each -> new StubBody(each).parts().stream()).toList();
  }

  @Override
  List<SignatureNode> subprograms() {
    return operations;
  }

  @Override
  public Map<String, String> assumptions() {
    return Map.of(
        "", "is of a type whose abstract operations give any results and do nothing else");
  }

  @Override
  public boolean branches() {
    return true;
  }

  @Override
  public String declarations() {
    String derivation = root.has("limited") ? "limited new " : "new ";
    String contents =
        "type Cordon_Stand_In is "
            + derivation
            + SubtypeMarks.of(root)
            + " with null record;\n"
            + AdaSyntax.each(operations, each -> specification(each) + ";\n");
    return "package "
        + name()
        + " is\n"
        + AdaSyntax.indented(contents)
        + "end;\n"
        + super.declarations();
  }

  @Override
  public ValuePlan<String> plan() {
    String bodies =
        AdaSyntax.each(
            operations,
            each -> AdaSyntax.body(specification(each), "", new StubBody(each).statements()));
    return super.plan()
        .between("package body " + name() + " is\n" + AdaSyntax.indented(bodies) + "end;\n", "");
  }

  @Override
  ValuePlan<String> statements() {
    String cut =
        AdaSyntax.cut("an argument of another type in the class " + SubtypeMarks.simple(type));
    String value = name() + ".Cordon_Stand_In'(" + SubtypeMarks.of(root) + " with null record)";
    return new ValuePlan.Constant<>(
        cut + "return " + value + ";\n", SubtypeMarks.simple(root) + "_Stand_In'(null record)");
  }

  private String name() {
    return "Cordon_Class_" + type.id();
  }

  private String specification(SignatureNode operation) {
    return "overriding "
        + SubtypeMarks.subprogramKind(operation)
        + " "
        + SubtypeMarks.lastName(operation.name())
        + SubtypeMarks.profile(operation, this::inOverriding);
  }

  private String inOverriding(SignatureNode parameterType) {
    String indication = SubtypeMarks.indication(parameterType);
    return isControlling(parameterType)
        ? indication.substring(0, indication.lastIndexOf(' ') + 1) + "Cordon_Stand_In"
        : indication;
  }

  private boolean isControlling(SignatureNode other) {
    SignatureNode designated =
        other.is("access") && !other.has("mark") ? other.item("target") : other;
    return designated.text("base").equals(root.text("base"));
  }
}
