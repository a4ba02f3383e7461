package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A check that covered no run says so wherever its verdict goes. */
class VacuousCheckTest {
  @TempDir Path folder;
  private Cordon cordon;

  @BeforeEach
  void start() throws IOException {
    cordon = new Cordon(folder);
    Files.copy(
        Cordon.HOME.resolve("tests/unknown/vacuous/constructor_exits.c"),
        folder.resolve("exits.c"));
  }

  @Test
  void everyFormatGivesTheVerdictAndItsCause() {
    for (String format : List.of("text", "json", "sarif", "html")) {
      Cordon.Answer answer = cordon.run("check", "exits.c", "--format", format);

      assertThat(answer.exitCode()).as(format).isEqualTo(3);
      assertThat(answer.out()).contains("unknown(vacuous)", "no path reaches the entry point");
    }
  }

  @Test
  void aBatchCountsItAsUnknown() throws IOException {
    cordon.write("list.csv", "name,files,property,expected\nexits,exits.c,strict,true\n");

    Cordon.Answer answer = cordon.run("batch", "list.csv", "--jobs=1", "--format=json");

    assertThat(BatchTest.column(answer, "outcome")).containsExactly("unknown");
    assertThat(folder.resolve("cordon-out/batch/results.csv"))
        .content()
        .contains("unknown(vacuous)");
  }
}
