package dev.cordon.entry.ada;

import dev.cordon.entry.driver.Composition.Part;
import dev.cordon.entry.driver.Item;
import java.util.ArrayList;
import java.util.List;

/** The body of a subprogram that gives any results and does nothing else. */
record AnyResults(Item profile) {
  private static final String DEPTH = "Cordon.Nested";

  List<Part> parts() {
    List<Part> parts = new ArrayList<>();
    for (Item output : outputs()) {
      Item made = isFilled(output) ? output.type().item("component") : output.type();
      parts.add(new Part("its parameter " + output.name(), "'s " + output.name(), made));
    }
    if (profile.has("result")) {
      parts.add(new Part("its result", "'Result", profile.item("result")));
    }
    return parts;
  }

  String statements() {
    String assignments =
        "Cordon.Enter_Callback;\n" + Code.each(outputs(), AnyResults::assign) + lastIndexIsValid();
    if (!profile.has("result")) {
      return assignments + "Cordon.Leave_Callback;\n";
    }
    Item result = profile.item("result");
    return assignments
        + "return Cordon_Value : %s := %s do\n   Cordon.Leave_Callback;\nend return;\n"
            .formatted(Marks.ofObject(result), AdaFactory.make(result, DEPTH));
  }

  private List<Item> outputs() {
    return profile.children("parameter").stream()
        .filter(parameter -> isFilled(parameter) || isAssigned(parameter))
        .toList();
  }

  private static boolean isAssigned(Item parameter) {
    Item type = parameter.type();
    return !parameter.text("mode").equals("in")
        && (Argument.isScalar(type)
            || (parameter.text("mode").equals("out")
                && !type.has("limited")
                && !type.is("class")
                && (type.has("constrained") || type.is("access"))));
  }

  /** An array whose bounds the caller gives. */
  private static boolean isFilled(Item parameter) {
    Item type = parameter.type();
    return parameter.text("mode").equals("out")
        && type.is("array")
        && !type.has("constrained")
        && !type.has("limited");
  }

  private static String assign(Item output) {
    Item type = output.type();
    String value = AdaFactory.make(isFilled(output) ? type.item("component") : type, DEPTH);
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
    List<Item> outputs = outputs();
    StringBuilder code = new StringBuilder();
    for (int i = 1; i < outputs.size(); i++) {
      Item array = outputs.get(i - 1);
      Item last = outputs.get(i);
      if (isFilled(array) && last.name().equalsIgnoreCase("last") && isIndexOf(last, array)) {
        String mark = Marks.of(last.type());
        code.append(
            Code.assume(
                "%1$s <= %2$s and then %1$s >= Cordon.Number'Min (%3$s - 1, %2$s)"
                    .formatted(
                        position(mark, last.name()),
                        position(mark, array.name() + "'Last"),
                        position(mark, array.name() + "'First"))));
      }
    }
    return code.toString();
  }

  private static boolean isIndexOf(Item last, Item array) {
    Item index = array.type().children("index").getFirst().type();
    return index.text("base").equals(last.type().text("base"));
  }

  private static String position(String mark, String value) {
    return "Cordon.Number'(" + mark + "'Pos (" + value + "))";
  }
}
