package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A {@code cordon.toml} holds the usual options. */
class ConfigFileTest {
  private Cordon cordon;

  @BeforeEach
  void writeProject(@TempDir Path folder) throws IOException {
    cordon = new Cordon(folder.resolve("my project"));
    cordon.write("headers/table.h", "static char table[SIZE];\n");
    cordon.write(
        "src/a.c",
        "#include \"table.h\"\nint last(void) { return table[3]; }\nint first(void) { return table[0]; }\n");
    cordon.write(
        "cordon.toml",
        "\uFEFF# usual\r\nsources = 'src'\r\nAll_Entries = true\r\ninclude = ['headers']\r\nruns = 5\r\n\r\n[define]\r\nSIZE = 3\r\n");
  }

  @Test
  void checkAloneDoesTheUsualThingFromAnyFolderOfTheProject() {
    for (Cordon.Answer answer :
        List.of(
            cordon.run("check"),
            new Cordon(cordon.directory().resolve("src")).run("check"),
            new Cordon(cordon.directory().getParent()).run("check", "my project"))) {
      assertThat(answer.out()).as(answer.err()).contains("a.c:2").endsWith("false(valid-deref)\n");
    }
  }

  @Test
  void theCommandLineOverridesIt() {
    assertThat(cordon.run("check", "-DSIZE=4").lastLine()).isEqualTo("Verdict: true");
    assertThat(cordon.run("check", "--entry=first").lastLine()).isEqualTo("Verdict: true");
    assertThat(cordon.run("check", "--no-config").err()).contains("INPUT is missing");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
      timeot = 5                | cordon.toml:2: there is no key 'timeot'; did you mean 'timeout'?
      timeout = 'soon'          | cordon.toml:2: --timeout takes a number
      timeout = [1, 2]          | timeout must be a string or a number
      all-entries = 'yes'       | must be true or false
      [check]                   | there is no table [check]
      timeout 5                 | cordon.toml:2: not valid TOML
      version = 2               | version must be 1
      native = true             | only on the command line
      spark = 'local'           | only on the command line
      changed = 'HEAD'          | only on the command line
      report = '../../else.txt' | inside the folder of this file
      out = '/tmp'              | inside the folder of this file
      """)
  void aMistakeIsNamedWithItsLine(String line, String message) throws IOException {
    cordon.write("cordon.toml", "sources = ['src']\n" + line + "\n");
    Cordon.Answer answer = cordon.run("check");
    assertThat(answer.err()).contains(message);
    assertThat(answer.exitCode()).isEqualTo(2);
  }

  @Test
  void aHugeOrDeepFileIsRefused() throws IOException {
    cordon.write("cordon.toml", "# ".repeat(1 << 20));
    assertThat(cordon.run("check").err()).contains("1 MiB");
    cordon.write("cordon.toml", "sources = " + "[".repeat(200_000));
    assertThat(cordon.run("check").exitCode()).isEqualTo(2);
  }
}
