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

class ReplayTest {
  private static final String SOURCE =
      """
      #include <stdlib.h>
      #include <key.h>
      int sensor(void);
      void elsewhere(char *);
      void take(void) {
        char *block = malloc(SIZE);
        if (sizeof(long) == 4 && sensor() == KEY) { ACTION; }
        free(block);
      }
      """;

  private Cordon cordon;
  private String versionOne;

  @BeforeEach
  void writeFiles(@TempDir Path folder) throws IOException {
    cordon = new Cordon(folder);
    cordon.write("include/key.h", "#define KEY 412\n");
    cordon.write("pool.c", SOURCE.replace("ACTION", "free(block)"));
    versionOne = Files.readString(Cordon.HOME.resolve("tests/findings/version-1.json"));
  }

  @ParameterizedTest
  @CsvSource({
    "free(block), 1, reproduced",
    "block[SIZE] = 0, 1, changed",
    "block[0] = 0, 0, gone",
    "elsewhere(block), 3, unknown"
  })
  void runsTodaysSourcesFromAnyDirectory(
      String action, int exitCode, String status, @TempDir Path elsewhere) throws IOException {
    String check = "check pool.c -Iinclude -D SIZE=3 --data-model ILP32 --stub sensor --entry take";
    String saved =
        cordon.run((check + " --format json").split(" ")).json().at("/findings/0/saved").asString();
    cordon.write("pool.c", "\n\n" + SOURCE.replace("ACTION", action));
    Cordon.Answer answer =
        new Cordon(elsewhere)
            .run("replay", cordon.directory().resolve(saved).toString(), "--format=json");
    assertThat(answer.json().get("replay").stringValue()).isEqualTo(status);
    assertThat(answer.exitCode()).isEqualTo(exitCode);
  }

  @Test
  void readsVersionOneFromAnotherMachine() throws IOException {
    cordon.write("finding.json", versionOne);
    assertThat(cordon.run("replay", "finding.json").out())
        .contains("pool.c:8", "sensor => 412")
        .endsWith("The fault is still there: false(valid-free)\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          "formatVersion": 1 | "formatVersion": 9 | has format version 9
          "entry"            | "exit"             | lacks 'entry'
          "ILP32"            | "ILP33"            | 'dataModel' has the unknown value 'ILP33'
          412                | null               | 'value' is not an integer
          412                | 1e999999           | 'value' is not an integer
          "pool.c"           | "moved.c"          | moved.c: no such file
          "pool.c"           | "\\u0000.c"        | damaged
          """)
  void namesTheDamage(String intact, String damaged, String cause) throws IOException {
    cordon.write("finding.json", versionOne.replace(intact, damaged));
    Cordon.Answer answer = cordon.run("replay", "finding.json");
    assertThat(answer.err()).contains(cause);
    assertThat(answer.exitCode()).isEqualTo(2);
  }

  @Test
  void refusesEveryTruncation() throws IOException {
    for (int length = 0; length < versionOne.strip().length(); length += 7) {
      cordon.write("finding.json", versionOne.substring(0, length));
      Cordon.Answer answer = cordon.run("replay", "finding.json");
      assertThat(answer.err()).contains("damaged");
      assertThat(answer.exitCode()).isEqualTo(2);
    }
  }
}
