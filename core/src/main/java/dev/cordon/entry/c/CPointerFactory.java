package dev.cordon.entry.c;

import dev.cordon.entry.plan.PlanDecoder;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import java.util.List;
import java.util.Map;

/** A pointer to one object. The links inside a list or a tree may be null too. */
final class CPointerFactory extends CFactory {
  /** Either way there is one choice, so that reading it back needs no depth. */
  private static final String LINK_GUARD =
      """
      if (!(depth == 0 ? __cordon_argument_signed(1, 1) : __cordon_argument_present(depth)))
          return;
      """;

  private final SignatureNode target;
  private final boolean isLink;

  CPointerFactory(SignatureNode type) {
    super(type);
    target = type.item("target");
    if (target.is("void")) {
      throw new NoDriverException("a void * without a length does not say what it points to");
    }
    isLink = CTypes.isRecursive(target);
  }

  @Override
  public List<Part> parts() {
    return List.of(new Part("what it points to", "[0]", target));
  }

  @Override
  public Map<String, String> assumptions() {
    String object = "points to one " + CTypes.name(target) + " of its own on the heap";
    return Map.of(
        "", isLink ? object + "; inside an argument, such a pointer may be null" : object);
  }

  @Override
  public boolean branches() {
    return isLink;
  }

  @Override
  String statements() {
    return (isLink ? LINK_GUARD : "")
        + "char *object = __cordon_argument_allocate("
        + target.text("size")
        + " + padding);\n"
        + store(type, "place", "object")
        + fill(target, "object", "depth + 1");
  }

  @Override
  public String literal(PlanDecoder input) {
    if (isLink && input.choice() == 0) {
      return "NULL";
    }
    String value = input.literal(target);
    return value.startsWith("{") ? "&" + value : "&{" + value + "}";
  }
}
