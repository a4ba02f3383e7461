package dev.cordon.frontend;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.cli.Cordon;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** How sources are found, compiled, cached and linked. Each program's status shows what it saw. */
class SourcesTest {
  private Cordon cordon;

  @BeforeEach
  void start(@TempDir Path folder) {
    cordon = new Cordon(folder);
  }

  @Test
  void anEditedHeaderIsSeenWhateverItsTime() throws IOException {
    cordon.write("main.c", "#include \"the value.h\"\nint main(void) { return VALUE; }");
    Path header = cordon.write("the value.h", "#define VALUE 11");
    FileTime time = Files.getLastModifiedTime(header);
    assertThat(status("main.c")).isEqualTo(11);
    Files.setLastModifiedTime(cordon.write("the value.h", "#define VALUE 12"), time);
    assertThat(status("main.c")).isEqualTo(12);
  }

  @Test
  void aNewHeaderHidesAnOldOne() throws IOException {
    cordon.write("main.c", "#include <lib/value.h>\nint main(void) { return VALUE; }");
    cordon.write("first/lib/other.h", "");
    cordon.write("second/lib/value.h", "#define VALUE 11");
    assertThat(status("main.c", "-I", "first", "-I", "second")).isEqualTo(11);
    cordon.write("first/lib/value.h", "#define VALUE 12");
    assertThat(status("main.c", "-I", "first", "-I", "second")).isEqualTo(12);
  }

  @Test
  void aHeaderThatWasOnlyAskedAboutMayAppear() throws IOException {
    cordon.write(
        "main.c",
        "#if __has_include(\"extra.h\")\nint main(void) { return 12; }\n#else\nint main(void) { return 11; }\n#endif");
    assertThat(status("main.c")).isEqualTo(11);
    cordon.write("extra.h", "");
    assertThat(status("main.c")).isEqualTo(12);
  }

  @Test
  void fiveThousandLevelsOfAnExpressionAreChecked() throws IOException {
    String index = "(a[0] + ".repeat(5000) + "1 + 0" + ")".repeat(5000);
    cordon.write("deep.c", "int main(void) { int a[1] = {0}; return a[" + index + "]; }");
    assertThat(cordon.run("check", "deep.c").lastLine()).isEqualTo("Verdict: false(valid-deref)");
  }

  @Test
  void anOversizedSourceIsRefused() throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(cordon.write("big.c", "").toFile(), "rw")) {
      file.setLength(5L << 30);
    }
    Cordon.Answer answer = cordon.run("check", "big.c");
    assertThat(answer.exitCode()).isEqualTo(2);
    assertThat(answer.err()).contains("big.c is larger than the limit of 64 MiB");
  }

  @Test
  void macrosArePartOfTheKey() throws IOException {
    cordon.write("main.c", "int main(void) { return VALUE; }");
    assertThat(status("main.c", "-DVALUE=11")).isEqualTo(11);
    assertThat(status("main.c", "-DVALUE=12")).isEqualTo(12);
  }

  @Test
  void aPreprocessedFileIsReportedByItsOwnLines() throws IOException {
    cordon.write(
        "task.i", "# 1 \"gone.c\"\nint *p;\n# 70 \"gone.c\"\nint main(void) { return *p; }\n");
    assertThat(cordon.run("check", "task.i").out()).contains("task.i:4:").doesNotContain("gone.c");
  }

  @Test
  void aPreprocessedFileReadsTheStringThatItMeasures() throws IOException {
    cordon.write(
        "task.i",
        """
        int __VERIFIER_nondet_int(void);
        static const char text[] = "abc";
        int main(void) { return __builtin_strlen(text + (__VERIFIER_nondet_int() & 7)) > 9; }
        """);
    assertThat(cordon.run("check", "task.i").lastLine()).isEqualTo("Verdict: false(valid-deref)");
  }

  @Test
  void tentativeDefinitionsMergeButStrongOnesClash() throws IOException {
    cordon.write("main.c", "int value; int main(void) { return value; }");
    cordon.write("one.c", "int value = 11;");
    cordon.write("two.c", "int value = 12;");
    assertThat(status("main.c", "one.c")).isEqualTo(11);
    assertThat(cordon.run("run", "main.c", "one.c", "two.c").err())
        .contains("value is defined twice");
  }

  @Test
  void adaUnitsAreFoundAndRecompiledWithNothingWrittenBesideThem() throws IOException {
    cordon.write(
        "src/main.adb",
        "with Limits; function Main return Integer is begin return Limits.Value + Limits.More; end;");
    cordon.write(
        "lib/limits.ads",
        "package Limits is Value : constant := 10; function More return Integer; end;");
    cordon.write(
        "lib/limits.adb", "package body Limits is function More return Integer is (1); end;");
    assertThat(status("src", "-I", "lib")).isEqualTo(11);
    cordon.write(
        "lib/limits.ads",
        "package Limits is Value : constant := 20; function More return Integer; end;");
    assertThat(status("src", "-I", "lib")).isEqualTo(21);
    assertThat(cordon.directory().resolve("src").toFile().list()).containsExactly("main.adb");
    assertThat(cordon.directory().resolve("lib").toFile().list())
        .containsExactlyInAnyOrder("limits.ads", "limits.adb");
  }

  @Test
  void adaMistakesShowGnatsMessage() throws IOException {
    cordon.write("lost.adb", "with Absent; procedure Lost is begin null; end;");
    cordon.write("wrong.adb", "procedure Wrong is begin Undefined; end;");
    Cordon.Answer lost = cordon.run("check", "lost.adb");
    assertThat(lost.exitCode()).isEqualTo(2);
    assertThat(lost.err()).contains("\"absent.ads\" not found");
    assertThat(cordon.run("check", "wrong.adb").err())
        .contains("wrong.adb:1:26", "\"Undefined\" is undefined");
  }

  private int status(String... inputs) {
    String[] command = new String[inputs.length + 1];
    command[0] = "run";
    System.arraycopy(inputs, 0, command, 1, inputs.length);
    return cordon.run(command).exitCode();
  }
}
