package dev.cordon.project;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.cli.Cordon;
import dev.cordon.target.DataModel;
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
import tools.jackson.databind.json.JsonMapper;

/** Projects that come as a {@code compile_commands.json}. A program's status shows what it saw. */
class CompilationDatabaseTest {
  private static final String DATABASE = "build/compile_commands.json";

  private final List<Map<String, Object>> entries = new ArrayList<>();
  private Cordon cordon;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    cordon = new Cordon(Files.createDirectory(folder.toRealPath().resolve("my project")));
  }

  @Test
  void eachFileHasItsOwnFlagsInEitherForm() throws IOException {
    cordon.write("the headers/base.h", "#define BASE 10");
    cordon.write("build/flags.rsp", "-I '../the headers'\r\n@more.rsp");
    cordon.write("build/more.rsp", "-DMORE=1");
    list(
        "main.c",
        "#include <base.h>\nint two(void);\n"
            + "int main(void) { return BASE + MORE + two() + sizeof TEXT; }",
        "ccache clang -Weverything -Werror -O3 @flags.rsp \"-DTEXT=\\\"a b\\\"\" -c ../main.c");
    list(
        "two.c",
        "int two(void) { return (char)255 > 0 ? MORE : 0; }",
        List.of("gcc", "-D", "MORE=20", "-funsigned-char", "-c", "../two.c"));
    assertThat(status(DATABASE)).isEqualTo(35);
    assertThat(status("build")).isEqualTo(35);
    assertThat(status(DATABASE, "-DMORE=2")).isEqualTo(18);
  }

  @Test
  void aProjectCannotLoadWrapOrWrite() throws IOException {
    list(
        "main.c",
        "int main(void) { return 11; }",
        "gcc -fplugin=absent.so -wrapper false -B. -specs=absent -Xclang -load -Xclang absent.so"
            + " -MD -MF deps.d -Wp,-MD,more.d -save-temps -o main.o -c ../main.c");
    assertThat(status(DATABASE)).isEqualTo(11);
    assertThat(cordon.directory().resolve("build").toFile().list())
        .containsExactly("compile_commands.json");
    assertThat(Project.of(List.of(path(DATABASE)), List.of(), List.of(), DataModel.LP64).units())
        .singleElement()
        .satisfies(unit -> assertThat(unit.flags()).isEmpty());
  }

  @Test
  void aCrossCompilerSetsTheSizesOfTypes() throws IOException {
    list(
        "main.c",
        "enum e { A }; int main(void) { return 10 * sizeof(long) + sizeof(enum e) + ((char)-1 > 0); }",
        "/opt/arm/bin/arm-none-eabi-gcc -mcpu=cortex-m4 -mthumb --sysroot=/absent -c ../main.c");
    Cordon.Answer answer = cordon.run("run", DATABASE);
    assertThat(answer.exitCode()).isEqualTo(42);
    assertThat(answer.err()).contains("the target is cortex-m4");
  }

  @Test
  void oneOfSeveralProgramsIsChosenByItsFile() throws IOException {
    String main = "int shared(void), hook(void); int main(void) { return shared() + hook(); }";
    listFor("one", "one.c", main);
    listFor("one", "one_hook.c", "int hook(void) { return 1; }");
    listFor("two", "two.c", main);
    listFor("two", "two_hook.c", "int hook(void) { return 2; }");
    listFor("lib", "lib.c", "int shared(void) { return 10; }");
    listFor("lib_static", "lib.c", "int shared(void) { return 10; }");
    assertThat(cordon.run("check", DATABASE).err()).contains("2 main programs", "one.c", "two.c");
    assertThat(status(DATABASE, "one.c")).isEqualTo(11);
    assertThat(status(DATABASE, "two.c")).isEqualTo(12);
    assertThat(
            cordon.run("entries", DATABASE, "--format", "json").json().findValuesAsString("name"))
        .containsExactly("shared");
    cordon.write("harness.c", "int shared(void); int main(void) { return shared() + 3; }");
    assertThat(status(DATABASE, "harness.c")).isEqualTo(13);
  }

  @Test
  void aNameWithTwoDefinitionsIsNotGuessed() throws IOException {
    list("main.c", "int hook(void); int main(void) { return hook(); }", "cc -c ../main.c");
    list("a.c", "int hook(void) { return 11; }", "cc -c ../a.c");
    list("b.c", "int hook(void) { return 12; }", "cc -c ../b.c");
    assertThat(cordon.run("check", DATABASE).out())
        .contains("a.c and", "b.c define", "Verdict: unknown(unsupported)");
    assertThat(status(DATABASE, "main.c", "b.c")).isEqualTo(12);
  }

  @Test
  void whatCannotTakePartIsNamed() throws IOException {
    list("lib.c", "int one(void) { return 1; }", "cc -c ../lib.c");
    list("view.cpp", "class View {};", "c++ @absent.modmap -c ../view.cpp");
    list("board.c", "#include <absent.h>", "cc -c ../board.c");
    list("made.c", "", "cc -c ../made.c");
    Files.delete(path("made.c"));
    assertThat(cordon.run("check", DATABASE, "--all-entries").out())
        .contains("view.cpp", "made.c", "absent.h", "Verdict: unknown(unsupported)");
    assertThat(cordon.run("check", DATABASE, "--entry", "one").exitCode()).isEqualTo(3);
    assertThat(cordon.run("check", DATABASE, "lib.c", "--entry", "one").exitCode()).isZero();
    assertThat(cordon.run("check", DATABASE, "board.c").exitCode()).isEqualTo(2);
  }

  @Test
  void aFindingReplaysWithTodaysFlagsAndItsModels() throws IOException {
    String source = "int sensor(void); char a[SIZE]; int main(void) { return a[sensor()]; }";
    list("main.c", source, "cc -DSIZE=4 -c ../main.c");
    list("board.c", "int sensor(void) { return *(volatile int *)0x4000; }", "cc -c ../board.c");
    cordon.write(
        "model.c",
        "unsigned __VERIFIER_nondet_uint(void);\n"
            + "int sensor(void) { return __VERIFIER_nondet_uint() % 5; }");
    String saved =
        cordon
            .run("check", DATABASE, "--model", "model.c", "--format", "json")
            .json()
            .at("/findings/0/saved")
            .asString();
    assertThat(cordon.run("replay", saved).out()).contains("still there", "global-buffer-overflow");
    entries.removeFirst();
    list("main.c", source, "cc -DSIZE=5 -c ../main.c");
    assertThat(cordon.run("replay", saved).out()).contains("The fault is gone");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          ~~                                                      | no compilation database
          {}                                                      | no compilation database
          []                                                      | lists no C file
          [{"directory": ".", "file": "a.c"                       | truncated JSON at line 1
          [1]                                                     | :1: an entry is not an object
          [{"directory": ".", "file": "a.c"}]                     | 'command' or the array 'arguments'
          [{"directory": ".", "command": "cc"}]                   | an entry lacks 'file'
          [{"directory": ".", "file": "a.c", "arguments": [1]}]   | 'arguments' is not a string
          [{"directory": ".", "file": "a.c", "command": "cc 'a"}] | quotation mark
          [{"directory": ".", "file": "a.c", "command": "cc @r"}] | does one name itself
          [{"directory": ".", "file": "a.c", "command": "cc @s"}] | response file
          [{"directory": "/gone", "file": "a.c", "command": "cc"}] | if the project has moved
          """)
  void aBadDatabaseNamesItsFault(String text, String message) throws IOException {
    cordon.write("build/a.c", "");
    cordon.write("build/r", "@r");
    cordon.write(DATABASE, text);
    Cordon.Answer answer = cordon.run("check", DATABASE);
    assertThat(answer.err()).contains(message);
    assertThat(answer.exitCode()).isEqualTo(2);
  }

  private void listFor(String target, String file, String text) throws IOException {
    list(file, text, "cc -o CMakeFiles/" + target + ".dir/" + file + ".o -c ../" + file);
  }

  /** The database is saved as an editor on Windows might. */
  private void list(String file, String text, Object command) throws IOException {
    cordon.write(file, text);
    String form = command instanceof String ? "command" : "arguments";
    entries.add(Map.of("directory", path("build").toString(), "file", "../" + file, form, command));
    cordon.write(DATABASE, "\uFEFF" + JsonMapper.shared().writeValueAsString(entries) + "\r\n");
  }

  private Path path(String name) {
    return cordon.directory().resolve(name);
  }

  private int status(String... inputs) {
    List<String> command = new ArrayList<>(List.of(inputs));
    command.addFirst("run");
    return cordon.run(command, new byte[0]).exitCode();
  }
}
