package dev.cordon.entry.ada;

import dev.cordon.entry.driver.Decoder;
import dev.cordon.entry.driver.Item;
import dev.cordon.entry.driver.UnusableException;
import java.util.List;
import java.util.Map;

/**
 * An interface or a stateless abstract type that the given units do not implement: a new type of
 * the class, whose operations give any results and do nothing else.
 */
final class StandInFactory extends AdaFactory {
  private final Item root;
  private final List<Item> operations;

  StandInFactory(Item type) {
    super(type);
    Item description = type.children("root").getFirst();
    root = description.type();
    operations =
        description.children("operation").stream().map(each -> each.item("subprogram")).toList();
    for (Item operation : operations) {
      if (!operation.children("promise").isEmpty()
          || (operation.has("result") && isControlling(operation.item("result")))) {
        throw new UnusableException(
            "the given units declare no type of %s, and none can be made up that keeps the promises of %s"
                .formatted(Marks.simple(type), Marks.lastName(operation.name())));
      }
    }
  }

  @Override
  public List<Part> parts() {
    return operations.stream().flatMap(each -> new AnyResults(each).parts().stream()).toList();
  }

  @Override
  List<Item> subprograms() {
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
            + Marks.of(root)
            + " with null record;\n"
            + Code.each(operations, each -> specification(each) + ";\n");
    return "package "
        + name()
        + " is\n"
        + Code.indented(contents)
        + "end;\n"
        + super.declarations();
  }

  @Override
  public String definitions() {
    String bodies =
        Code.each(
            operations,
            each -> Code.body(specification(each), "", new AnyResults(each).statements()));
    return "package body "
        + name()
        + " is\n"
        + Code.indented(bodies)
        + "end;\n"
        + super.definitions();
  }

  @Override
  String statements() {
    return Code.cut("an argument of another type in the class " + Marks.simple(type))
        + "return "
        + name()
        + ".Cordon_Stand_In'("
        + Marks.of(root)
        + " with null record);\n";
  }

  @Override
  public String literal(Decoder input) {
    return Marks.simple(root) + "_Stand_In'(null record)";
  }

  private String name() {
    return "Cordon_Class_" + type.id();
  }

  private String specification(Item operation) {
    return "overriding "
        + Marks.subprogramKind(operation)
        + " "
        + Marks.lastName(operation.name())
        + Marks.profile(operation, this::inOverriding);
  }

  private String inOverriding(Item parameterType) {
    String indication = Marks.indication(parameterType);
    return isControlling(parameterType)
        ? indication.substring(0, indication.lastIndexOf(' ') + 1) + "Cordon_Stand_In"
        : indication;
  }

  private boolean isControlling(Item other) {
    Item designated = other.is("access") && !other.has("mark") ? other.item("target") : other;
    return designated.text("base").equals(root.text("base"));
  }
}
