package dev.cordon.entry.ada;

import dev.cordon.entry.plan.DecodedArguments;
import dev.cordon.entry.plan.DriverPlan;
import dev.cordon.entry.plan.EntryDriver;
import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** The driver that calls an Ada subprogram once. */
final class AdaDriver implements EntryDriver {
  private final SignatureNode subprogram;
  private final AdaCall call;

  AdaDriver(SignatureNode subprogram, FactoryRegistry factories) {
    this.subprogram = subprogram;
    call = new AdaCall(subprogram, Set.of(), factories);
  }

  /** A procedure without parameters that has this link name. */
  static String exported(String linkName, String statements) {
    String specification = "procedure " + linkName;
    return "%s with Export, External_Name => \"%s\";\n".formatted(specification, linkName)
        + AdaSyntax.body(specification, "", statements);
  }

  /** A call with named associations, which tell overloads apart. */
  static String invocation(String name, List<String> associations) {
    return name + (associations.isEmpty() ? "" : " (" + String.join(", ", associations) + ")");
  }

  /** For an operation of a protected type, the association of its first parameter is the prefix. */
  static String invocation(SignatureNode subprogram, List<String> associations) {
    String name = "Standard." + subprogram.name();
    List<String> rest = new ArrayList<>(associations);
    if (subprogram.has("prefixed")) {
      String start = subprogram.children("parameter").getFirst().name() + " => ";
      String object =
          rest.stream().filter(each -> each.startsWith(start)).findFirst().orElseThrow();
      rest.remove(object);
      name = object.substring(start.length()) + "." + SubtypeMarks.lastName(name);
    }
    return invocation(name, rest);
  }

  @Override
  public List<Part> parts() {
    return call.parts();
  }

  @Override
  public DriverPlan plan(String linkName) {
    List<ValuePlan<DecodedArguments>> declarations = call.declarations(each -> each.declare("0"));
    return new DriverPlan(
        ValuePlan.all(declarations)
            .within(
                code ->
                    exported(
                        linkName,
                        call.notes() + AdaSyntax.block(code, call.conditions() + callAndExit()))),
        declarations);
  }

  /**
   * The driver exits while the arguments and the result are in scope, so that what they point to is
   * no leak. An exception leaves that scope, so a handler first marks what the arguments hold as
   * reachable.
   */
  private String callAndExit() {
    List<ActualParameter> arguments = call.arguments;
    String exit = AdaSyntax.each(arguments, ActualParameter::checkResult) + "Cordon.Finish (0);\n";
    String retention = AdaSyntax.each(arguments, ActualParameter::retain);
    String handler =
        retention.isEmpty()
            ? ""
            : "exception\n   when others =>\n" + (retention + "raise;\n").indent(6);
    if (!subprogram.has("result")) {
      return call.invocation() + ";\n" + exit + handler;
    }
    String result = SubtypeMarks.ofObject(subprogram.item("result"));
    return AdaSyntax.block(
            "Cordon_Result : " + result + " := " + call.invocation() + ";\n",
            AdaSyntax.checkResult("Cordon_Result", subprogram.item("result")) + exit)
        + handler;
  }
}
