package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Programs that are endless, vast or deep get an answer that names what stopped Cordon. */
class HardProgramsTest {
  private static final int DEPTH = 5000;
  private static final String ENDLESS_RECURSION =
      "int down(int n) { return down(n) + 1; }\nint main() { return down(0); }";

  private Cordon cordon;

  @BeforeEach
  void start(@TempDir Path folder) {
    cordon = new Cordon(folder);
  }

  @ParameterizedTest
  @ValueSource(strings = {"check", "run", "fuzz"})
  void endlessRecursionOverflowsTheStack(String command) throws IOException {
    Cordon.Answer answer = on(command, ENDLESS_RECURSION);
    assertThat(answer.out() + answer.err()).contains("hard.c:1", "error[stack-overflow]");
    assertThat(answer.exitCode()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({
    "check, calls nested more than, 3",
    "run, calls nested more than, 3",
    "fuzz, a deeper stack, 0"
  })
  void endlessRecursionOnAHugeStackMeetsALimit(String command, String cause, int exitCode)
      throws IOException {
    Cordon.Answer answer = on(command, ENDLESS_RECURSION, " --stack-size=512m");
    assertThat(answer.out() + answer.err()).contains("hard.c:1", cause);
    assertThat(answer.exitCode()).isEqualTo(exitCode);
  }

  @ParameterizedTest
  @ValueSource(strings = {"for (;;);", "for (unsigned long n = 0;; n++);"})
  void anEndlessLoopIsProvedSafe(String loop) throws IOException {
    assertThat(on("check", "int main() { " + loop + " }").lastLine()).isEqualTo("Verdict: true");
  }

  @Test
  void anEndlessRunEndsAtTheTimeout() throws IOException {
    cordon.write("loop.c", "int main() { for (;;); }\n");
    Cordon.Answer answer = cordon.run("run", "loop.c", "--timeout=0.5");
    assertThat(answer.err()).contains("incomplete[timeout]");
    assertThat(answer.exitCode()).isEqualTo(3);
  }

  @ParameterizedTest
  @CsvSource({"check, 1, 0", "check, 0, 1", "run, 1, 7", "run, 0, 1", "fuzz, 1, 0"})
  void aBlockOf64GigabytesTakesNoRoom(String command, int fromEnd, int exitCode)
      throws IOException {
    Cordon.Answer answer =
        on(
            command,
            """
            #include <stdlib.h>
            #include <string.h>
            int main(void) {
              size_t size = 64UL << 30;
              char *first = calloc(size, 1), *second = calloc(size, 1);
              memset(first, 7, size);
              memcpy(second, first, size);
              int last = second[size - FROM_END];
              free(first);
              free(second);
              return last;
            }
            """
                .replace("FROM_END", Integer.toString(fromEnd)));
    assertThat(answer.exitCode()).as(answer.err()).isEqualTo(exitCode);
    assertThat((answer.out() + answer.err()).contains("offset 68719476736"))
        .isEqualTo(fromEnd == 0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"check", "fuzz"})
  void aDeepExpressionIsChecked(String command) throws IOException {
    String sum = "(x + ".repeat(DEPTH) + "1" + ")".repeat(DEPTH);
    Cordon.Answer answer =
        on(
            command,
            "int rand(void);\nint main() { unsigned x = rand() % 4; return "
                + sum
                + " == 15001 ? *(int *)0 : 0; }");
    assertThat(answer.lastLine()).as(answer.err()).isEqualTo("Verdict: false(valid-deref)");
    assertThat(answer.out()).as("the excerpt is cut").hasSizeLessThan(DEPTH);
  }

  @Test
  void deepBlocksAreChecked() throws IOException {
    String blocks = "if (x-- > 0) {\n".repeat(DEPTH) + "return *(int *)0;" + "}".repeat(DEPTH);
    assertThat(on("check", "int main() { int x = 5000;\n" + blocks + "}").out())
        .contains("hard.c:5002")
        .endsWith("Verdict: false(valid-deref)\n");
  }

  private Cordon.Answer on(String command, String program) throws IOException {
    return on(command, program, "");
  }

  private Cordon.Answer on(String command, String program, String more) throws IOException {
    cordon.write("hard.c", program + "\n");
    String options =
        switch (command) {
          case "check" -> " --jobs=1";
          case "fuzz" -> " --jobs=1 --runs=2000";
          default -> "";
        };
    return cordon.run((command + " hard.c --timeout=120" + options + more).split(" "));
  }
}
