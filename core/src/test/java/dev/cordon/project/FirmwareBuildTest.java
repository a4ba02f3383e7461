package dev.cordon.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.cli.Cordon;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What a firmware's build says of its processor and its memory. */
class FirmwareBuildTest {
  private static final String BY_CHAR =
      "int main(void) { char a[2] = {0}, c = -1; return c < 0 ? 0 : a[c]; }";
  private static final String SCRIPT =
      """
    MEMORY { ram : ORIGIN = 0x20000000, LENGTH = 1K }
    SECTIONS { .bss : { *(.bss*) } > ram _estack = ORIGIN(ram) + LENGTH(ram); }
    """;

  @TempDir Path folder;
  private Cordon cordon;
  private ScratchBuild build;

  @BeforeEach
  void enter() throws IOException {
    cordon = new Cordon(folder.toRealPath());
    build = new ScratchBuild(cordon);
  }

  @ParameterizedTest
  @CsvSource({
    "cc, true",
    "arm-none-eabi-gcc -mcpu=cortex-m0plus -mthumb, false(valid-deref)",
    "riscv64-unknown-elf-gcc -march=rv32imac -mabi=ilp32, false(valid-deref)"
  })
  void theCompilerChoosesTheTarget(String compiler, String verdict) throws IOException {
    cordon.write("main.c", BY_CHAR);
    build.list("main.c", compiler + " -c main.c");
    assertThat(build.check().lastLine()).isEqualTo("Verdict: " + verdict);
  }

  @ParameterizedTest
  @CsvSource({
    "avr-gcc -mmcu=atmega328p, atmega328p",
    "arm-none-eabi-gcc -mcpu=cortex-a9, cortex-a9"
  })
  void anotherProcessorIsRefusedByName(String compiler, String name) throws IOException {
    cordon.write("main.c", BY_CHAR);
    build.list("main.c", compiler + " -c main.c");
    Cordon.Answer answer = build.check();
    assertThat(answer.exitCode()).isEqualTo(2);
    assertThat(answer.err()).contains(name, "not supported");
  }

  @Test
  void theBuildNamesTheLinkerScript() throws IOException {
    cordon.write("main.c", "int main(void) { volatile char line[2000]; return line[0] = 0; }");
    cordon.write("board.ld", "\uFEFF" + SCRIPT.replace("\n", "\r\n"));
    build.list("main.c", "arm-none-eabi-gcc -mcpu=cortex-m3 -mthumb -Tboard.ld main.c");
    assertThat(build.check().out()).contains("error[stack-overflow]");
  }

  @Test
  void aScriptThatCannotBeReadIsRefusedWithItsLine() throws IOException {
    cordon.write("main.c", BY_CHAR);
    cordon.write("board.ld", SCRIPT + "SECTIONS { .text : { *(.text } }\n");
    Cordon.Answer answer =
        cordon.run("check", "main.c", "--target=cortex-m3", "--linker-script=board.ld");
    assertThat(answer.exitCode()).isEqualTo(2);
    assertThat(answer.err()).contains("board.ld:3");
  }

  @ParameterizedTest
  @CsvSource({"check, 1, 3", "check, argc == 2, 0", "fuzz --runs=200, 1, 3"})
  void aSuppressedFaultThatEndsEveryPathIsNoSuccess(String command, String condition, int exitCode)
      throws IOException {
    cordon.write(
        "main.c",
        "int main(int argc, char **argv) { return %s ? *(int *)8 : 0; }".formatted(condition));
    cordon.write("known.supp", "*:main\n");
    Cordon.Answer answer =
        cordon.run((command + " main.c --suppressions=known.supp").split(" ", -1));
    assertThat(answer.exitCode()).isEqualTo(exitCode);
    assertThat(answer.err().contains("ends at a suppressed fault")).isEqualTo(exitCode != 0);
  }

  @ParameterizedTest
  @CsvSource({"meter.c, global-buffer-overflow", "sampler.adb, runtime-check"})
  void theExamplesOfTheGuideHaveTheirFaults(String file, String kind) {
    String example = Cordon.HOME.resolve("examples/firmware").resolve(file).toString();
    assertThat(cordon.run("check", example, "--target=cortex-m4", "--first").out())
        .contains("error[" + kind + "]");
  }
}
