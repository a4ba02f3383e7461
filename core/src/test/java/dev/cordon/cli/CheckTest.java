package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.JsonNode;

class CheckTest {
  private static final String THREE_ENTRIES =
      """
      #include <stdlib.h>
      int __VERIFIER_nondet_int(void);
      void fine(void) { free(malloc(1)); }
      void leaks(void) { malloc(1); }
      void frees_twice(void) {
        char *block = malloc(1);
        if (__VERIFIER_nondet_int() == -77) free(block);
        free(block);
      }
      """;

  private Cordon cordon;

  @BeforeEach
  void writeFiles(@TempDir Path folder) throws IOException {
    cordon = new Cordon(folder);
    cordon.write("pool.c", THREE_ENTRIES);
  }

  @Test
  void jsonHasThePromisedFields() {
    JsonNode report = cordon.run("check", "pool.c", "--entry=frees_twice", "--format=json").json();
    assertThat(report.get("formatVersion").intValue()).isEqualTo(1);
    assertThat(report.get("verdict").stringValue()).isEqualTo("false(valid-free)");
    assertThat(report.get("executions").longValue()).isPositive();
    assertThat(report.get("seconds").isNumber()).isTrue();
    assertThat(report.get("findings")).hasSize(1);
    JsonNode finding = report.get("findings").get(0);
    assertThat(finding.get("entry").stringValue()).isEqualTo("frees_twice");
    assertThat(finding.get("property").stringValue()).isEqualTo("valid-free");
    assertThat(finding.get("kind").stringValue()).isEqualTo("double-free");
    assertThat(finding.get("file").stringValue()).isEqualTo("pool.c");
    assertThat(finding.get("line").intValue()).isEqualTo(8);
    assertThat(finding.at("/input/__VERIFIER_nondet_int").stringValue()).isEqualTo("-77");
    assertThat(finding.get("saved").stringValue()).startsWith("cordon-out/findings/");
    assertThat(cordon.directory().resolve(finding.get("saved").stringValue())).isRegularFile();
  }

  @Test
  void severalEntriesGiveTheWorstVerdict() {
    Cordon.Answer answer =
        cordon.run("check", "pool.c", "--entry=leaks", "--entry=frees_twice", "--entry=fine");
    assertThat(answer.out())
        .containsPattern("fine +true")
        .containsPattern("leaks +memory-leak +pool.c:4");
    assertThat(answer.lastLine()).isEqualTo("Verdict: false(valid-free)");
  }

  @Test
  void checksNamesTheProperties() {
    assertThat(cordon.run("check", "pool.c", "--entry=leaks", "--checks=valid-deref,valid-free"))
        .returns("Verdict: true", Cordon.Answer::lastLine)
        .returns(0, Cordon.Answer::exitCode);
    assertThat(cordon.directory().resolve("cordon-out")).doesNotExist();
  }

  @Test
  void anUnsupportedPropertyAllowsNoProofButHidesNoFault() throws IOException {
    cordon.write(
        "mixed.prp",
        "CHECK( init(fine()), LTL(G valid-free) )\nCHECK( init(fine()), LTL(F end) )\n");
    assertThat(cordon.run("check", "pool.c", "--property=mixed.prp").out())
        .contains("'F end'")
        .endsWith("Verdict: unknown(unsupported)\n");
    assertThat(cordon.run("check", "pool.c", "--property=mixed.prp", "--entry=frees_twice").out())
        .endsWith("Verdict: false(valid-free)\n");
  }

  @Test
  void aFindingThatCannotBeSavedIsStillReported() {
    Cordon.Answer answer = cordon.run("check", "pool.c", "--entry=frees_twice", "--out=pool.c");
    assertThat(answer.err()).contains("cannot save findings");
    assertThat(answer.out()).contains("pool.c:8").doesNotContain("cordon replay");
    assertThat(answer.exitCode()).isEqualTo(1);
  }

  @Test
  void sourcesMayBeSavedAsWindowsDoes() throws IOException {
    cordon.write(
        "mes données/été.c",
        "\uFEFFint main(void) {\r\n\tint *p = 0; /* é\033 */ return *p;\r\n}\r\n");
    List<String> lines = cordon.run("check", "mes données").out().lines().toList();
    assertThat(lines.get(1)).contains("mes données/été.c:2:");
    assertThat(lines.get(3)).isEqualTo("2 |     int *p = 0; /* é\\x1b */ return *p;");
    assertThat(lines.get(4).indexOf('^')).isEqualTo(lines.get(3).lastIndexOf("*p"));
  }

  @Test
  void longStacksAndInputsAreAbridged() throws IOException {
    cordon.write(
        "deep.c",
        """
        int __VERIFIER_nondet_int(void);
        int down(int *p, int n) { __VERIFIER_nondet_int(); return n ? down(p, n - 1) : *p; }
        int main(void) { return down(0, 500); }
        """);
    String report = cordon.run("check", "deep.c").out();
    assertThat(report).contains("called from down (deep.c:2), 500 times", "#1..501 => 0");
    assertThat(report.lines()).hasSizeLessThan(20);
  }

  @Test
  void runReportsOnStandardErrorAfterTheProgramsOutput() throws IOException {
    cordon.write(
        "echo.c",
        """
        #include <stdio.h>
        int main(int count, char **words) {
          printf("%s %c\\n", words[1], getchar());
          return count == 2 ? 42 : *words[count];
        }
        """);
    byte[] stdin = {'x'};
    assertThat(cordon.run(List.of("run", "echo.c", "--", "--help"), stdin))
        .returns("--help x\n", Cordon.Answer::out)
        .returns(42, Cordon.Answer::exitCode);
    Cordon.Answer faulty = cordon.run(List.of("run", "echo.c", "--", "a", "b"), stdin);
    assertThat(faulty.out()).isEqualTo("a x\n");
    assertThat(faulty.err()).contains("error[null-dereference]", "echo.c:4");
    assertThat(faulty.exitCode()).isEqualTo(1);
  }
}
