package dev.cordon.entry.c;

import dev.cordon.entry.plan.CallbackPlan;
import dev.cordon.entry.plan.Literals;
import dev.cordon.entry.sequence.ClientProgram;
import dev.cordon.entry.sequence.DecodedCall;
import dev.cordon.entry.sequence.HandleRole;
import dev.cordon.entry.sequence.HandleRole.Use;
import dev.cordon.entry.types.IdentifierWords;
import dev.cordon.entry.types.SignatureNode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.SequencedMap;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a sequence of calls as a C program. */
final class CClientProgram {
  private static final String BYTES =
      """
      /* A heap block of exactly that size, which starts with the text. It is never a leak. */
      #define BYTES(size, text) bytes(size, text, sizeof text - 1)
      static void *bytes(size_t size, const char *text, size_t length)
      {
          static void *blocks[4096];
          static size_t count;
          return blocks[count++ % 4096] = memcpy(calloc(size, 1), text, length < size ? length : size);
      }

      """;
  private static final String FILL =
      """
      /* Fills a buffer with the text and then zeros, and gives the length of the text that fits. */
      #define FILL(buffer, size, text) fill(buffer, size, text, sizeof text - 1)
      static size_t fill(void *buffer, size_t size, const char *text, size_t length)
      {
          length = length < size ? length : size;
          if (buffer == NULL)
              return size;
          memcpy(memset(buffer, 0, size), text, length);
          return length;
      }

      """;

  /** The variable that holds a handle, or that is its object. */
  private record Variable(String name, boolean isObject) {
    String pointer() {
      return isObject ? "&" + name : name;
    }
  }

  private final Map<Long, Variable> handles = new HashMap<>();
  private final Map<String, Integer> uses = new HashMap<>();
  private final Set<String> headers = new LinkedHashSet<>();
  private final List<String> statements = new ArrayList<>();

  private CClientProgram() {}

  static ClientProgram of(
      List<DecodedCall> calls, SequencedMap<CallbackPlan, List<String>> callbacks) {
    CClientProgram program = new CClientProgram();
    calls.forEach(program::add);
    return program.withCallbacks(callbacks);
  }

  private void add(DecodedCall call) {
    SignatureNode function = call.roles().candidate().subprogram();
    headers.add(
        function.has("header")
            ? function.text("header")
            : String.valueOf(Path.of(function.text("file")).getFileName()));
    List<SignatureNode> parameters = function.children("parameter");
    List<String> arguments = new ArrayList<>();
    for (SignatureNode parameter : parameters) {
      String selector = ArgumentSlot.parameter(parameter, arguments.size()).selector();
      String value = Literals.code(call.arguments().literals().getOrDefault(selector, "0"));
      if (value.contains(SlotInitialiser.Span.START)) {
        String start = fresh("start");
        statements.add("char *" + start + " = " + arguments.removeLast() + ";");
        arguments.add("(void *)" + start);
        value = "(void *)(" + value.replace(SlotInitialiser.Span.START, start) + ")";
      }
      arguments.add(
          value.startsWith("{") ? "(" + CTypes.name(parameter.type()) + ")" + value : value);
    }
    for (HandleRole role : call.roles().taken()) {
      arguments.set(role.position(), taken(call, role));
    }
    String assignment = "";
    for (HandleRole role : call.roles().given()) {
      SignatureNode type = CCallStep.typeOf(role, function);
      boolean isResult = CCallStep.isResult(role, function);
      Variable made = new Variable(fresh(nameOf(role)), role.use() != Use.PRODUCES);
      if (isResult) {
        assignment = CTypes.declaration(type, made.name) + " = ";
      } else if (call.roles().taken().stream()
          .anyMatch(other -> other.position() == role.position())) {
        made = new Variable(arguments.get(role.position()).substring(1), false);
      } else {
        String initial =
            role.use() == Use.PRODUCES ? " = NULL" : role.use() == Use.COMPLETES ? " = {0}" : "";
        statements.add(CTypes.declaration(type.item("target"), made.name) + initial + ";");
        arguments.set(role.position(), "&" + made.name);
      }
      handles.put(call.serial(role), made);
    }
    statements.add(assignment + CCall.text(function.name(), function, arguments) + ";");
  }

  private String taken(DecodedCall call, HandleRole role) {
    SignatureNode function = call.roles().candidate().subprogram();
    Variable handle = handles.getOrDefault(call.serial(role), new Variable("NULL", false));
    String prefix = function.children("parameter").get(role.position()).name() + ".";
    call.arguments()
        .literals()
        .forEach(
            (name, value) -> {
              if (name.startsWith(prefix)) {
                String member = (handle.isObject ? "." : "->") + name.substring(prefix.length());
                statements.add(handle.name + member + " = " + Literals.code(value) + ";");
              }
            });
    return switch (CCallStep.formOf(role, function)) {
      case VALUE -> handle.isObject ? handle.name : "*" + handle.name;
      case POINTER -> handle.pointer();
      case INDIRECT ->
          handle.isObject ? "(void *)&(void *){" + handle.pointer() + "}" : "&" + handle.name;
    };
  }

  /** The last word of the type's name. */
  private static String nameOf(HandleRole role) {
    SignatureNode type = role.kind().type();
    return IdentifierWords.of(type.is("void") || type.is("integer") ? "handle" : type.name())
        .stream()
        .filter(word -> word.length() > 1)
        .reduce((_, later) -> later)
        .orElse("handle");
  }

  private String fresh(String name) {
    return name + uses.merge(name, 1, Integer::sum);
  }

  private ClientProgram withCallbacks(SequencedMap<CallbackPlan, List<String>> callbacks) {
    StringBuilder functions = new StringBuilder();
    List<String> told = new ArrayList<>();
    callbacks.forEach(
        (callback, turns) -> {
          Pattern use = Pattern.compile("\\b" + callback.name() + "\\b");
          if (statements.stream().anyMatch(use.asPredicate())) {
            String name = fresh("callback");
            statements.replaceAll(statement -> use.matcher(statement).replaceAll(name));
            functions.append(definition(callback, name, turns)).append('\n');
            if (turns.stream().anyMatch(turn -> !turn.matches("return( 0)?;"))) {
              told.add(
                  "/* "
                      + name
                      + ": "
                      + String.join(" Then: ", turns).replace("*/", "*\\057")
                      + " */");
            }
          }
        });
    String main =
        CFactory.function("int main(void)", String.join("\n", statements) + "\nexit(0);\n");
    String code = functions + main;
    String text =
        Stream.of("math.h", "stdio.h", "stdlib.h", "string.h")
                .map(name -> "#include <" + name + ">\n")
                .collect(Collectors.joining())
            + headers.stream()
                .map(name -> "#include \"" + name + "\"\n")
                .collect(Collectors.joining("", "\n", "\n"))
            + (code.contains("BYTES(") ? BYTES : "")
            + (code.contains("FILL(") ? FILL : "")
            + code;
    return new ClientProgram(
        Stream.concat(statements.stream(), told.stream()).toList(), "client.c", text);
  }

  private static String definition(CallbackPlan callback, String name, List<String> turns) {
    boolean isProcedure = callback.type().item("target").item("result").is("void");
    StringBuilder body = new StringBuilder();
    if (turns.stream().anyMatch(turn -> turn.contains("filled"))) {
      body.append("size_t filled;\n");
    }
    if (!turns.isEmpty()) {
      body.append("static int turn;\nswitch (turn++) {\n");
      for (int turn = 0; turn < turns.size(); turn++) {
        body.append("case " + turn + ": " + Literals.code(turns.get(turn)) + "\n");
      }
      body.append("}\n");
    }
    return CFactory.function(
        CClientCallbackFactory.prototype(callback.type(), name, CTypes::declaration),
        CClientCallbackFactory.service(callback.type())
            .orElse(body + (isProcedure ? "" : "return 0;\n")));
  }
}
