package dev.cordon.entry.ada;

import dev.cordon.entry.plan.CompositeValue.Part;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.List;

/** The body of a subprogram that gives any results and does nothing else. */
record StubBody(SignatureNode profile) {
  private static final String DEPTH = "Cordon.Nested";

  List<Part> parts() {
    List<Part> parts = new ArrayList<>();
    for (SignatureNode output : outputs()) {
      SignatureNode made = isFilled(output) ? output.type().item("component") : output.type();
      parts.add(new Part("its parameter " + output.name(), "'s " + output.name(), made));
    }
    if (profile.has("result")) {
      parts.add(new Part("its result", "'Result", profile.item("result")));
    }
    return parts;
  }

  String statements() {
    String assignments =
        "Cordon.Enter_Callback;\n"
            + AdaSyntax.each(outputs(), StubBody::assign)
            + lastIndexIsValid();
    if (!profile.has("result")) {
      return assignments + "Cordon.Leave_Callback;\n";
    }
    SignatureNode result = profile.item("result");
    return assignments
        + "return Cordon_Value : %s := %s do\n   Cordon.Leave_Callback;\nend return;\n"
            .formatted(SubtypeMarks.ofObject(result), AdaFactory.make(result, DEPTH).call());
  }

  private List<SignatureNode> outputs() {
    return profile.children("parameter").stream()
        .filter(parameter -> isFilled(parameter) || isAssigned(parameter))
        .toList();
  }

  private static boolean isAssigned(SignatureNode parameter) {
    SignatureNode type = parameter.type();
    return !parameter.text("mode").equals("in")
        && (ActualParameter.isScalar(type)
            || (parameter.text("mode").equals("out")
                && !type.has("limited")
                && !type.is("class")
                && (type.has("constrained") || type.is("access"))));
  }

  /** An array whose bounds the caller gives. */
  private static boolean isFilled(SignatureNode parameter) {
    SignatureNode type = parameter.type();
    return parameter.text("mode").equals("out")
        && type.is("array")
        && !type.has("constrained")
        && !type.has("limited");
  }

  private static String assign(SignatureNode output) {
    SignatureNode type = output.type();
    String value = AdaFactory.make(isFilled(output) ? type.item("component") : type, DEPTH).call();
    int dimensions = isFilled(output) ? type.children("index").size() : 0;
    return output.name()
        + " := "
        + "(others => ".repeat(dimensions)
        + value
        + ")".repeat(dimensions)
        + ";\n";
  }

  /** By custom, a {@code Last} after an array says how much of it was filled (RM 13.13.1). */
  private String lastIndexIsValid() {
    List<SignatureNode> outputs = outputs();
    StringBuilder code = new StringBuilder();
    for (int i = 1; i < outputs.size(); i++) {
      SignatureNode array = outputs.get(i - 1);
      SignatureNode last = outputs.get(i);
      if (isFilled(array) && last.name().equalsIgnoreCase("last") && isIndexOf(last, array)) {
        String mark = SubtypeMarks.of(last.type());
        code.append(
            AdaSyntax.assume(
                "%1$s <= %2$s and then %1$s >= Cordon.Number'Min (%3$s - 1, %2$s)"
                    .formatted(
                        position(mark, last.name()),
                        position(mark, array.name() + "'Last"),
                        position(mark, array.name() + "'First"))));
      }
    }
    return code.toString();
  }

  private static boolean isIndexOf(SignatureNode last, SignatureNode array) {
    SignatureNode index = array.type().children("index").getFirst().type();
    return index.text("base").equals(last.type().text("base"));
  }

  private static String position(String mark, String value) {
    return "Cordon.Number'(" + mark + "'Pos (" + value + "))";
  }
}
