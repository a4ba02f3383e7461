package dev.cordon.entry.ada;

import dev.cordon.entry.driver.Decoder;
import dev.cordon.entry.driver.Item;
import dev.cordon.entry.driver.UnusableException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Access-to-subprogram types: a subprogram that gives any results and does nothing else. */
final class CallbackFactory extends AdaFactory {
  private final String specification;
  private final List<Item> outputs;

  CallbackFactory(Item type) {
    super(type);
    if (type.has("protected")) {
      throw new UnusableException("it designates a protected operation");
    }
    specification =
        Marks.subprogramKind(type) + " " + name() + Marks.profile(type, Marks::indication);
    outputs = type.children("parameter").stream().filter(CallbackFactory::isAssigned).toList();
  }

  private static boolean isAssigned(Item parameter) {
    Item type = parameter.type();
    return !parameter.text("mode").equals("in")
        && (Argument.isScalar(type)
            || (parameter.text("mode").equals("out")
                && !type.has("limited")
                && (type.has("constrained") || type.is("access"))));
  }

  private String name() {
    return "Cordon_Callback_" + type.id();
  }

  @Override
  public List<Part> parts() {
    List<Part> parts = new ArrayList<>();
    for (Item output : outputs) {
      parts.add(new Part("its parameter " + output.name(), "'s " + output.name(), output.type()));
    }
    if (type.has("result")) {
      parts.add(new Part("its result", "'Result", type.item("result")));
    }
    return parts;
  }

  @Override
  public Map<String, String> assumptions() {
    return Map.of("", "designates a subprogram that gives any results and does nothing else");
  }

  @Override
  public boolean branches() {
    return true;
  }

  @Override
  public String declarations() {
    return specification
        + (type.has("foreign") ? " with Convention => C;\n" : ";\n")
        + super.declarations();
  }

  @Override
  public String definitions() {
    StringBuilder statements = new StringBuilder("Cordon.Enter_Callback;\n");
    for (Item output : outputs) {
      statements.append(output.name() + " := " + make(output.type(), "Cordon.Nested") + ";\n");
    }
    if (type.has("result")) {
      Item result = type.item("result");
      statements.append(
          "return Cordon_Value : %s := %s do\n   Cordon.Leave_Callback;\nend return;\n"
              .formatted(Marks.ofObject(result), make(result, "Cordon.Nested")));
    } else {
      statements.append("Cordon.Leave_Callback;\n");
    }
    return Code.body(specification, "", statements.toString()) + super.definitions();
  }

  @Override
  String statements() {
    return "return " + name() + "'Access;\n";
  }

  @Override
  public String literal(Decoder input) {
    return "Callback'Access";
  }
}
