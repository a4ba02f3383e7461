package dev.cordon.ir;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.cli.Cordon;
import dev.cordon.input.Choice;
import dev.cordon.number.MathFunction;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Holds {@code runtime/cordon.h} to the table of primitives. */
class PrimitiveTableTest {
  private static final Pattern FUNCTION = Pattern.compile("__cordon_(\\w+)\\(([^)]*)\\);");
  private static final Pattern ENUMERATION = Pattern.compile("enum cordon_(\\w+) \\{([^}]*)}");

  @Test
  void headerDeclaresEachPrimitiveWithItsArity() throws IOException {
    Map<String, Integer> wanted = new TreeMap<>(Map.of("copy", 3, "fill", 3, "select", 3));
    for (Primitive primitive : Primitive.values()) {
      wanted.put(primitive.name().toLowerCase(Locale.ROOT), primitive.arity());
    }
    Map<String, Integer> declared = new TreeMap<>();
    FUNCTION
        .matcher(header())
        .results()
        .forEach(
            function ->
                declared.put(
                    function.group(1),
                    function.group(2).equals("void") ? 0 : items(function.group(2)).size()));
    assertThat(declared).isEqualTo(wanted);
  }

  @Test
  void enumerationsHaveTheSameConstantsInTheSameOrder() throws IOException {
    Map<String, List<String>> wanted = new TreeMap<>();
    wanted.put("format", names(Choice.Format.class));
    wanted.put("function", names(MathFunction.class));
    for (Class<?> nested : Primitive.class.getClasses()) {
      if (nested.isEnum() && Primitive.Enumerator.class.isAssignableFrom(nested)) {
        wanted.put(nested.getSimpleName().toLowerCase(Locale.ROOT), names(nested));
      }
    }
    Map<String, List<String>> declared = new TreeMap<>();
    ENUMERATION
        .matcher(header().replace("_BITS", ""))
        .results()
        .forEach(enumeration -> declared.put(enumeration.group(1), items(enumeration.group(2))));
    assertThat(declared).isEqualTo(wanted);
  }

  private static List<String> names(Class<?> enumeration) {
    return Stream.of(enumeration.getEnumConstants()).map(each -> "CORDON_" + each).toList();
  }

  private static List<String> items(String list) {
    return Stream.of(list.split(",")).map(String::strip).toList();
  }

  private static String header() throws IOException {
    return Files.readString(Cordon.HOME.resolve("runtime/cordon.h"))
        .replaceAll("(?s)/\\*.*?\\*/", "");
  }
}
