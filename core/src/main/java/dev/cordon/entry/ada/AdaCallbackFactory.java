package dev.cordon.entry.ada;

import dev.cordon.entry.plan.ValuePlan;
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
  public ValuePlan<String> plan() {
    return super.plan()
        .between(AdaSyntax.body(specification, "", new StubBody(type).statements()), "");
  }

  @Override
  ValuePlan<String> statements() {
    return new ValuePlan.Constant<>("return " + name() + "'Access;\n", "Callback'Access");
  }
}
