package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Baselines and suppressions. */
class BaselineFilterTest {
  private static final String POOL =
      """
      #include <stdlib.h>
      void drop(char *block) {
        if (rand() == 1)
          block[4] = 0;
        free(block);
      }
      int main(void) {
        drop(malloc(4));
      }
      """;

  @TempDir Path folder;
  private Cordon cordon;

  @BeforeEach
  void writePool() throws IOException {
    cordon = new Cordon(folder.resolve("vendor"));
    cordon.write("src/pool.c", POOL);
  }

  @ParameterizedTest
  @ValueSource(strings = {"old.json", "old.sarif"})
  void aKnownFaultOutlastsEditsAndMoves(String baseline) throws IOException {
    assertThat(cordon.run("check", "src", "--report", "../" + baseline).exitCode()).isEqualTo(1);
    Cordon moved = new Cordon(folder);
    String edited = POOL.replace("  ", "\t").replace("== 1", "== 2").replace("\n", "\r\n");
    moved.write("lib/pool.c", "\uFEFF// A licence.\r\n\r\n" + edited);
    Cordon.Answer answer = moved.run("check", "./lib/pool.c", "--baseline", baseline);
    assertThat(answer.out())
        .contains("heap-buffer-overflow at ", "pool.c:6")
        .doesNotContain("error[")
        .endsWith("Faults: 0 new, 1 known, 0 suppressed\nVerdict: false(valid-deref)\n");
    assertThat(answer.exitCode()).isZero();
  }

  @Test
  void aCopyOfAKnownLineIsNew() throws IOException {
    cordon.run("check", "src", "--report", "old.json");
    cordon.write("src/pool.c", POOL.replace("  free", "  if (rand())\n    block[4] = 0;\n  free"));
    Cordon.Answer answer = cordon.run("check", "src", "--baseline=old.json", "--format=json");
    assertThat(answer.json().get("findings"))
        .map(finding -> finding.get("line") + " " + finding.get("known"))
        .containsExactlyInAnyOrder("4 true", "6 false");
    assertThat(answer.exitCode()).isEqualTo(1);
  }

  @Test
  void theFingerprintNeverChanges() {
    assertThat(cordon.run("check", "src", "--format=json").json().at("/findings/0/fingerprint"))
        .hasToString("\"db1358fe41664282:1\"");
  }

  @Test
  void onlyABaselineLetsAnIncompleteSearchPass() throws IOException {
    cordon.write("src/pool.c", "void sensor(void);\n" + POOL.replace("free(", "sensor(), free("));
    cordon.write("quiet", "*:drop\n");
    assertThat(cordon.run("check", "src", "--suppressions=quiet", "--report=old.json").exitCode())
        .isEqualTo(3);
    assertThat(cordon.run("check", "src", "--baseline=old.json").exitCode()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          heap-buffer-overflow:drop   | 0
          Heap_Buffer_Overflow : dr*  | 0
          valid-deref:pool.c          | 0
          *-overflow:src/pool.c:4     | 0
          *:./src/                    | 0
          *:src/*.c                   | 0
          double-free:drop            | 1
          *:main                      | 1
          *:dro                       | 1
          *:ool.c                     | 1
          *:pool.c:5                  | 1
          *:vendor/*                  | 1
          """)
  void aSuppressionCoversWhatItNames(String line, int exitCode) throws IOException {
    cordon.write("quiet", "\uFEFF# Known faults\r\nversion: 1\r\n\r\n" + line + " # see #12\r\n");
    Cordon.Answer answer = cordon.run("check", "src", "--suppressions", "quiet");
    assertThat(answer.exitCode()).as(answer.err()).isEqualTo(exitCode);
    assertThat(answer.lastLine()).isEqualTo("Verdict: false(valid-deref)");
    assertThat(answer.out().contains("from main: see #12\n")).isEqualTo(exitCode == 0);
    assertThat(answer.err().contains("quiet:4: this suppression covers no finding"))
        .isEqualTo(exitCode == 1);
  }

  @Test
  void aLeakIsSuppressedByItsAllocation() throws IOException {
    cordon.write(
        "leak.c",
        """
        #include <stdlib.h>
        char *open_log(void) { return malloc(8); }
        int main(void) { char *log = open_log(); return !log; }
        """);
    cordon.write("quiet", "memory-leak:open_log\n");
    assertThat(cordon.run("check", "leak.c", "--suppressions=quiet").exitCode()).isZero();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          --suppressions | drop                               | file:1: expected KIND:PLACE
          --suppressions | memory-leak:                       | file:1: expected KIND:PLACE
          --suppressions | use-after-fre:drop                 | use-after-free
          --suppressions | version: 2                         | reads version 1
          --baseline     | ' '                                | it is empty
          --baseline     | {"formatVersion": 1, "findings": [ | truncated JSON
          --baseline     | {"formatVersion": 2}               | is not 1
          --baseline     | {"runs": [{"results": [{}]}]}      | partialFingerprints
          --report       | anything                           | ends in .sarif
          """)
  void aBadFileIsNamed(String option, String content, String cause) throws IOException {
    Path file = cordon.write("file", content);
    Cordon.Answer answer = cordon.run("check", "src", option, "file");
    assertThat(answer.err()).contains(cause).doesNotContain("Exception");
    assertThat(answer.exitCode()).isEqualTo(2);
    assertThat(Files.readString(file)).isEqualTo(content);
  }
}
