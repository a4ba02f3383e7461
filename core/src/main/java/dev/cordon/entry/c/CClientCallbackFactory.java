package dev.cordon.entry.c;

import dev.cordon.entry.plan.CallbackPlan;
import dev.cordon.entry.plan.DrawFunction;
import dev.cordon.entry.plan.LengthLimits;
import dev.cordon.entry.plan.Literals;
import dev.cordon.entry.plan.PlanPrinter;
import dev.cordon.entry.plan.ValuePlan;
import dev.cordon.entry.types.IdentifierWords;
import dev.cordon.entry.types.NoDriverException;
import dev.cordon.entry.types.SignatureNode;
import dev.cordon.input.ByteString;
import dev.cordon.input.CallLabels;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;

/**
 * A function as a client would write it. An allocator allocates, a reader fills its buffer, and a
 * writer looks at its own. One that is asked for a pointer to bytes lends some. Any other function
 * returns any value.
 */
final class CClientCallbackFactory extends CFactory {
  private static final Set<String> WRITERS =
      Set.of(
          "write", "writer", "send", "put", "output", "out", "prog", "print", "emit", "sink", "tx");

  private final SignatureNode profile;
  private final SignatureNode result;
  private final List<SignatureNode> parameters;
  private final CallbackPlan callback;

  CClientCallbackFactory(SignatureNode type) {
    super(type);
    profile = type.item("target");
    result = profile.item("result");
    parameters = profile.children("parameter").stream().map(SignatureNode::type).toList();
    if (CTypes.isAggregate(result) || parameters.stream().anyMatch(CTypes::isAggregate)) {
      throw new NoDriverException("it points to a function that passes a struct");
    }
    String name = "callback" + type.id();
    callback = new CallbackPlan(CallLabels.selectorOf(name), name, type, body());
  }

  /** The head of a function of this type, with its parameters named from {@code p0} on. */
  static String prototype(
      SignatureNode type, String name, BiFunction<SignatureNode, String, String> declaration) {
    SignatureNode function = type.item("target");
    List<String> declared = new ArrayList<>();
    function
        .children("parameter")
        .forEach(each -> declared.add(declaration.apply(each.type(), "p" + declared.size())));
    String rest = declared.isEmpty() ? "void" : function.has("variadic") ? ", ..." : "";
    return "static "
        + declaration.apply(function.item("result"), name)
        + "("
        + String.join(", ", declared)
        + rest
        + ")";
  }

  boolean leavesOutputUnset() {
    return lending().isEmpty()
        && parameters.stream()
            .filter(each -> each.is("pointer"))
            .map(each -> each.item("target"))
            .anyMatch(target -> target.is("pointer") && !target.has("const"));
  }

  /** The one statement of a function that only passes its call on to the C library. */
  static Optional<String> service(SignatureNode type) {
    List<SignatureNode> parameters = type.item("target").children("parameter");
    List<String> pointers = new ArrayList<>();
    List<String> numbers = new ArrayList<>();
    for (int i = 0; i < parameters.size(); i++) {
      (parameters.get(i).type().is("pointer") ? pointers : numbers).add("p" + i);
    }
    String block =
        pointers.isEmpty()
            ? ""
            : pointers.get(type.has("context_first") ? Math.min(1, pointers.size() - 1) : 0);
    String service = type.text("service");
    if (service.equals("free") && !block.isEmpty()) {
      return Optional.of("free(" + block + ");");
    }
    if (service.equals("realloc") && !block.isEmpty() && !numbers.isEmpty()) {
      return Optional.of("return realloc(" + block + ", " + numbers.getLast() + ");");
    }
    if (!service.matches("c?alloc") || numbers.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        numbers.size() == 1 && service.equals("alloc")
            ? "return malloc(" + numbers.getFirst() + ");"
            : "return calloc("
                + (numbers.size() == 1 ? "1" : numbers.get(1))
                + ", "
                + numbers.getFirst()
                + ");");
  }

  @Override
  public List<Part> parts() {
    return result.is("integer") || result.is("float")
        ? List.of(new Part("its result", "()", result))
        : List.of();
  }

  @Override
  public List<CallbackPlan> callbacks() {
    return List.of(callback);
  }

  @Override
  public Map<String, String> assumptions() {
    return Map.of("", "points to a function that does not call the library");
  }

  @Override
  public ValuePlan<String> plan() {
    String body =
        service(type)
            .orElseGet(
                () ->
                    (result.is("void") ? "" : CTypes.spelling(result) + " result;\n")
                        + "__cordon_record(\"%s\", %s);\n"
                            .formatted(CallLabels.CALLED_BACK, callback.number())
                        + "__cordon_argument_enter_callback();\n"
                        + PlanPrinter.print(callback.body(), new CDriverGenerator())
                        + "__cordon_argument_leave_callback();\n"
                        + (result.is("void") ? "" : "return result;\n"));
    String head =
        prototype(type, callback.name(), (each, name) -> CTypes.spelling(each) + " " + name);
    return super.plan().between(function(head, body), "");
  }

  @Override
  ValuePlan<String> statements() {
    return store(
        type,
        "place",
        new ValuePlan.Constant<>(
            "(void *)" + callback.name(), "callback" + Literals.onlyInCode(type.id())));
  }

  private ValuePlan<String> body() {
    int at =
        IntStream.range(0, parameters.size() - 1).filter(this::isBuffer).findFirst().orElse(-1);
    if (at < 0) {
      return lending().orElseGet(this::anyResult);
    }
    String size = "p" + (at + 1);
    List<String> name = IdentifierWords.of(type.text("slot") + "_" + type.name());
    if (parameters.get(at).item("target").has("const") || !Collections.disjoint(name, WRITERS)) {
      String check =
          "if (p%1$s)\n    __cordon_check_access(p%1$s, %2$s, CORDON_READ);\n".formatted(at, size);
      return count(size, size).between(check, "");
    }
    ValuePlan<String> filled =
        new ValuePlan.Buffer(new ValuePlan.Constant<>("", Long.MAX_VALUE))
            .within(_ -> "size_t filled = __cordon_argument_fill(p%s, %s);\n".formatted(at, size))
            .map(
                bytes ->
                    "filled = FILL(p%s, %s, %s); ".formatted(at, size, ByteString.literal(bytes)));
    if (at + 2 < parameters.size() && isCountPointer(parameters.get(at + 2))) {
      String told = store(parameters.get(at + 2).item("target"), "p" + (at + 2), "filled");
      return filled.then(
          anyResult().between(told, ""),
          (first, last) -> first + "*p" + (at + 2) + " = filled; " + last);
    }
    return filled.then(count("filled", size), String::concat);
  }

  /** The bytes go back through a parameter or the result, and their count through the other. */
  private Optional<ValuePlan<String>> lending() {
    int last = parameters.size() - 1;
    if (last < 0 || !parameters.get(last).is("pointer")) {
      return Optional.empty();
    }
    if (leadsToBytes(parameters.get(last).item("target"))
        && CTypes.isPlainInteger(result)
        && !result.has("signed")) {
      return Optional.of(lend(last, parameters.get(last).item("target"), -1, result));
    }
    if (!isCountPointer(parameters.get(last))) {
      return Optional.empty();
    }
    SignatureNode count = parameters.get(last).item("target");
    if (leadsToBytes(result) && result.item("target").has("const")) {
      return Optional.of(lend(-1, result, last, count));
    }
    SignatureNode before = parameters.get(Math.max(last - 1, 0));
    return before.is("pointer") && leadsToBytes(before.item("target")) && !result.is("pointer")
        ? Optional.of(
            lend(last - 1, before.item("target"), last, count).then(anyResult(), String::concat))
        : Optional.empty();
  }

  private static boolean leadsToBytes(SignatureNode type) {
    return type.is("pointer")
        && !type.has("const")
        && CTypes.isByte(type.item("target"))
        && (type.item("target").has("const") || !type.item("target").is("void"));
  }

  /** A position below zero stands for the result. */
  private static ValuePlan<String> lend(
      int dataAt, SignatureNode data, int countAt, SignatureNode count) {
    String limit =
        "__cordon_argument_limit(%sLL, %s, 0)"
            .formatted(CIntegerFactory.greatest(count, count.number("bits")), LengthLimits.BYTES);
    ValuePlan.Bytes stream = new ValuePlan.Bytes(DrawFunction.BYTES, limit);
    String stores =
        store(data, dataAt < 0 ? "&result" : "p" + dataAt, "block.data")
            + store(count, countAt < 0 ? "&result" : "p" + countAt, "block.length");
    return stream
        .between("struct cordon_block block = ", ";\n" + stores)
        .map(
            bytes -> {
              String block = CLiterals.block(bytes, (long) bytes.length());
              String counted = (countAt < 0 ? "return " : "*p" + countAt + " = ") + bytes.length();
              return dataAt < 0
                  ? counted + "; return " + block + ";"
                  : "*p" + dataAt + " = " + block + "; " + counted + "; ";
            });
  }

  /** A {@code void *} before a size may also be the context of a function that takes no buffer. */
  private boolean isBuffer(int at) {
    SignatureNode pointer = parameters.get(at);
    SignatureNode size = parameters.get(at + 1);
    if (!pointer.is("pointer")
        || !CTypes.isByte(pointer.item("target"))
        || !CTypes.isPlainInteger(size)) {
      return false;
    }
    SignatureNode target = pointer.item("target");
    boolean isSize = size.name().toLowerCase(Locale.ROOT).matches(".*(size|len).*");
    if (target.is("void")) {
      return isSize && (at > 0 || target.has("const"));
    }
    return isSize || !(target.has("character") && target.has("const"));
  }

  private static boolean isCountPointer(SignatureNode parameter) {
    return parameter.is("pointer")
        && CTypes.isPlainInteger(parameter.item("target"))
        && parameter.item("target").number("size") > 1;
  }

  /** The result may count bytes or tell of success, so it is at most the size, or else -1. */
  private ValuePlan<String> count(String usual, String size) {
    if (!CTypes.isPlainInteger(result)) {
      return anyResult();
    }
    List<ValuePlan<String>> results = new ArrayList<>();
    results.add(new ValuePlan.Constant<>("result = " + usual + ";\n", "return " + usual + ";"));
    results.add(
        new ValuePlan.Scalar(DrawFunction.UP_TO, List.of(size, "INT32_MAX"))
            .between("result = ", ";\n")
            .map(
                most ->
                    most == 0
                        ? "return 0;"
                        : "return %1$s < %2$s ? %1$s : %2$s;".formatted(size, most)));
    if (result.has("signed")) {
      results.add(new ValuePlan.Constant<>("result = -1;\n", "return -1;"));
    }
    return ValuePlan.oneOf(results);
  }

  private ValuePlan<String> anyResult() {
    if (result.is("pointer")) {
      return new ValuePlan.Constant<>(
          cut("a callback that returns a pointer other than null") + "result = 0;\n",
          "return NULL;");
    }
    return result.is("void")
        ? new ValuePlan.Constant<>("", "return;")
        : fill(result, "(char *)&result", "0").map(value -> "return " + value + ";");
  }
}
