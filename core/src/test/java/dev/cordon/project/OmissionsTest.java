package dev.cordon.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.cli.Cordon;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A source or a configuration that is not checked rules out a proof, and is named. */
class OmissionsTest {
  private static final String UNKNOWN = "Verdict: unknown(unsupported)";
  private static final String OVERFLOW = "Verdict: false(valid-deref)";
  private static final String TRUE = "Verdict: true";
  private static final String MAIN = "int f(void); int main(void) { return f(); }";
  private static final String LIBRARY = "char a[SIZE]; int f(void) { return a[3]; }";

  private Cordon cordon;
  private ScratchBuild build;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    cordon = new Cordon(folder.toRealPath());
    build = new ScratchBuild(cordon);
  }

  @ParameterizedTest
  @CsvSource({
    "-DSIZE=4 -fPIC -O2 -Dlib_EXPORTS, Verdict: true",
    "-DSIZE=3, differ in -DSIZE=3 -DSIZE=4",
    "-USIZE, differ in -USIZE",
    "-DSIZE=4 -m32, it is built for i386"
  })
  void aFileThatIsListedTwiceIsProvedOnlyIfBothAreTheSameCode(String second, String text)
      throws IOException {
    list("main.c", MAIN, "");
    list("lib.c", LIBRARY, "-DSIZE=4");
    list("lib.c", LIBRARY, second);

    for (Cordon.Answer answer : List.of(build.check(), build.check("main.c", "lib.c"))) {
      assertThat(answer.out()).contains(text);
      assertThat(answer.lastLine()).isEqualTo(text.equals(TRUE) ? TRUE : UNKNOWN);
    }
  }

  @Test
  void theTargetOfANamedFileChoosesTheConfiguration() throws IOException {
    list("one.c", MAIN, "-o CMakeFiles/one.dir/one.o");
    list("lib.c", LIBRARY, "-o CMakeFiles/one.dir/lib.o -DSIZE=4");
    list("two.c", MAIN, "-o CMakeFiles/two.dir/two.o");
    list("lib.c", LIBRARY, "-o CMakeFiles/two.dir/lib.o -DSIZE=3");

    assertThat(build.check("one.c").lastLine()).isEqualTo(TRUE);
    assertThat(build.check("two.c").lastLine()).isEqualTo(OVERFLOW);
    assertThat(build.check("two.c", "lib.c").lastLine()).isEqualTo(OVERFLOW);
  }

  @Test
  void oneEntryDoesNotChangeTheDataModelOfTheOthers() throws IOException {
    list("boot.c", "int boot;", "-m32");
    list("main.c", MAIN, "");
    list("lib.c", "char a[5]; int f(void) { return a[sizeof(long)]; }", "");
    assertThat(build.check().lastLine()).isEqualTo(OVERFLOW);

    cordon.write("lib.c", "int f(void) { return 0; }");
    assertThat(build.check().out()).contains("boot.c", UNKNOWN);
  }

  @Test
  void theDataModelChoosesAmongConfigurations() throws IOException {
    String source = "char a[SIZE]; int main(void) { return a[3]; }";
    list("main.c", source, "-DSIZE=4");
    list("main.c", source, "-DSIZE=3 -m32");

    assertThat(build.check("--data-model=LP64").lastLine()).isEqualTo(TRUE);
    assertThat(build.check("--data-model=ILP32").lastLine()).isEqualTo(OVERFLOW);
  }

  @Test
  void backslashesSeparateFolders() throws IOException {
    list("main.c", MAIN, "");
    cordon.write("src/bad.c", "#include <size.h>\n" + LIBRARY);
    cordon.write("src/include/size.h", "#define SIZE 3\n");
    build.list("src\\bad.c", "cc -Isrc\\include -c src\\bad.c");

    assertThat(build.check().lastLine()).isEqualTo(OVERFLOW);
  }

  @ParameterizedTest
  @ValueSource(strings = {"view.cpp", "start.S", "absent.c", "broken.c"})
  void aListedFileThatIsLeftOutCountsUnlessOthersAreChosen(String file) throws IOException {
    list("main.c", "int main(void) { return 0; }", "-o CMakeFiles/app.dir/main.o");
    list("tool.c", "int tool(void) { return 0; }", "-o CMakeFiles/tool.dir/tool.o");
    list(file, "#error\n", "-o CMakeFiles/app.dir/other.o");
    Files.deleteIfExists(cordon.directory().resolve("absent.c"));

    assertThat(build.check().out()).contains(file, UNKNOWN);
    assertThat(build.check("main.c").out()).contains(file, UNKNOWN);
    assertThat(build.check("tool.c", "--all-entries").lastLine()).isEqualTo(TRUE);
  }

  @ParameterizedTest
  @ValueSource(strings = {"BAD.C", "R.ADB", "r.2.ada", "deep/view.cpp", "start.S"})
  void aSourceOfAFolderThatCannotBeCompiledIsNamed(String file) throws IOException {
    cordon.write("src/main.c", "int main(void) { return 0; }");
    cordon.write("src/README.md", "");
    assertThat(cordon.run("check", "src").lastLine()).isEqualTo(TRUE);

    cordon.write("src/" + file, "");

    assertThat(cordon.run("check", "src").out()).contains(file, UNKNOWN);
    assertThat(cordon.run("run", "src").err()).contains(file);
  }

  @Test
  void linksInAFolderAreFollowedOnce() throws IOException {
    Path folder = cordon.write("src/main.c", "int main(void) { return 0; }").resolveSibling("");
    cordon.write("other/main.c", "int main(void) { return 0; }");
    cordon.write("lib/bad.c", "char a[3]; int f(void) { return a[3]; }");
    Files.createSymbolicLink(folder.resolve("up"), Path.of(".."));
    Files.createSymbolicLink(folder.resolve("gone.c"), Path.of("nowhere.c"));
    assertThat(cordon.run("check", "src").out()).contains("gone.c", UNKNOWN);

    Files.createSymbolicLink(folder.resolve("lib"), Path.of("../lib"));
    Files.createSymbolicLink(folder.resolve("lib/again"), Path.of("."));

    assertThat(cordon.run("check", "src", "--all-entries").lastLine()).isEqualTo(OVERFLOW);
  }

  private void list(String file, String text, String flags) throws IOException {
    cordon.write(file, text);
    build.list(file, "cc " + flags + " -c " + file);
  }
}
