package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code --entry} compiles what can matter to it, and nothing else. */
class FocusTest {
  private Cordon cordon;

  @BeforeEach
  void writeLibrary(@TempDir Path folder) throws IOException {
    cordon = new Cordon(folder);
    cordon.write(
        "c/get.c",
        "extern int slot; int clamp(int); static char cells[4];\nint get(void) { return cells[clamp(slot)]; }\n");
    cordon.write("c/clamp.c", "int slot; int clamp(int i) { return i; }\n");
    cordon.write("c/demo.c", "int get(void);\nint main(void) { return get() + ; }\n");
    cordon.write("c/other.c", "int other(void) { return; + }\n");
  }

  @Test
  void errorsInUnrelatedFilesDoNotMatter() {
    Cordon.Answer answer = cordon.run("check", "c", "--entry=get");
    assertThat(answer.out())
        .as(answer.err())
        .contains("--entry does not need", "demo.c", "other.c")
        .endsWith("Verdict: true\n");
  }

  @Test
  void aFileThatCanChangeTheStateTakesPart() throws IOException {
    cordon.write("c/select.c", "extern int slot;\nvoid select_last(void) { slot = 4; }\n");
    Cordon.Answer answer = cordon.run("check", "c", "--entry=get", "--format=json");
    assertThat(answer.json().get("verdict").asString()).isEqualTo("false(valid-deref)");
    assertThat(cordon.run("replay", answer.json().at("/findings/0/saved").asString()).exitCode())
        .isEqualTo(1);
  }

  @Test
  void aRelatedFileThatDoesNotCompileRulesOutAProof() throws IOException {
    cordon.write("c/select.c", "extern int slot;\nvoid select_last(void) { slot = ; }\n");
    assertThat(cordon.run("check", "c", "--entry=get").out())
        .contains("select.c could not be checked")
        .endsWith("unknown(unsupported)\n");
  }

  @Test
  void adaNeedsTheUnitItsChildrenAndWhatTheyName() throws IOException {
    cordon.write(
        "ada/pool.ads",
        "package Pool is\n procedure Take;\nprivate\n Next : Integer := 1;\nend Pool;\n");
    cordon.write(
        "ada/pool.adb",
        "package body Pool is\n Used : array (1 .. 2) of Boolean;\n procedure Take is begin Used (Next) := True; end Take;\nend Pool;\n");
    cordon.write("ada/demo.adb", "with Pool;\nprocedure Demo is begin Pool.Missing; end Demo;\n");
    Cordon.Answer answer = cordon.run("check", "ada", "--entry=Pool.Take");
    assertThat(answer.lastLine()).as(answer.err()).isEqualTo("Verdict: true");
    cordon.write(
        "ada/pool-admin.ads", "package Pool.Admin is\n procedure Skip;\nend Pool.Admin;\n");
    cordon.write(
        "ada/pool-admin.adb",
        "package body Pool.Admin is\n procedure Skip is begin Next := 3; end Skip;\nend Pool.Admin;\n");
    assertThat(cordon.run("check", "ada", "--entry=Pool.Take").lastLine())
        .isEqualTo("Verdict: false(no-crash)");
  }
}
