package dev.cordon.entry.ada;

import dev.cordon.entry.plan.PlanDecoder;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import java.util.List;
import java.util.Map;

/** Access-to-subprogram types: a subprogram that gives any results and does nothing else. */
final class AdaCallbackFactory extends AdaFactory {
  private final String specification;

  AdaCallbackFactory(SignatureNode type) {
    super(type);
    if (type.has("protected")) {
      throw new NoDriverException("it designates a protected operation");
    }
    specification =
        SubtypeMarks.subprogramKind(type)
            + " "
            + name()
            + SubtypeMarks.profile(type, SubtypeMarks::indication);
  }

  private String name() {
    return "Cordon_Callback_" + type.id();
  }

  @Override
  public List<Part> parts() {
    return new StubBody(type).parts();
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
    return AdaSyntax.body(specification, "", new StubBody(type).statements()) + super.definitions();
  }

  @Override
  String statements() {
    return "return " + name() + "'Access;\n";
  }

  @Override
  public String literal(PlanDecoder input) {
    return "Callback'Access";
  }
}
