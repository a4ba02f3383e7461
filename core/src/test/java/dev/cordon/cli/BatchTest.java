package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** What {@code cordon batch} reads and reports. */
class BatchTest {
  private static final String SAFE = "int main(void) { return 0; }\n";
  private static final String FAULTY = "int main(void) { return *(int *)0; }\n";

  @TempDir Path folder;
  private Cordon cordon;

  @BeforeEach
  void start() throws IOException {
    cordon = new Cordon(folder);
    cordon.write("safe.c", SAFE);
    cordon.write("faulty.c", FAULTY);
    Files.copy(
        Cordon.HOME.resolve("tests/properties/valid-memsafety.prp"), folder.resolve("safety.prp"));
  }

  @Test
  void scoresATableAsASpreadsheetSavesIt() throws IOException {
    cordon.write(
        "list.csv",
        """
        \uFEFFNightly tasks;;;
        Name;Files;Property;Expected
        a/right;safe.c;valid-memsafety;TRUE
        ;;;
        a/found;faulty.c;valid-memsafety;false(valid-deref)
        b/<i>alarm;faulty.c;valid-memsafety;true
        =b/missed;safe.c;strict;false
        b/other;faulty.c;strict;false(valid-free)
        """
            .replace("\n", "\r\n"));

    Cordon.Answer answer = batch("list.csv");

    assertThat(column(answer, "outcome"))
        .containsExactly(
            "right-true", "right-false", "false-alarm", "missed-fault", "wrong-property");
    assertThat(answer.json().get("score").asInt()).isEqualTo(2 + 1 - 16 - 32);
    assertThat(answer.exitCode()).isEqualTo(1);
    assertThat(folder.resolve("cordon-out/batch/results.csv"))
        .content()
        .contains("a/found,a,valid-memsafety,false(valid-deref),false(valid-deref),right-false")
        .doesNotContain(",=b/missed");
    assertThat(folder.resolve("cordon-out/batch/results.html"))
        .content()
        .contains("b/&lt;i&gt;alarm")
        .doesNotContain("<i>");
    assertThat(answer.json().at("/tasks/1/saved"))
        .hasSize(3)
        .allMatch(file -> cordon.run("replay", file.asString()).exitCode() == 1);
  }

  @Test
  void aBadTaskIsOneRowThatNamesItsLine() throws IOException {
    cordon.write("broken.c", "int main(void) { return }\n");
    cordon.write(
        "list.tsv",
        """
        name\tfiles\tproperty\texpected
        short\tsafe.c
        verdict\tsafe.c\tstrict\tmaybe
        property\tsafe.c\tvalid-nothing\ttrue
        absent\tabsent.c\tstrict\ttrue
        broken\tbroken.c\tstrict\ttrue
        good\tsafe.c\tstrict\ttrue
        """);

    Cordon.Answer answer = batch("list.tsv");

    assertThat(column(answer, "verdict"))
        .containsExactly("error", "error", "error", "error", "error", "true");
    for (int row = 0; row < 5; row++) {
      assertThat(column(answer, "message").get(row)).contains("list.tsv:" + (row + 2) + ": ");
    }
    assertThat(answer.exitCode()).isZero();
  }

  @Test
  void aSetNamesDefinitionsWithATaskForEachProperty() throws IOException {
    cordon.write("end.prp", "CHECK( init(main()), LTL(F end) )");
    cordon.write("reach.prp", "CHECK( init(begin()), LTL(G ! call(reach_error())) )");
    cordon.write("é b/one.c", "int main(void) { int a[4]; return a[sizeof(long) - 1] = 0; }");
    cordon.write("é b/two.c", "void reach_error(void);\nvoid begin(void) { reach_error(); }");
    cordon.write(
        "é b/a.yml",
        """
        format_version: '2.0'
        input_files: ['one.c', 't*.c']
        properties:
          - property_file: ../safety.prp
            expected_verdict: true
          - property_file: ../reach.prp
            expected_verdict: false
          - property_file: ../end.prp
        options: {language: C, data_model: ILP32}
        """);
    cordon.write("é b/b.yml", "format_version: '2.0'\ninput_files: absent.c\n");
    cordon.write("é b/c.yml", "format_version: '2.0'\n\ninput_files: a: b\n");
    cordon.write("All.set", "# comment\n\né b/*.yml\nnowhere/*.yml\n");

    Cordon.Answer answer = batch("All.set");

    assertThat(column(answer, "verdict"))
        .containsExactly(
            "true", "false(unreach-call)", "unknown(unsupported)", "error", "error", "error");
    assertThat(String.join("\n", column(answer, "message")))
        .containsSubsequence("b.yml:2: ", "c.yml:3: ", "All.set:4: ");
    assertThat(column(batch("All.set", "--property", "safety.prp"), "property"))
        .contains("safety")
        .doesNotContain("reach", "end");
  }

  @Test
  void theExpectedVerdictDecidesNothing() throws IOException {
    cordon.write(
        "task.yml",
        """
        format_version: '2.0'
        input_files: faulty.c
        properties:
          - {property_file: safety.prp, expected_verdict: true}
        """);
    assertThat(cordon.run("check", "task.yml").lastLine()).isEqualTo("Verdict: false(valid-deref)");
  }

  @Test
  void spreadsAProjectAndRunsAgainWhenItsHeaderChanges() throws IOException {
    cordon.write("include/size.h", "#define SIZE 4\n");
    cordon.write(
        "src/table.c",
        """
        #include <size.h>
        static int table[SIZE];
        int get(unsigned i) { return table[i % 4]; }
        int first(void) { return table[0]; }
        """);
    cordon.write(
        "compile_commands.json",
        """
        [{"directory": "%s", "file": "src/table.c", "command": "cc -Iinclude -c src/table.c"}]
        """
            .formatted(folder));

    Cordon.Answer before = batch("compile_commands.json");
    assertThat(column(before, "name")).containsExactly("get", "first");
    assertThat(column(before, "verdict")).containsOnly("true");
    assertThat(batch("compile_commands.json").err()).contains("resuming: 2 of 2");

    cordon.write("include/size.h", "#define SIZE 3\n");
    Cordon.Answer after = batch("compile_commands.json");
    assertThat(column(after, "verdict")).containsExactly("false(valid-deref)", "true");
    assertThat(after.exitCode()).isEqualTo(1);
  }

  @ParameterizedTest
  @CsvSource({
    "-DHEADER=<deep/size.txt> -Iinclude, include/deep/size.txt",
    "-DHEADER=<../include/size.h> -Ilink, elsewhere/include/size.h"
  })
  void runsAgainWhenAHeaderChangesThatOnlyGccCanFind(String flags, String header)
      throws IOException {
    cordon.write(header, "#define SIZE 4\n");
    Files.createSymbolicLink(
        folder.resolve("link"), Files.createDirectories(folder.resolve("elsewhere/inner")));
    cordon.write("a.c", "#include HEADER\nchar a[SIZE]; int main(void) { return a[3]; }\n");
    cordon.write("list.tsv", "name\tfiles\tflags\na\ta.c\t" + flags + "\n");
    assertThat(column(batch("list.tsv"), "verdict")).containsExactly("true");
    assertThat(batch("list.tsv").err()).contains("resuming: 1 of 1");

    cordon.write(header, "#define SIZE 3\n");
    assertThat(column(batch("list.tsv"), "verdict")).containsExactly("false(valid-deref)");
  }

  @Test
  void quotesKeepCellsAndFileNamesTogether() throws IOException {
    cordon.write("a b.c", "int f(void); int main(void) { return f(); }\n");
    cordon.write("it's.c", "int f(void) { return 0; }\n");
    cordon.write(
        "list.csv",
        """
        A "title
        name,files
        "one, two","\""a b.c"" it's.c"
        bare,"a b.c" it's.c

        open,"safe.c
        last,safe.c
        """);

    Cordon.Answer answer = batch("list.csv");

    assertThat(column(answer, "name")).containsExactly("one, two", "bare", "open", "last");
    assertThat(column(answer, "verdict")).containsExactly("true", "true", "error", "true");
    assertThat(folder.resolve("cordon-out/batch/results.csv")).content().contains(",\"one, two\",");
  }

  @ParameterizedTest
  @CsvSource({
    "absent.tsv, --jobs=1, no such file",
    "notes.txt, --jobs=1, notes.txt:1: not a task list",
    "notes.txt, safe.c, not both",
    "notes.txt, --memory=1m, at least 300m",
    "notes.txt, --entry=f, is for a project"
  })
  void refusesWhatIsNoBatch(String list, String word, String message) throws IOException {
    cordon.write("notes.txt", "nothing here\n");
    Cordon.Answer answer = cordon.run("batch", list, word);
    assertThat(answer.err()).contains(message);
    assertThat(answer.exitCode()).isEqualTo(2);
  }

  private Cordon.Answer batch(String... words) {
    return cordon.run(
        Stream.concat(Stream.of("batch", "--jobs=1", "--format=json"), Stream.of(words)).toList(),
        new byte[0]);
  }

  static List<String> column(Cordon.Answer answer, String name) {
    return answer.json().get("tasks").valueStream().map(task -> text(task, name)).toList();
  }

  private static String text(JsonNode task, String name) {
    return task.get(name).asString();
  }
}
