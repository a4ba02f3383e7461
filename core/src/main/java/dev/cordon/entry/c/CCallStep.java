package dev.cordon.entry.c;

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
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;

/** The part of a library's driver that calls one C function, with handles from the pool. */
final class CCallStep implements EntryDriver {
  private final CallRoles roles;
  private final SignatureNode function;
  private final FactoryRegistry factories;
  private final CCall call;

  CCallStep(CallRoles roles, FactoryRegistry factories) {
    this.roles = roles;
    this.function = roles.candidate().subprogram();
    this.factories = factories;
    call = new CCall(function, factories);
  }

  static String loop(String linkName, SequencedMap<Long, String> steps, Optional<String> omission) {
    StringBuilder cases = new StringBuilder();
    steps.forEach(
        (selector, step) ->
            cases.append("case " + selector + ":\n    " + step + "();\n    break;\n"));
    cases.append(
        "default:\n"
            + (omission.map(CFactory::cut).orElse("") + "__cordon_sequence_finish();").indent(4));
    String choice = "switch (__cordon_sequence_next()) {\n" + cases + "}\n";
    return CFactory.function("void " + linkName + "(void)", "for (;;)\n" + choice.indent(4))
        + CDriver.variants(linkName, "generous");
  }

  /** How a function takes or gives the handle. */
  static HandlePassing.Form formOf(HandleRole role, SignatureNode function) {
    return HandlePassing.of(typeOf(role, function)).orElseThrow().form();
  }

  static SignatureNode typeOf(HandleRole role, SignatureNode function) {
    return isResult(role, function)
        ? function.item("result")
        : function.children("parameter").get(role.position()).type();
  }

  static boolean isResult(HandleRole role, SignatureNode function) {
    return role.position() == function.children("parameter").size();
  }

  @Override
  public List<Part> parts() {
    return call.parts();
  }

  @Override
  public DriverPlan plan(String linkName) {
    List<ValuePlan<DecodedArguments>> arguments = new ArrayList<>(List.of(call.arguments()));
    roles.taken().forEach(role -> arguments.addAll(refills(role)));
    return new DriverPlan(ValuePlan.all(arguments).within(code -> step(linkName, code)), arguments);
  }

  private String step(String linkName, String arguments) {
    String callee = linkName + "_entry";
    StringBuilder code = new StringBuilder(call.declarations(callee));
    code.append("__cordon_begin_call(" + roles.selector() + ");\n").append(stageTest());
    roles.taken().forEach(role -> code.append(take(role)));
    roles.given().forEach(role -> code.append(prepare(role)));
    code.append(call.notes()).append(arguments).append(call.invocation(callee));
    String success = function.text("success");
    code.append("const int succeeded = " + (success.isEmpty() ? "1" : "result " + success) + ";\n");
    roles
        .stages()
        .reached()
        .forEach(
            stage ->
                code.append("if (succeeded)\n    __cordon_sequence_reach(" + stage + ", 1);\n"));
    roles
        .stages()
        .left()
        .forEach(stage -> code.append("__cordon_sequence_reach(" + stage + ", 0);\n"));
    if (!success.isEmpty() && roles.taken().stream().anyMatch(role -> role.use() == Use.CHANGES)) {
      code.append("__cordon_sequence_outcome(succeeded);\n");
    }
    roles.taken().forEach(role -> code.append(settle(role)));
    roles.given().forEach(role -> code.append(give(role)));
    if (call.result().is("pointer") || CTypes.isAggregate(call.result())) {
      code.append("__cordon_argument_retain(&result, sizeof result);\n");
    }
    return CFactory.function("static void " + linkName + "(void)", code.toString());
  }

  private String stageTest() {
    CallRoles.Stages stages = roles.stages();
    List<String> tests = new ArrayList<>();
    stages.needed().forEach(stage -> tests.add("__cordon_sequence_has_reached(" + stage + ")"));
    stages.excluded().forEach(stage -> tests.add("!__cordon_sequence_has_reached(" + stage + ")"));
    if (!stages.left().isEmpty()) {
      tests.add("__cordon_sequence_is_empty()");
    }
    return stages.areTested()
        ? "if (!__cordon_sequence_allows(" + String.join(" && ", tests) + "))\n    return;\n"
        : "";
  }

  private String take(HandleRole role) {
    int child = role.use() == Use.GIVES_AWAY ? HandleRole.NO_POSITION : role.other();
    String passing =
        switch (formOf(role, function)) {
          case VALUE -> "__cordon_copy(&a%1$s, *h%1$s, sizeof a%1$s);\n";
          case POINTER -> "a%1$s = *h%1$s;\n";
          case INDIRECT ->
              "*(void **)(a%1$s = __cordon_argument_allocate(sizeof a%1$s)) = *h%1$s;\n";
        };
    return ("void **h%1$s = __cordon_sequence_take(%1$s, %2$s, %3$s, %4$s);\nif (!h%1$s)\n    return;\n"
            + passing)
        .formatted(role.position(), role.kind().number(), role.needs(), child);
  }

  private String prepare(HandleRole role) {
    if (isResult(role, function)) {
      return "";
    }
    return role.use() == Use.PRODUCES
        ? "if (!a%1$s)\n    a%1$s = __cordon_argument_allocate(sizeof a%1$s);\n"
            .formatted(role.position())
        : "a" + role.position() + " = " + storage(role) + ";\n";
  }

  private String storage(HandleRole role) {
    return "__cordon_sequence_storage(%s, %s, %s)"
        .formatted(
            role.position(), role.kind().type().text("size"), role.use() == Use.COMPLETES ? 1 : 0);
  }

  private String settle(HandleRole role) {
    String marks =
        role.traits() == 0
            ? ""
            : "__cordon_sequence_mark(%s, succeeded ? %s : %s);\n"
                .formatted(role.position(), role.traits(), role.traits() & HandleRole.MAY_GO_ON);
    String consequence =
        switch (role.use()) {
          case CHANGES -> "__cordon_sequence_change(%1$s);\n";
          case GIVES_AWAY -> "__cordon_sequence_hand_over(%1$s, %2$s);\n";
          case DESTROYS -> "__cordon_sequence_end(%1$s, succeeded);\n";
          case RELEASES -> "__cordon_sequence_end(%1$s, 0);\n";
          default -> "";
        };
    return marks + consequence.formatted(role.position(), role.other());
  }

  /** The pool is then the only holder of a new handle, so that its end shows what is lost. */
  private String give(HandleRole role) {
    boolean isResult = isResult(role, function);
    String object = "g" + role.position();
    String source =
        isResult
            ? "result"
            : role.use() == Use.PRODUCES ? "*(void **)a" + role.position() : "a" + role.position();
    boolean isCopy = isResult && role.use() != Use.PRODUCES;
    String start =
        isCopy
            ? "void *%1$s = %2$s;\n__cordon_copy(%1$s, &result, sizeof result);\n"
                .formatted(object, storage(role))
            : "void *%1$s = 0;\nif (succeeded)\n    %1$s = %2$s;\n".formatted(object, source);
    return start
        + "if (__cordon_sequence_give(%s, %s, %s, %s, %s, %s))\n    __cordon_fill(&%7$s, 0, sizeof %7$s);\n"
            .formatted(
                role.position(),
                role.kind().number(),
                object,
                Math.max(0, role.kind().type().number("size")),
                role.traits(),
                role.other(),
                source);
  }

  /** Before a call of a streaming interface, the client may put new buffers into the handle. */
  private List<ValuePlan<DecodedArguments>> refills(HandleRole role) {
    SignatureNode parameter = function.children("parameter").get(role.position());
    List<SignatureNode> fields = role.kind().type().children("field");
    List<ValuePlan<DecodedArguments>> plans = new ArrayList<>();
    for (String index :
        parameter.has("streams") ? parameter.text("streams").split(" ", -1) : new String[0]) {
      ArgumentSlot pointer = ArgumentSlot.member(fields.get(Integer.parseInt(index)));
      ArgumentSlot count = ArgumentSlot.member(fields.get(Integer.parseInt(index) + 1));
      ValuePlan<Map<ArgumentSlot, String>> refill =
          new SizedBuffers(List.of(pointer), count, List.of(), false, factories)
              .plan()
              .between("{\nchar *place = a" + role.position() + ";\n", "}\n");
      plans.add(
          ValuePlan.oneOf(
                  List.of(refill, new ValuePlan.Constant<Map<ArgumentSlot, String>>("", Map.of())))
              .map(
                  members -> {
                    SequencedMap<String, String> literals = new LinkedHashMap<>();
                    for (ArgumentSlot member :
                        members.isEmpty() ? List.<ArgumentSlot>of() : List.of(pointer, count)) {
                      literals.put(
                          parameter.name() + member.selector(), members.getOrDefault(member, ""));
                    }
                    return new DecodedArguments(literals, List.of());
                  }));
    }
    return plans;
  }
}
