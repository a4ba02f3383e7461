package dev.cordon.compare.executable;

import dev.cordon.check.entrypoint.CheckTarget;
import dev.cordon.input.ByteString;
import dev.cordon.input.Choice;
import dev.cordon.input.Input;
import dev.cordon.property.FaultKind;
import dev.cordon.property.Settings;
import java.nio.charset.StandardCharsets;
import java.util.Collection;
import java.util.List;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Writes the C files that {@code native/native.h} leaves to Cordon. */
final class GeneratedFiles {
  private GeneratedFiles() {}

  static String cases(List<NativeCase> cases, Settings settings, InterposedFunctions standIns) {
    StringBuilder text = new StringBuilder("/* Entry points and inputs, written by Cordon. */\n");
    text.append("#include \"native.h\"\n\n");
    StringBuilder table = new StringBuilder("const struct cordon_case __cordon_cases[] = {\n");
    for (int i = 0; i < cases.size(); i++) {
      CheckTarget target = cases.get(i).target();
      text.append(
          "void entry_%s(void) __asm__(%s);\n"
              .formatted(i, quoted(standIns.renamed(target.symbol()))));
      text.append(input(cases.get(i).input(), i));
      table.append(
          "    {%s, entry_%2$s, choices_%2$s, streams_%2$s, %3$s},\n"
              .formatted(formOf(target), i, exceptionOf(cases.get(i))));
    }
    String maxLength = Long.toUnsignedString(settings.maxLength().orElse(-1));
    return text + "const uint64_t __cordon_max_length = " + maxLength + "u;\n" + table + "};\n";
  }

  /** Bodies for functions that nobody defines. A stub serves any integer or pointer result. */
  static String stubs(Collection<String> stubbed, Collection<String> missing) {
    StringBuilder text = new StringBuilder("/* Functions without a body, written by Cordon. */\n");
    text.append("#include \"cordon.h\"\n");
    List<String> names = Stream.concat(stubbed.stream(), missing.stream()).toList();
    for (int i = 0; i < names.size(); i++) {
      String name = names.get(i);
      String body =
          i < stubbed.size()
              ? "return __cordon_choose(" + quoted(name) + ", CORDON_UNSIGNED, 0, UINT64_MAX)"
              : "__cordon_give_up(CORDON_UNSUPPORTED, "
                  + quoted(name + ", which has no body")
                  + ")";
      text.append(
          "\nuint64_t stub_%1$s(void) __asm__(%2$s);\nuint64_t stub_%1$s(void) { %3$s; }\n"
              .formatted(i, quoted(name), body));
    }
    return text.toString();
  }

  private static String input(Input input, int number) {
    StringBuilder text = new StringBuilder();
    text.append("static const struct cordon_choice choices_" + number + "[] = {\n");
    for (Choice choice : input.choices()) {
      text.append(
          "    {%s, %su},\n"
              .formatted(quoted(choice.label()), Long.toUnsignedString(choice.value())));
    }
    text.append("    {0},\n};\nstatic const struct cordon_stream streams_" + number + "[] = {\n");
    new TreeMap<>(input.streams())
        .forEach(
            (name, bytes) ->
                text.append(
                    "    {%s, %s, %s},\n"
                        .formatted(
                            ByteString.literal(name), ByteString.literal(bytes), bytes.length())));
    return text + "    {0},\n};\n\n";
  }

  /** The description of the Ada exception, up to where it may quote an input. */
  private static String exceptionOf(NativeCase chosen) {
    return chosen
        .fault()
        .filter(
            fault ->
                fault.kind() == FaultKind.RUNTIME_CHECK
                    || fault.kind() == FaultKind.UNHANDLED_EXCEPTION)
        .map(fault -> quoted(fault.message().split("\"", 2)[0]))
        .orElse("NULL");
  }

  private static String formOf(CheckTarget target) {
    return switch (target.symbol()) {
      case "main" -> "CORDON_C_MAIN";
      case "LLVMFuzzerTestOneInput" -> "CORDON_FUZZ_TARGET";
      default -> target.symbol().startsWith("_ada_") ? "CORDON_ADA_MAIN" : "CORDON_SUBPROGRAM";
    };
  }

  private static String quoted(String text) {
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    return ByteString.literal(new String(bytes, StandardCharsets.ISO_8859_1));
  }
}
