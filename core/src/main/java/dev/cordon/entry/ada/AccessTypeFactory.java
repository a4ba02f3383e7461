package dev.cordon.entry.ada;

import dev.cordon.entry.plan.DrawFunction;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.SignatureNode;
import java.util.List;
import java.util.Map;

/** Access types: null where that is allowed, or a new heap object that the callee may free. */
final class AccessTypeFactory extends AdaFactory {
  private final SignatureNode target;
  private final String targetMark;

  AccessTypeFactory(SignatureNode type) {
    super(type);
    target = type.item("target");
    targetMark = type.has("mark") ? SubtypeMarks.of(target) : SubtypeMarks.ofObject(target);
  }

  @Override
  public List<Part> parts() {
    return List.of(new Part("what it designates", target.is("record") ? "" : ".all", target));
  }

  @Override
  public Map<String, String> assumptions() {
    return Map.of(
        "",
        (type.has("not_null") ? "" : "is null or ")
            + "designates a heap object that no other argument reaches");
  }

  @Override
  public boolean branches() {
    return true;
  }

  /**
   * Whether the driver declares an access type of its own to allocate with, because this one is
   * anonymous or has no storage pool.
   */
  private boolean borrows() {
    return !type.has("mark") || type.has("poolless");
  }

  private String allocatingType() {
    return borrows() ? "Cordon_Pool_" + type.id() : SubtypeMarks.of(type);
  }

  @Override
  public String declarations() {
    String pool = "type " + allocatingType() + " is access all " + targetMark + ";\n";
    return (borrows() ? pool : "") + super.declarations();
  }

  @Override
  ValuePlan<String> statements() {
    String result = type.has("mark") ? SubtypeMarks.of(type) + " (Cordon_Value)" : "Cordon_Value";
    String declaration =
        "Cordon_Value : aliased constant %s := new %s'(".formatted(allocatingType(), targetMark);
    ValuePlan<String> pointer =
        make(target, AdaSyntax.DEEPER)
            .between(declaration, ");\n")
            .within(
                code ->
                    AdaSyntax.block(
                        code, AdaSyntax.retain("Cordon_Value") + "return " + result + ";\n"))
            .map(value -> "new " + ClassWideFactory.qualified(target, value));
    return type.has("not_null")
        ? pointer.between("Cordon.Descend (" + AdaSyntax.DEPTH + ");\n", "")
        : new ValuePlan.MaybeNull<>(
            new ValuePlan.Scalar(DrawFunction.PRESENT, List.of(AdaSyntax.DEPTH)), "null", pointer);
  }
}
