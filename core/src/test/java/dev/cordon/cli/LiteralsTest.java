package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The inputs that reports show for the programs under {@code tests/literals}. */
class LiteralsTest {
  private static final String INPUT = "= input: ";
  private static final String REPLAY = "= replay: cordon replay ";

  private final Cordon cordon = new Cordon(Cordon.HOME.resolve("tests/literals"));

  @TempDir private Path out;

  @Test
  void adaArgumentsAreAdaLiterals() {
    String report =
        cordon
            .run("check", "extremes.ads", "--all-entries", "--max-length=3", "--out=" + out)
            .out();
    List<String> inputs = notes(report, INPUT);
    assertThat(inputs)
        .containsExactlyInAnyOrder(
            "A => -2147483648, B => 18446744073709551615, C => Blue, D => 'x', E => -9.875",
            "Item => (Kind => Circle, Radius => 2.5)",
            "Name => \"a\"\"b\"",
            "Name => (7 => 'a', 8 => 'b')",
            "Items => (4, -5, 6)",
            "List => new Node'(Tint => Green, Next => new Node'(Tint => Blue, Next => null))",
            "Pet => Dog'(Legs => 3)",
            "Name => To_Unbounded_String (\"hi\")",
            "Ask => Callback'Access, callback => 2",
            "N => 5");
    assertThat(report).contains("failed precondition", "called from Extremes.Nested");
    assertThat(cordon.run("replay", notes(report, REPLAY).get(3)).out())
        .contains(inputs.get(3), "still there");
  }

  @Test
  void cArgumentsAreInitialisers() {
    String report = cordon.run("check", "extremes.c", "--all-entries", "--out=" + out).out();
    assertThat(notes(report, INPUT))
        .containsExactlyInAnyOrder(
            "a = -128, b = 18446744073709551615, c = GREEN, d = 0.5",
            "point = &{.x = -3, .visible = 1, .extra = {.weight = 1.1}}",
            "head = &{.next = &{.value = 2}, .value = 1}",
            "name = \"a\\\"\\n\"",
            "data = \"ok\", length = 2",
            "count = 1, values = {9}");
    for (String finding : notes(report, REPLAY)) {
      assertThat(cordon.run("replay", finding).lastLine()).contains("still there");
    }
  }

  private static List<String> notes(String report, String heading) {
    return report
        .lines()
        .map(String::strip)
        .filter(line -> line.startsWith(heading))
        .map(line -> line.substring(heading.length()))
        .toList();
  }
}
