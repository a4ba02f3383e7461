package dev.cordon.entry.c;

import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A pointer to a function that returns any number and does nothing else. */
final class CCallbackFactory extends CFactory {
  private final SignatureNode result;
  private final String prototype;

  CCallbackFactory(SignatureNode type) {
    super(type);
    SignatureNode function = type.item("target");
    result = function.item("result");
    List<SignatureNode> parameters =
        function.children("parameter").stream().map(SignatureNode::type).toList();
    if (function.has("variadic")
        || result.is("pointer")
        || CTypes.isAggregate(result)
        || parameters.stream().anyMatch(CTypes::isAggregate)) {
      throw new NoDriverException(
          "it points to a function that is variadic, returns a pointer or passes a struct");
    }
    List<String> declared = new ArrayList<>();
    parameters.forEach(each -> declared.add(CTypes.spelling(each) + " p" + declared.size()));
    prototype =
        "static %s callback%s(%s)"
            .formatted(
                CTypes.spelling(result),
                type.id(),
                declared.isEmpty() ? "void" : String.join(", ", declared));
  }

  @Override
  public List<Part> parts() {
    return result.is("void") ? List.of() : List.of(new Part("its result", "()", result));
  }

  @Override
  public Map<String, String> assumptions() {
    return Map.of("", "points to a function that returns any value and does nothing else");
  }

  @Override
  public ValuePlan<String> plan() {
    String body =
        result.is("void")
            ? ""
            : CTypes.spelling(result)
                + " result;\n"
                + "__cordon_argument_enter_callback();\n"
                + fill(result, "(char *)&result", "0").call()
                + "__cordon_argument_leave_callback();\n"
                + "return result;\n";
    return super.plan().between(function(prototype, body), "");
  }

  @Override
  ValuePlan<String> statements() {
    return store(
        type, "place", new ValuePlan.Constant<>("(void *)callback" + type.id(), "callback"));
  }
}
