package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;

/** Runs {@code cordon replay --native}. */
@Execution(ExecutionMode.CONCURRENT)
class NativeReplayTest {
  private static final String OVERFLOW =
      """
      int LLVMFuzzerTestOneInput(const unsigned char *data, unsigned long size) {
        return size == 2 && data[0] == '"' ? data[2] : 0;
      }
      """;

  @TempDir Path folder;

  @Test
  void givesAMainProgramEveryKindOfInput() throws IOException {
    String finding =
        find(
            """
            #include <stdio.h>
            #include <stdlib.h>
            int __VERIFIER_nondet_int(void), sensor(void), never_called(void);
            int (*unused)(void) = never_called;
            int main(int argc, char **argv) {
              char small[2] = "";
              const char *mode = getenv("MODE");
              if (argc != 2 || argv[1][0] != '?' || getchar() != 200) return 0;
              if (!mode || *mode != 'm' || __VERIFIER_nondet_int() != -7 || rand() != 99) return 0;
              FILE *file = fopen("settings", "r");
              if (!file || fgetc(file) != 'f' || sensor() != 12) exit(0);
              return small[argc];
            }
            """,
            "--stub=sensor");
    Cordon.Answer answer = replay(finding);
    assertThat(answer.out()).as(answer.err()).contains("ERROR: AddressSanitizer");
    assertThat(answer.lastLine())
        .isEqualTo("Native (asan): found: stack-buffer-overflow (it's here.c:12)");
    assertThat(answer.exitCode()).isEqualTo(1);
  }

  @Test
  void keepsARegressionTestThatPassesOnceTheFaultIsFixed() throws Exception {
    assertThat(replay(find(OVERFLOW), "--keep=kept test").exitCode()).isEqualTo(1);
    Path script = folder.resolve("kept test/run.sh");
    assertThat(script).content().doesNotContain(Cordon.HOME.toString(), folder.toString());

    Cordon.Answer failing = HostCommand.run(new ProcessBuilder(script.toString()), folder);
    assertThat(failing.err()).contains("heap-buffer-overflow");
    assertThat(failing.exitCode()).isNotZero();

    Files.writeString(folder.resolve("it's here.c"), OVERFLOW.replace("[2]", "[1]"));
    assertThat(HostCommand.run(new ProcessBuilder(script.toString()), folder).exitCode()).isZero();
  }

  @Test
  void saysThatADetectorMissedTheFault() throws IOException {
    Cordon.Answer answer = replay(find(OVERFLOW), "--sanitizer=plain", "--format=json");
    assertThat(answer.json().at("/native/result").asString()).isEqualTo("missed");
    assertThat(answer.json().get("replay").asString()).isEqualTo("reproduced");
    assertThat(answer.exitCode()).isZero();
  }

  @Test
  void anInputThatCannotBeGivenNativelyIsNoMiss() throws IOException {
    String finding =
        find("int getpid(void);\nint main(void) { return getpid() == 1 ? *(int *)0 : 0; }\n");
    Cordon.Answer answer = replay(finding, "--sanitizer=plain");
    assertThat(answer.lastLine()).contains("unavailable", "getpid");
    assertThat(answer.exitCode()).isEqualTo(3);
  }

  @Test
  void refusesMistakenOptions() throws IOException {
    assertThat(replay("any.json", "--sanitizer=lsan").err()).contains("not 'lsan'");
    assertThat(new Cordon(folder).run("replay", "any.json", "--keep=x").err()).contains("--native");
    new Cordon(folder).write("full/mine.txt", "");
    Cordon.Answer answer = replay("any.json", "--keep=full");
    assertThat(answer.err()).contains("new or empty folder");
    assertThat(answer.exitCode()).isEqualTo(2);
  }

  private String find(String source, String... options) throws IOException {
    new Cordon(folder).write("it's here.c", source);
    Cordon.Answer answer = run(List.of("check", "it's here.c", "--format=json"), options);
    assertThat(answer.exitCode()).as(answer.out() + answer.err()).isEqualTo(1);
    return answer.json().at("/findings/0/saved").asString();
  }

  private Cordon.Answer replay(String finding, String... options) {
    return run(List.of("replay", finding, "--native"), options);
  }

  private Cordon.Answer run(List<String> words, String... options) {
    return new Cordon(folder)
        .run(Stream.concat(words.stream(), Stream.of(options)).toList(), new byte[0]);
  }
}
