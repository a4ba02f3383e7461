package dev.cordon.entry.c;

import dev.cordon.entry.plan.DrawFunction;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import java.util.List;
import java.util.Map;

/** A pointer to one object. The links inside a list or a tree may be null too. */
final class CPointerFactory extends CFactory {

  private final SignatureNode target;
  private final boolean isLink;

  CPointerFactory(SignatureNode type) {
    super(type);
    target = type.item("target");
    if (target.is("void")) {
      throw new NoDriverException("a void * without a length does not say what it points to");
    }
    if (target.has("handle")) {
      throw new NoDriverException("it holds a handle, which only the library can make");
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
  ValuePlan<String> statements() {
    String allocation =
        "char *object = __cordon_argument_allocate("
            + target.text("size")
            + " + padding + generous);\n";
    ValuePlan<String> pointer =
        fill(target, "object", "depth + 1")
            .between(allocation + store(type, "place", "object"), "")
            .map(
                value ->
                    "&"
                        + CLiterals.cast(CTypes.name(target))
                        + (value.startsWith("{") ? value : "{" + value + "}"));
    if (!isLink) {
      return pointer;
    }
    // A parameter itself is never null. It draws a choice all the same, so decoding needs no depth.
    ValuePlan<Long> presence =
        new ValuePlan.Scalar(DrawFunction.PRESENT, List.of("depth"))
            .between("(depth == 0 ? __cordon_argument_signed(1, 1) : ", ")");
    return new ValuePlan.MaybeNull<>(presence, "NULL", pointer);
  }
}
