package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** What the library's failures cost the engines, and how reports show them and its assumptions. */
@Execution(ExecutionMode.CONCURRENT)
class LibraryTest {
  private static final String HEADERS =
      """
      #include <math.h>
      #include <stdio.h>
      #include <stdlib.h>
      #include <sys/mman.h>
      #include <unistd.h>
      """;

  @TempDir Path folder;

  @Test
  void outputWhoseResultIsIgnoredStaysOnOnePath() throws IOException {
    String calls = "printf(\"%d\", x); fflush(stdout); write(1, \"a\", 1);\n".repeat(100);
    JsonNode report = report("check", "int x = rand();" + calls);
    assertThat(report.get("verdict").asString()).isEqualTo("true");
    assertThat(report.get("executions").asInt()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          char c; if (read(0, &c, 1) == 1) putchar(c);                          | ''
          FILE *f = fopen("a", "r"), *g = fopen("b", "w"); if (f && g) fputc(fgetc(f), g); | ''
          printf("%f", sqrt(2));                                                | ''
          printf("%f", sin(2));                                                 | math.h
          free(malloc(1));                                                      | allocation
          FILE *f = tmpfile(); if (f) { fputc(1, f); rewind(f); fgetc(f); }     | ignores
          """)
  void anAssumptionIsPrintedOnlyWhereItIsUsed(String body, String word) throws IOException {
    JsonNode report = report("check", body);
    assertThat(report.get("verdict").asString()).isEqualTo("true");
    assertThat(report.get("assumptions"))
        .hasSize(word.isEmpty() ? 0 : 1)
        .allMatch(line -> line.asString().contains(word));
  }

  @Test
  void anImpossibleAllocationSucceedsUnderSvCompsRules() throws IOException {
    String property = Cordon.HOME.resolve("tests/properties/valid-memsafety.prp").toString();
    JsonNode report =
        report("check", "char *p = malloc(-1); *p = 0; free(p);", "--property", property);
    assertThat(report.get("verdict").asString()).isEqualTo("true");
    assertThat(report.get("assumptions")).isEmpty();
  }

  @Test
  void aFindingShowsOnlyTheFailureThatItNeeds() throws IOException {
    JsonNode report = report("check", "if (puts(\"a\") >= 0 && puts(\"b\") < 0) *(int *)0 = 0;");
    assertThat(report.at("/findings/0/input").toString()).isEqualTo("{\"puts#2\":\"-1\"}");
  }

  /** Only the interpreter sees this, so it is no program under tests/, where both must agree. */
  @Test
  void aGuardPageCannotBeRead() throws IOException {
    String body =
        """
        char *p = mmap(0, 8192, PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        mprotect(p + 4096, 4096, PROT_NONE);
        p[4095] = p[4096];
        """;
    JsonNode finding = report("check", body).at("/findings/0");
    assertThat(finding.get("kind").asString()).isEqualTo("invalid-pointer");
    assertThat(finding.get("detail").asString()).startsWith("offset 4096 ");
  }

  @Test
  void theFuzzerGetsPastManyCallsThatMayFail() throws IOException {
    String body =
        """
        for (int i = 0; i < 200; i++) if (puts("a") < 0) return 1;
        if (getchar() == 'o' && getchar() == 'k') *(int *)0 = 0;
        """;
    assertThat(report("fuzz", body, "--runs=20000", "--jobs=1").get("findings")).hasSize(1);
  }

  @Test
  void theFuzzerMakesACallFail() throws IOException {
    String body = "if (getchar() == 'o' && puts(\"a\") >= 0 && fflush(stdout)) *(int *)0 = 0;";
    assertThat(report("fuzz", body, "--runs=20000", "--jobs=1").get("findings")).hasSize(1);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          char t[4]; read(0, t, 1); t[read(0, t, 3)] = 0;
          char t[4]; write(1, "a", 1); t[5 * (write(1, "abc", 3) == 2)] = 0;
          char t[4]; fflush(stdout); puts("a"); t[fclose(stdout)] = 0;
          """)
  void aFailingCallReplaysNatively(String body) throws IOException {
    String saved = report("check", body).at("/findings/0/saved").asString();
    Cordon.Answer answer = new Cordon(folder).run("replay", saved, "--native");
    assertThat(answer.lastLine()).as(answer.err()).startsWith("Native (asan): found: stack-buffer");
  }

  private JsonNode report(String command, String body, String... options) throws IOException {
    Cordon cordon = new Cordon(folder);
    cordon.write("main.c", HEADERS + "int main(void) {\n" + body + "\nreturn 0;\n}\n");
    List<String> words = new ArrayList<>(List.of(command, "main.c", "--format=json"));
    words.addAll(List.of(options));
    return cordon.run(words.toArray(String[]::new)).json();
  }
}
