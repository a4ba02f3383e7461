package dev.cordon.entry.ada;

import dev.cordon.entry.sequence.ClientProgram;
import dev.cordon.entry.sequence.DecodedCall;
import dev.cordon.entry.sequence.HandleRole;
import dev.cordon.entry.types.SignatureNode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/** Writes a sequence of calls as an Ada program. */
final class AdaClientProgram {
  /** A line of the program. A declaration that makes a call cannot move ahead of a statement. */
  private record Line(String text, boolean isDeclaration, boolean calls) {}

  private final List<Line> lines = new ArrayList<>();
  private final Set<String> units = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
  private final Map<Long, String> handles = new HashMap<>();
  private final Map<String, Integer> uses = new HashMap<>();
  private final Map<String, String> stubs = new LinkedHashMap<>();

  private AdaClientProgram() {}

  static ClientProgram of(List<DecodedCall> calls) {
    AdaClientProgram program = new AdaClientProgram();
    for (DecodedCall call : calls) {
      if (call.roles().candidate().subprogram().has("origin")) {
        program.declare(call);
      } else {
        program.add(call, call.equals(calls.getLast()));
      }
    }
    return new ClientProgram(
        program.lines.stream().map(Line::text).toList(), "client.adb", program.text());
  }

  private void declare(DecodedCall call) {
    HandleRole role = call.roles().given().getFirst();
    SignatureNode type = role.kind().type();
    String value = call.arguments().literals().getOrDefault(AdaOriginStep.VALUE, "<>");
    String name = name(call, role);
    String rest = " := " + value;
    if (isStandIn(value, type)) {
      lines.add(new Line(name + " : aliased " + standIn(type) + ";", true, false));
      return;
    }
    if (value.endsWith("<>") || value.endsWith("others => <>)")) {
      rest = value.equals("<>") ? "" : " " + value.replace(", others => <>", "");
    }
    lines.add(new Line(name + " : aliased " + mark(type) + rest + ";", true, false));
  }

  private void add(DecodedCall call, boolean isLast) {
    SignatureNode subprogram = call.roles().candidate().subprogram();
    units.add(subprogram.text("unit"));
    List<SignatureNode> parameters = subprogram.children("parameter");
    Map<Integer, HandleRole> roles = new HashMap<>();
    call.roles().handles().forEach(role -> roles.put(role.position(), role));
    List<String> associations = new ArrayList<>();
    for (int position = 0; position < parameters.size(); position++) {
      SignatureNode parameter = parameters.get(position);
      HandleRole role = roles.get(position);
      String actual = role == null ? plain(call, parameter) : handle(call, role, parameter);
      if (!actual.isEmpty()) {
        associations.add(parameter.name() + " => " + actual);
      }
    }
    String invocation =
        SubtypeMarks.readable(
            AdaDriver.invocation(subprogram, associations).replaceFirst("^Standard\\.", ""));
    if (subprogram.has("result")) {
      HandleRole made = roles.get(parameters.size());
      String name = made == null ? fresh("Result") : name(call, made);
      lines.add(
          new Line(
              name
                  + " : "
                  + (made == null ? "constant " : "aliased ")
                  + mark(subprogram.item("result"))
                  + " := "
                  + invocation
                  + ";",
              true,
              true));
    } else if (isLast || !call.hasRaised()) {
      lines.add(new Line(invocation + ";", false, true));
    } else {
      lines.add(
          new Line("begin " + invocation + "; exception when others => null; end;", false, true));
    }
  }

  private String handle(DecodedCall call, HandleRole role, SignatureNode parameter) {
    String name =
        role.use().gives() ? name(call, role) : handles.getOrDefault(call.serial(role), "null");
    if (role.use().gives()) {
      lines.add(new Line(name + " : aliased " + mark(role.kind().type()) + ";", true, false));
    }
    SignatureNode type = parameter.type();
    name += AdaHandleTypes.selector(role.kind().type(), type);
    boolean isAbstract = type.is("class") && !SubtypeMarks.isClassWide(type);
    return !type.has("mark")
        ? name + "'Unchecked_Access"
        : isAbstract ? type.text("mark") + " (" + name + ")" : name;
  }

  /** Empty for a parameter that takes its default. */
  private String plain(DecodedCall call, SignatureNode parameter) {
    SignatureNode type = parameter.type();
    String value =
        call.arguments().literals().getOrDefault(SubtypeMarks.readable(parameter.name()), "");
    String mark = mark(type);
    if (value.equals("Callback'Access")) {
      return stub(type, "Callback", "") + "'Unrestricted_Access";
    }
    if ((parameter.text("mode").equals("in")
        && !parameter.has("aliased")
        && !isStandIn(value, type))) {
      return value;
    }
    String name = fresh(parameter.name());
    String rest =
        isStandIn(value, type) ? standIn(type) : mark + (value.isEmpty() ? "" : " := " + value);
    lines.add(
        new Line(
            name + " : " + (parameter.has("aliased") ? "aliased " : "") + rest + ";", true, false));
    return name;
  }

  /** A subprogram that does nothing, or for a function one that gives its type's default. */
  private String stub(SignatureNode profile, String name, String key) {
    String text =
        SubtypeMarks.subprogramKind(profile)
            + " "
            + name
            + SubtypeMarks.profile(profile, this::mark)
            + bodyOf(profile);
    stubs.put(name + key + profile.id(), text);
    return name;
  }

  private String bodyOf(SignatureNode profile) {
    if (!profile.has("result")) {
      return " is null;";
    }
    SignatureNode result = profile.item("result");
    return " is ("
        + (ActualParameter.isScalar(result) ? mark(result) + "'First" : "raise Program_Error")
        + ");";
  }

  private static boolean isStandIn(String value, SignatureNode type) {
    return value.endsWith("_Stand_In'(null record)") && !type.children("root").isEmpty();
  }

  /** A type of the class whose abstract operations do nothing. */
  private String standIn(SignatureNode type) {
    SignatureNode description = type.children("root").getFirst();
    SignatureNode root = description.type();
    String name = SubtypeMarks.simple(root) + "_Stand_In";
    String rootMark = mark(root).replaceFirst("'Class$", "");
    StringBuilder contents =
        new StringBuilder(
            "type "
                + name
                + " is "
                + (root.has("limited") ? "limited " : "")
                + "new "
                + rootMark
                + " with null record;\n");
    for (SignatureNode each : description.children("operation")) {
      SignatureNode operation = each.item("subprogram");
      String profile =
          SubtypeMarks.profile(
              operation,
              part ->
                  mark(part)
                      .replaceFirst(
                          Pattern.quote(rootMark)
                              + (SubtypeMarks.isClassWide(part) ? "$" : "('Class)?$"),
                          name));
      contents.append(
          "overriding "
              + SubtypeMarks.subprogramKind(operation)
              + " "
              + SubtypeMarks.lastName(operation.name())
              + profile
              + bodyOf(operation)
              + "\n");
    }
    stubs.put(
        name,
        "package "
            + name
            + "s is\n"
            + AdaSyntax.indented(contents.toString())
            + "end;\nuse "
            + name
            + "s;");
    return name;
  }

  private String mark(SignatureNode type) {
    AdaDriverGenerator.addMarkUnits(type, units);
    return SubtypeMarks.readable(SubtypeMarks.ofObject(type).replace("Standard.", ""));
  }

  private String name(DecodedCall call, HandleRole role) {
    String name = fresh(role.kind().name().replace("'Class", ""));
    handles.put(call.serial(role), name);
    return name;
  }

  private String fresh(String name) {
    return SubtypeMarks.readable(name)
        + "_"
        + uses.merge(name.toLowerCase(Locale.ROOT), 1, Integer::sum);
  }

  private String text() {
    StringBuilder code = new StringBuilder("procedure Client is\n");
    stubs.values().forEach(stub -> code.append(AdaSyntax.indented(stub)));
    lines.stream()
        .filter(line -> !line.calls)
        .forEach(line -> code.append(AdaSyntax.indented(line.text)));
    int blocks = 0;
    boolean isDeclaring = true;
    for (Line line : lines.stream().filter(Line::calls).toList()) {
      if (line.isDeclaration != isDeclaring) {
        blocks += line.isDeclaration ? 1 : 0;
        code.append((line.isDeclaration ? "declare" : "begin").indent(3 * blocks));
        isDeclaring = line.isDeclaration;
      }
      code.append(line.text.indent(3 * blocks + 3));
    }
    code.append(isDeclaring ? "begin\n   null;".indent(3 * blocks) : "");
    for (; blocks > 0; blocks--) {
      code.append("end;".indent(3 * blocks));
    }
    units.removeIf(unit -> unit.isEmpty() || unit.equals("Standard"));
    return "pragma Ada_2022;\n"
        + AdaSyntax.each(
            units,
            unit -> "with " + unit + ";" + (isPackage(unit) ? " use " + unit + ";" : "") + "\n")
        + code
        + "end Client;\n";
  }

  private boolean isPackage(String unit) {
    Pattern call = Pattern.compile("(^|:= )" + Pattern.quote(unit) + "( \\(|;)");
    return lines.stream().noneMatch(line -> call.matcher(line.text).find());
  }
}
