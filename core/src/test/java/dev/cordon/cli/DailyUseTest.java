package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Nothing is lost, and nothing is cryptic. */
class DailyUseTest {
  private static final String TARGET =
      "#include <stddef.h>\nint LLVMFuzzerTestOneInput(const unsigned char *data, size_t size) {\n";

  private Cordon cordon;

  @BeforeEach
  void start(@TempDir Path folder) throws IOException {
    cordon = new Cordon(folder);
    cordon.write("src/a.c", "int main(void) { return 0; }\n");
  }

  @Test
  void aReportDoesNotReplaceAnInput() throws IOException {
    String text = "[{\"directory\": \".\", \"file\": \"src/a.c\", \"command\": \"cc -c src/a.c\"}]";
    Path database = cordon.write("db.json", text);
    Files.createSymbolicLink(cordon.directory().resolve("link.json"), database);
    for (String report : List.of("db.json", "link.json")) {
      assertThat(cordon.run("check", "db.json", "--report", report).err())
          .contains("would overwrite the input");
    }
    assertThat(database).hasContent(text);
  }

  @Test
  void aReportIsWrittenThroughALink() throws IOException {
    Path link =
        Files.createSymbolicLink(
            cordon.directory().resolve("latest.txt"), Path.of("reports/1.txt"));
    cordon.run("check", "src", "--report=latest.txt");
    assertThat(link).isSymbolicLink();
    assertThat(cordon.directory().resolve("reports/1.txt")).hasContent("Verdict: true\n");
  }

  @Test
  void aNameInLatin1DoesNotEndTheCheck() throws Exception {
    HostCommand.run(
        new ProcessBuilder("bash", "-c", "touch src/caf$'\\351'.txt"), cordon.directory());
    assertThat(cordon.run("check", "src").lastLine()).isEqualTo("Verdict: true");
    HostCommand.run(
        new ProcessBuilder("bash", "-c", "touch src/caf$'\\351'.c"), cordon.directory());
    assertThat(cordon.run("check", "src").out())
        .contains("not in UTF-8")
        .endsWith("unknown(unsupported)\n");
  }

  @Test
  void aLongTextReportIsSummedUp() throws IOException {
    cordon.write(
        "many.c",
        "int rand(void);\nint main(void) {\nchar a[1]; int x = rand();\n"
            + IntStream.range(0, 30)
                .mapToObj(i -> "if (x == %d) a[1 + %1$d] = 0;\n".formatted(i))
                .collect(Collectors.joining())
            + "}\n");
    String text = cordon.run("check", "many.c", "--report=all.txt", "--report=all.html").out();
    assertThat(text.lines().filter(line -> line.startsWith("error["))).hasSize(20);
    assertThat(text)
        .contains(
            "30 faults: 30 stack-buffer-overflow", "10 more are not shown", "cordon-out/findings");
    assertThat(Files.readAllLines(cordon.directory().resolve("all.txt")))
        .filteredOn(line -> line.startsWith("error["))
        .hasSize(30);
    assertThat(cordon.directory().resolve("all.html"))
        .content()
        .containsSubsequence(
            "Entry points (1)",
            "By status",
            "By kind",
            "By file",
            "Index",
            "30 faults",
            "declared at many.c:3",
            "<code>main</code>",
            "Covered source");
  }

  @Test
  void theInputOfAFuzzTargetIsOnTheHeap() throws IOException {
    cordon.write("target.c", TARGET + "return data[size];\n}\n");
    assertThat(cordon.run("check", "target.c").out()).startsWith("error[heap-buffer-overflow]");
  }

  @Test
  void aShortResumedCampaignKeepsTheCoverage() throws IOException {
    cordon.write(
        "target.c",
        TARGET
            + "if (size > 1 && data[0] == 'a')\n if (data[1] == 'b')\n return 1;\nreturn 0;\n}\n");
    cordon.run("fuzz", "target.c", "--runs=20000", "--jobs=1");
    Path tracefile = cordon.directory().resolve("cordon-out/lcov.info");
    List<String> before = Files.readAllLines(tracefile);
    assertThat(before).contains("DA:5,1");
    cordon.run("fuzz", "target.c", "--timeout=0.001");
    assertThat(Files.readAllLines(tracefile)).containsExactlyInAnyOrderElementsOf(before);
  }

  @Test
  void anOverrunThatTheProjectDoesNotCheckIsConfirmedNatively() throws IOException {
    cordon.write(
        "p.gpr",
        "project P is\n package Compiler is for Default_Switches (\"Ada\") use (\"-gnatp\"); end Compiler;\nend P;\n");
    cordon.write(
        "m.adb",
        "procedure M is\n Y : array (1 .. 4) of Integer;\n N : Integer := 5 with Volatile;\nbegin\n Y (N) := 1;\nend M;\n");
    String saved =
        cordon.run("check", "p.gpr", "--format=json").json().at("/findings/0/saved").asString();
    assertThat(cordon.run("replay", "--native", saved).lastLine())
        .contains("found: stack-buffer-overflow (m.adb:5)");
  }

  @Test
  void aFailedCheckInFinalizeIsPlacedThere() throws IOException {
    cordon.write(
        "m.adb",
        """
        with Ada.Finalization;
        procedure M is
           A : array (1 .. 3) of Integer;
           type T is new Ada.Finalization.Controlled with record N : Integer := 5; end record;
           overriding procedure Finalize (X : in out T) is
           begin
              A (X.N) := 1;
           end Finalize;
           V : T;
        begin
           null;
        end M;
        """);
    assertThat(cordon.run("check", "m.adb").out()).contains("m.adb:7:", "in M.Finalize");
  }
}
