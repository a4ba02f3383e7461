package dev.cordon.entry.ada;

import dev.cordon.entry.driver.Decoder;
import dev.cordon.entry.driver.Factories;
import dev.cordon.entry.driver.Item;
import dev.cordon.entry.driver.UnusableException;
import java.util.List;

/** Class-wide and abstract types: a value of any visible type of the class. */
final class ClassFactory extends AdaFactory {
  private final List<Item> members;

  ClassFactory(Item type, Factories factories) {
    super(type);
    members = type.children("member").stream().map(Item::type).filter(factories::canMake).toList();
    if (members.isEmpty()) {
      throw new UnusableException(
          "the given units declare no type of " + Marks.simple(type) + " that can be made");
    }
  }

  /** A literal that says its type. */
  static String qualified(Item type, String literal) {
    if (type.is("class")) {
      return literal;
    }
    boolean aggregate = literal.startsWith("(") && !type.is("private");
    return Marks.simple(type) + "'" + (aggregate ? literal : "(" + literal + ")");
  }

  @Override
  public List<Part> parts() {
    return members.stream().map(member -> new Part(Marks.simple(member), "", member)).toList();
  }

  @Override
  public boolean branches() {
    return true;
  }

  @Override
  String statements() {
    return Code.cut("an argument of another type in the class " + Marks.simple(type))
        + Code.oneOf(
            members.stream().map(member -> "return " + make(member, Code.DEPTH) + ";\n").toList());
  }

  @Override
  public String literal(Decoder input) {
    Item member = input.oneOf(members);
    return qualified(member, input.literal(member));
  }
}
