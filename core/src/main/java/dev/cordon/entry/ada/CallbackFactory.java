package dev.cordon.entry.ada;

import dev.cordon.entry.driver.Decoder;
import dev.cordon.entry.driver.Item;
import dev.cordon.entry.driver.UnusableException;
import java.util.List;
import java.util.Map;

/** Access-to-subprogram types: a subprogram that gives any results and does nothing else. */
final class CallbackFactory extends AdaFactory {
  private final String specification;

  CallbackFactory(Item type) {
    super(type);
    if (type.has("protected")) {
      throw new UnusableException("it designates a protected operation");
    }
    specification =
        Marks.subprogramKind(type) + " " + name() + Marks.profile(type, Marks::indication);
  }

  private String name() {
    return "Cordon_Callback_" + type.id();
  }

  @Override
  public List<Part> parts() {
    return new AnyResults(type).parts();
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
    return Code.body(specification, "", new AnyResults(type).statements()) + super.definitions();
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
