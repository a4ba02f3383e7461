package dev.cordon.entry.ada;

import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.List;

/** Class-wide and abstract types: a value of any visible type of the class. */
final class ClassWideFactory extends AdaFactory {
  private final List<SignatureNode> members;

  ClassWideFactory(SignatureNode type, FactoryRegistry factories) {
    super(type);
    members =
        type.children("member").stream()
            .map(SignatureNode::type)
            .filter(factories::canMake)
            .toList();
    if (members.isEmpty()) {
      throw new NoDriverException(
          "the given units declare no type of " + SubtypeMarks.simple(type) + " that can be made");
    }
  }

  /** A literal that says its type. */
  static String qualified(SignatureNode type, String literal) {
    if (type.is("class")) {
      return literal;
    }
    boolean aggregate = literal.startsWith("(") && !type.is("private");
    return SubtypeMarks.simple(type) + "'" + (aggregate ? literal : "(" + literal + ")");
  }

  @Override
  public List<Part> parts() {
    return members.stream()
        .map(member -> new Part(SubtypeMarks.simple(member), "", member))
        .toList();
  }

  @Override
  public boolean branches() {
    return true;
  }

  @Override
  ValuePlan<String> statements() {
    List<ValuePlan<String>> values = new ArrayList<>();
    for (SignatureNode member : members) {
      values.add(
          make(member, AdaSyntax.DEPTH)
              .between("return ", ";\n")
              .map(value -> qualified(member, value)));
    }
    return ValuePlan.oneOf(values)
        .between(
            AdaSyntax.cut("an argument of another type in the class " + SubtypeMarks.simple(type)),
            "");
  }
}
