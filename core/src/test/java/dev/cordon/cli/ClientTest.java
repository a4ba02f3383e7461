package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/**
 * Libraries, as a correct client calls them: roles, contracts, and the programs that findings give.
 */
@Execution(ExecutionMode.CONCURRENT)
class ClientTest {
  private static final Path FAULTY = Cordon.HOME.resolve("tests/fail/libraries");
  private static final String GAUGE =
      Cordon.HOME.resolve("tests/unknown/libraries/gauge.c").toString();

  private @TempDir Path folder;
  private Cordon cordon;

  @BeforeEach
  void start() {
    cordon = new Cordon(folder);
  }

  @Test
  void entriesShowsTheRolesAndLeavesOutWhatIsNotPublic() {
    assertThat(cordon.run("entries", GAUGE).out())
        .containsPattern("gauge_new .*\\[makes result]")
        .containsPattern("gauge_set_sink .*\\[changes gauge]")
        .containsPattern("gauge_free .*\\[ends gauge]")
        .containsPattern("gauge_scale .*no public header declares it");
  }

  @Test
  void anExampleTellsWhatMakesAHandleAndWhatMayEndIt() {
    String lamp = Cordon.HOME.resolve("tests/unknown/libraries/lamp/lamp.c").toString();
    assertThat(cordon.run("entries", lamp).out()).containsPattern("lamp_prepare .*\\[makes lamp]");
    assertThat(cordon.run("check", lamp, "--entry=lamp_level", "--timeout=5").out())
        .contains("lamp_done: ends(lamp)");
  }

  @Test
  void openAndCloseFrameAHandleThatNothingElseSetsUp() throws IOException {
    cordon.write(
        "volume.c",
        """
        struct volume { int mounts; struct file *last; };
        struct file { int uses, position; };
        int volume_mount(struct volume *volume) { return volume->mounts++; }
        int volume_unmount(struct volume *volume) { return volume->mounts--; }
        int file_open(struct volume *volume, struct file *file)
        { volume->last = file; return file->uses++; }
        int file_sync(struct volume *volume, struct file *file)
        { volume->last = file; return file->position; }
        int file_close(struct volume *volume, struct file *file)
        { volume->last = 0; return file->uses--; }
        """);
    assertThat(cordon.run("entries", "volume.c").out())
        .containsPattern("volume_mount .*\\[makes volume]")
        .containsPattern("file_open .*\\[changes volume, makes file]")
        .containsPattern("file_sync .*\\[changes volume, reads file]")
        .containsPattern("file_close .*\\[changes volume, ends file]");
  }

  @Test
  void toCloseAPartDoesNotEndTheWhole() throws IOException {
    cordon.write(
        "writer.c",
        """
        struct writer { char *next; };
        void writer_init(struct writer *writer, char *text) { writer->next = text; }
        void open_group(struct writer *outer, struct writer *group) { *group = *outer; }
        void close_group(struct writer *outer, const struct writer *group) { outer->next += group->next - outer->next; }
        """);
    assertThat(cordon.run("entries", "writer.c").out())
        .containsPattern("close_group .*\\[changes outer, reads group]");
  }

  @Test
  void theBuildsRulesSayWhichHeadersAreInstalled() throws IOException {
    cordon.write("lib.h", "int outer(int);\n");
    cordon.write("util.h", "int inner(int);\n");
    cordon.write(
        "lib.c",
        "#include \"lib.h\"\n#include \"util.h\"\nint inner(int n) { return 1 / n; }\nint outer(int n) { return inner(n | 1); }\n");
    assertThat(cordon.run("check", "lib.c", "--all-entries").exitCode()).isEqualTo(1);

    cordon.write(
        "CMakeLists.txt", "set(HEADERS lib.h)\ninstall(FILES ${HEADERS} DESTINATION include)\n");
    assertThat(cordon.run("check", "lib.c", "--all-entries").lastLine()).isEqualTo("Verdict: true");
    assertThat(cordon.run("check", "lib.c", "--entry=inner").exitCode()).isEqualTo(1);
  }

  @Test
  void theLinesThatUnknownPrintsLeadToAProof() throws IOException {
    Cordon.Answer doubtful = cordon.run("check", GAUGE, "--all-entries");
    assertThat(doubtful.lastLine()).isEqualTo("Verdict: unknown(contract)");
    List<String> lines =
        doubtful
            .out()
            .lines()
            .filter(line -> line.contains("--contracts: "))
            .map(line -> line.replaceFirst(".*--contracts: ", ""))
            .toList();
    assertThat(lines)
        .containsExactlyInAnyOrder(
            "gauge_report: requires level > 0",
            "gauge_report: after gauge_set_sink",
            "gauge_sum: length(readings) = COUNT");

    cordon.write(
        "calls.txt",
        "\uFEFF# The gauge\r\n\r\n" + String.join("\r\n", lines).replace("COUNT", "2"));
    assertThat(cordon.run("check", GAUGE, "--all-entries", "--contracts=calls.txt").lastLine())
        .isEqualTo("Verdict: true");
  }

  @Test
  void contractsStateShapesAndAreSavedWithAFinding() throws IOException {
    cordon.write(
        "shapes.c",
        """
        struct pair { int first, second; };
        struct run { unsigned char *start; unsigned short many; };
        static int table[8];
        int ranged(int at) { return table[at]; }
        int typed(void *any) { return ((struct pair *)any)->second; }
        int counted(struct run run) { return run.many ? run.start[run.many - 1] : 0; }
        int absent(const int *maybe) { return *maybe; }
        """);
    cordon.write(
        "calls.txt",
        """
        ranged: at in 0..7
        typed: target(any) = struct pair
        struct run: length(start) = many
        absent: nullable(maybe)
        """);
    JsonNode report =
        cordon
            .run("check", "shapes.c", "--all-entries", "--contracts=calls.txt", "--format=json")
            .json();
    assertThat(report.get("entries").findValuesAsString("verdict"))
        .containsExactly("true", "true", "true", "false(valid-deref)");

    Files.delete(folder.resolve("calls.txt"));
    assertThat(cordon.run("replay", report.at("/findings/0/saved").asString()).lastLine())
        .contains("still there");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          gauge_sun: private|calls.txt:2: the sources have no function or struct 'gauge_sun'; did you mean 'gauge_sum'
          gauge_sum: length(values) = 2|calls.txt:2: gauge_sum has no 'values'; it has readings
          gauge_report: level in 5..1|calls.txt:2: the range is empty
          gauge_sum is odd|calls.txt:2: not a contract
          """)
  void aWrongContractIsNamed(String line, String message) throws IOException {
    cordon.write("calls.txt", "\n" + line);
    Cordon.Answer answer = cordon.run("entries", GAUGE, "--contracts=calls.txt");
    assertThat(answer.err()).contains(message);
    assertThat(answer.exitCode()).isEqualTo(2);
  }

  @ParameterizedTest
  @CsvSource({
    "out_parameter.c, heap-buffer-overflow",
    "shallow_copy.c, double-free",
    "streaming.c, heap-buffer-overflow",
    "kept_buffer.c, heap-buffer-overflow",
    "read_callback.c, heap-buffer-overflow",
    "tickets.adb, index check failed"
  })
  void bothKeptTestsShowTheFaultNatively(String source, String report) throws Exception {
    JsonNode finding =
        cordon
            .run("check", FAULTY.resolve(source).toString(), "--all-entries", "--format=json")
            .json()
            .at("/findings/0");
    assertThat(
            cordon
                .run("replay", finding.get("saved").asString(), "--native", "--keep=kept")
                .exitCode())
        .isEqualTo(1);
    for (String script : List.of("kept/run.sh", "kept/client.sh")) {
      Cordon.Answer answer =
          HostCommand.run(new ProcessBuilder(folder.resolve(script).toString()), folder);
      assertThat(answer.err())
          .as("%s of %s", script, finding.get("program").asString())
          .contains(report);
    }
  }

  @Test
  void aFaultIsReportedOnceWithItsShortestSequence() throws IOException {
    cordon.write(
        "twice.c",
        """
        static char marks[2];
        static int count;
        static void mark(void) { marks[count++] = 1; }
        void once(void) { mark(); }
        void thrice(void) { mark(), mark(), mark(); }
        """);
    assertThat(cordon.run("check", "twice.c", "--all-entries").out())
        .containsOnlyOnce("error[")
        .contains("called from thrice", "also reached from once");
  }

  @Test
  void theFuzzerFollowsAProtocolAndRepeatsIt() throws IOException {
    StringBuilder library =
        new StringBuilder(
            """
            #include <stdlib.h>
            struct event { int type; };
            struct writer { int state, used; char *out; };
            struct writer *writer_new(void)
            { struct writer *w = calloc(1, sizeof *w); w->out = malloc(2); return w; }
            void writer_emit(struct writer *w, const struct event *e)
            {
                if (w->state == 0 && e->type == 7) w->state = 1;
                else if (w->state == 1 && e->type == 2) w->state = 2;
                else if (w->state == 2 && e->type == 9) w->state = 3;
                else if (w->state == 3 && e->type == 4) w->state = 4;
                else if (w->state == 4 && e->type == 0) w->state = 0, w->out[w->used++] = 1;
                else w->state = -1;
            }
            """);
    for (int type = 0; type < 12; type++) {
      library.append("void event_init_%1$s(struct event *e) { e->type = %1$s; }\n".formatted(type));
    }
    cordon.write("writer.c", library.toString());
    assertThat(
            cordon.run("fuzz", "writer.c", "--entry=writer_emit", "--runs=30000", "--jobs=1").out())
        .contains("heap-buffer-overflow", "writer.c:12");
  }

  @Test
  void anInlineFunctionThatCallsIntoOtherFilesIsLeftOut() throws IOException {
    cordon.write(
        "lib.h",
        "int here(int);\nint elsewhere(int);\nstatic inline int both(int n) { return elsewhere(n); }\n");
    cordon.write("here.c", "#include \"lib.h\"\nint here(int n) { return n / 2; }\n");
    assertThat(cordon.run("entries", "here.c").out()).contains("it calls elsewhere, which");
    assertThat(cordon.run("check", "here.c", "--all-entries").exitCode()).isZero();
  }

  @Test
  void anyStateMakesOneCall() {
    String source = FAULTY.resolve("second_call.c").toString();
    assertThat(cordon.run("check", source, "--entry=mark").out()).contains("mark();    (5 times)");
    assertThat(cordon.run("check", source, "--entry=mark", "--any-state").exitCode()).isZero();
  }
}
