package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.json.JsonMapper;

/** Nothing that an earlier run left behind hides a change, or a fault. */
class StalenessTest {
  private static final String OVERFLOW = "Verdict: false(valid-deref)";
  private static final String TRUE = "Verdict: true";
  private static final String USE = "\nchar a[SIZE]; int main(void) { return a[3]; }\n";
  private static final String BY_PROBE = "\n#define SIZE 3\n#else\n#define SIZE 4\n#endif";
  private static final String DATABASE = "compile_commands.json";

  @TempDir Path folder;
  private Cordon cordon;

  @BeforeEach
  void start() {
    cordon = new Cordon(folder);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "-Winvalid-pch -include size.h"})
  void aPrecompiledHeaderIsNotRead(String flags) throws Exception {
    cordon.write("size.h", "#define SIZE 4\n");
    assertThat(HostCommand.run(new ProcessBuilder("gcc", "-fwrapv", "size.h"), folder).exitCode())
        .isZero();
    cordon.write("size.h", "#define SIZE 3\n");
    project(flags.isEmpty() ? "#include \"size.h\"" : "", flags);

    assertThat(cordon.run("check", DATABASE).lastLine()).isEqualTo(OVERFLOW);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -Iinclude -DNAME=<new.h>                   | __has_include(NAME)
          -Iinclude -DHAS=__has_include              | HAS(<new.h>)
          -Iinclude -DQ(x)=#x -DNAME(x)=Q(x.h)       | __has_include(NAME(new))
          -idirafter include                         | __has_include(<new.h>)
          """)
  void aHeaderThatIsAskedAboutMayComeAndGo(String flags, String condition) throws IOException {
    project("#if " + condition + BY_PROBE, flags);
    assertThat(batch()).containsExactly("true");
    assertThat(cordon.run("check", DATABASE).lastLine()).isEqualTo(TRUE);

    Path header = cordon.write("include/new.h", "");
    assertThat(cordon.run("check", DATABASE).lastLine()).isEqualTo(OVERFLOW);
    assertThat(batch()).containsExactly("false(valid-deref)");

    Files.delete(header);
    assertThat(cordon.run("check", DATABASE).lastLine()).isEqualTo(TRUE);
  }

  @ParameterizedTest
  @CsvSource({
    "-idirafter first -idirafter second, size.h, first/size.h",
    "-Ifirst -Isecond, a/b/c/d/e/.size.h, first/a/b/c/d/e/.size.h",
    "-Ifirst/in -Isecond/in/.., size.h, first/in/size.h",
    "--sysroot=first -idirafter second, size.h, first/usr/include/size.h"
  })
  void aNewHeaderHidesAnOldOne(String flags, String name, String rival) throws IOException {
    cordon.write("second/in/other.h", "");
    cordon.write("second/" + name, "#define SIZE 4\n");
    project("#include <" + name + ">", flags);
    assertThat(cordon.run("check", DATABASE).lastLine()).isEqualTo(TRUE);

    cordon.write(rival, "#define SIZE 3\n");

    assertThat(cordon.run("check", DATABASE).lastLine()).isEqualTo(OVERFLOW);
  }

  @Test
  void headersOnCpathAreWatchedByChecksAndBatches() throws Exception {
    cordon.write("a.c", "#include <size.h>" + USE);
    cordon.write("list.tsv", "name\tfiles\na\ta.c\n");
    cordon.write("second/size.h", "#define SIZE 4\n");
    assertThat(withCpath("batch", "list.tsv", "--format=json").out()).contains("unjudged-true\",");

    cordon.write("second/size.h", "#define SIZE 3\n");
    assertThat(withCpath("batch", "list.tsv", "--format=json").out())
        .contains("false(valid-deref)");

    cordon.write("first/size.h", "#define SIZE 4\n");
    assertThat(withCpath("check", "a.c").lastLine()).isEqualTo(TRUE);
  }

  @Test
  void aResumedBatchNoticesASourceThatIsLeftOut() throws IOException {
    cordon.write("src/a.c", "#define SIZE 4" + USE);
    assertThat(batch("src")).containsExactly("true");

    cordon.write("src/BAD.C", "");

    assertThat(batch("src")).containsExactly("unknown(unsupported)");
  }

  @Test
  void aResumedCampaignRunsItsSavedCrashesWhateverTheTime() throws IOException {
    String target =
        """
        char a[%d];
        int LLVMFuzzerTestOneInput(const char *data, unsigned long size) {
          return size > 1 && data[1] == 'x' ? a[3] : 0;
        }
        """;
    cordon.write("target.c", target.formatted(3));
    assertThat(cordon.run("fuzz", "target.c", "--runs=20000", "--jobs=1").exitCode()).isOne();

    Cordon.Answer resumed = cordon.run("fuzz", "target.c", "--timeout=0.001", "--jobs=1");
    assertThat(resumed.lastLine()).isEqualTo(OVERFLOW);
    assertThat(resumed.exitCode()).isOne();

    cordon.write("target.c", target.formatted(4));
    assertThat(cordon.run("fuzz", "target.c", "--runs=10", "--jobs=1").exitCode()).isZero();
  }

  private void project(String head, String flags) throws IOException {
    cordon.write("a.c", head + USE);
    Map<String, String> entry =
        Map.of("directory", ".", "file", "a.c", "command", "gcc " + flags + " -c a.c");
    cordon.write(DATABASE, JsonMapper.shared().writeValueAsString(List.of(entry)));
  }

  private List<String> batch() {
    return batch(DATABASE);
  }

  private List<String> batch(String input) {
    return BatchTest.column(cordon.run("batch", input, "--jobs=1", "--format=json"), "verdict");
  }

  private Cordon.Answer withCpath(String... arguments) throws Exception {
    List<String> words = new ArrayList<>(List.of(arguments));
    words.addFirst(Cordon.HOME.resolve("cordon").toString());
    ProcessBuilder command = new ProcessBuilder(words);
    command.environment().put("CPATH", "first:second");
    return HostCommand.run(command, folder);
  }
}
