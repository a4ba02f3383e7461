package dev.cordon.entry.ada;

import dev.cordon.entry.plan.DecodedArguments;
import dev.cordon.entry.plan.DriverPlan;
import dev.cordon.entry.plan.EntryDriver;
import dev.cordon.entry.plan.FactoryRegistry;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.sequence.CallRoles;
import dev.cordon.entry.sequence.HandleRole;
import dev.cordon.entry.sequence.HandleRole.Use;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The part of a library's driver that calls one Ada subprogram, with handles from the pool. The
 * client handles an exception that was raised on purpose, and goes on.
 */
final class AdaCallStep implements EntryDriver {
  private final CallRoles roles;
  private final SignatureNode subprogram;
  private final List<SignatureNode> parameters;
  private final AdaCall call;

  AdaCallStep(CallRoles roles, FactoryRegistry factories) {
    this.roles = roles;
    subprogram = roles.candidate().subprogram();
    parameters = subprogram.children("parameter");
    call =
        new AdaCall(
            subprogram,
            roles.handles().stream()
                .filter(role -> !isResult(role))
                .map(this::parameterOf)
                .collect(Collectors.toSet()),
            factories);
  }

  @Override
  public List<Part> parts() {
    return call.parts();
  }

  @Override
  public DriverPlan plan(String linkName) {
    List<ValuePlan<DecodedArguments>> declarations =
        call.declarations(
            each -> mayBeKept(each) ? each.declareLasting(subprogram, "0") : each.declare("0"));
    return new DriverPlan(
        ValuePlan.all(declarations).within(code -> step(linkName, code)), declarations);
  }

  /** Only what is passed by reference can be referred to after the call. */
  private boolean mayBeKept(ActualParameter argument) {
    SignatureNode type = argument.type();
    return !roles.isPure()
        && (argument.parameter().has("aliased") || type.has("limited") || type.is("class"));
  }

  private String step(String linkName, String arguments) {
    Set<String> types = new LinkedHashSet<>();
    roles.handles().forEach(role -> types.add(AdaPool.declareAccessType(linkName, role)));
    call.arguments.stream()
        .filter(this::mayBeKept)
        .forEach(each -> types.add(each.declareHeap(subprogram)));
    String handles =
        AdaSyntax.each(roles.handles(), role -> isResult(role) ? "" : declare(linkName, role));
    return String.join("", types)
        + AdaSyntax.body(
            "procedure " + linkName,
            AdaSyntax.each(roles.taken(), role -> placeOf(role) + " : System.Address;\n"),
            "Cordon.Begin_Call ("
                + roles.selector()
                + ");\n"
                + stageTest()
                + AdaSyntax.each(roles.taken(), this::take)
                + call.notes()
                + AdaSyntax.block(
                    handles + arguments, call.conditions() + invoke(linkName) + handler()));
  }

  private String stageTest() {
    CallRoles.Stages stages = roles.stages();
    List<String> tests = new ArrayList<>();
    stages.needed().forEach(stage -> tests.add("Cordon.Has_Reached (" + stage + ") /= 0"));
    stages.excluded().forEach(stage -> tests.add("Cordon.Has_Reached (" + stage + ") = 0"));
    if (!stages.left().isEmpty()) {
      tests.add("Cordon.Is_Empty /= 0");
    }
    return stages.areTested()
        ? "if Cordon.Allows (Boolean'Pos ("
            + String.join(" and then ", tests)
            + ")) = 0 then\n   return;\nend if;\n"
        : "";
  }

  private String take(HandleRole role) {
    String size = roles.isIsolable() ? markOf(role) + "'Object_Size / 8" : "0";
    return """
        %1$s := Cordon.Take (%2$s, %3$s, %4$s, %5$s, %6$s);
        if System."=" (%1$s, System.Null_Address) then
           return;
        end if;
        """
        .formatted(
            placeOf(role), role.position(), role.kind().number(), role.needs(), role.other(), size);
  }

  private static String markOf(HandleRole role) {
    return SubtypeMarks.ofObject(role.kind().type()).replaceFirst("^not null ", "");
  }

  private String declare(String step, HandleRole role) {
    SignatureNode parameter = parameterOf(role);
    String mark = markOf(role);
    String pointer = AdaPool.pointer(role);
    String origin =
        role.use().gives() ? " := new " + mark : " with Import, Address => " + placeOf(role);
    String object =
        pointer + ".all" + AdaHandleTypes.selector(role.kind().type(), parameter.type());
    String view =
        parameter.type().has("mark")
            ? (object.endsWith(".all.all") ? SubtypeMarks.ofObject(parameter.type()) : mark)
                + " renames "
                + object
            : SubtypeMarks.ofObject(parameter.type()) + " := " + object + "'Unchecked_Access";
    return pointer
        + " : aliased "
        + AdaPool.accessType(step, role)
        + origin
        + ";\n"
        + parameter.name()
        + " : "
        + view
        + ";\n";
  }

  private String invoke(String step) {
    StringBuilder after =
        new StringBuilder(AdaSyntax.each(call.arguments, ActualParameter::checkResult));
    after.append(AdaSyntax.each(call.arguments, ActualParameter::retain));
    roles.stages().reached().forEach(stage -> after.append("Cordon.Reach (" + stage + ", 1);\n"));
    roles.stages().left().forEach(stage -> after.append("Cordon.Reach (" + stage + ", 0);\n"));
    roles.taken().forEach(role -> after.append(settle(role)));
    for (HandleRole role : roles.given()) {
      after.append(AdaSyntax.checkResult(AdaPool.pointer(role) + ".all", role.kind().type()));
      after.append(AdaPool.give(step, role));
    }
    if (!subprogram.has("result")) {
      return call.invocation() + ";\n" + after;
    }
    SignatureNode result = subprogram.item("result");
    String mark = SubtypeMarks.ofObject(result);
    String declaration = "Cordon_Result : " + mark + " := " + call.invocation() + ";\n";
    Optional<HandleRole> made = roles.given().stream().filter(this::isResult).findFirst();
    if (made.isEmpty()) {
      return AdaSyntax.block(
          declaration,
          AdaSyntax.checkResult("Cordon_Result", result)
              + (ActualParameter.isScalar(result) || result.is("array")
                  ? ""
                  : AdaSyntax.retain("Cordon_Result"))
              + after);
    }
    String allocation =
        "%s : constant %s := new %s'("
            .formatted(
                AdaPool.pointer(made.get()),
                AdaPool.accessType(step, made.get()),
                mark.replaceFirst("^not null ", ""));
    return AdaSyntax.block(
        isBuiltInPlace()
            ? allocation + call.invocation() + ");\n"
            : declaration + allocation + "Cordon_Result);\n",
        after.toString());
  }

  /** A limited result cannot be copied, so its storage is allocated before the call. */
  private boolean isBuiltInPlace() {
    return roles.given().stream().anyMatch(this::isResult)
        && subprogram.item("result").has("limited");
  }

  private static String settle(HandleRole role) {
    return (role.traits() == 0
            ? ""
            : "Cordon.Mark (%s, %s);\n".formatted(role.position(), role.traits()))
        + (role.use() == Use.CHANGES ? "Cordon.Change (" + role.position() + ");\n" : "")
        + (role.use().ends() ? "Cordon.End_Handle (" + role.position() + ", 0);\n" : "");
  }

  /** An object that was being built when the exception came would look like a leak. */
  private String handler() {
    boolean isBuilding = isBuiltInPlace();
    String statements =
        AdaSyntax.each(call.arguments, ActualParameter::retain)
            + AdaSyntax.each(
                roles.given(),
                role -> isResult(role) ? "" : AdaSyntax.retain(AdaPool.pointer(role)))
            + "Cordon.Judge_Exception;\nif Cordon.Survives = 0 then\n   raise;\nend if;\n"
            + (isBuilding
                ? "Cordon.Discard;\n"
                : AdaSyntax.each(roles.taken(), role -> role.use().ends() ? settle(role) : ""));
    return "exception\n   when others =>\n" + statements.indent(6);
  }

  private boolean isResult(HandleRole role) {
    return role.position() == parameters.size();
  }

  private SignatureNode parameterOf(HandleRole role) {
    return parameters.get(role.position());
  }

  private static String placeOf(HandleRole role) {
    return "Cordon_Place_" + role.position();
  }
}
