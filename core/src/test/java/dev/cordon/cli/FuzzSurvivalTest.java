package dev.cordon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Ends a campaign from outside, once its status shows that it has covered everything. */
@Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class FuzzSurvivalTest {
  private static final String STATUS =
      "\\d+ s, [\\d,]+ runs, [\\d,]+/s, edges 11, corpus \\d+, findings 1 \\(\\w+\\)";

  @TempDir Path folder;
  private Process campaign;

  @BeforeEach
  void writeTarget() throws IOException {
    Files.writeString(
        folder.resolve("target.c"),
        """
        int LLVMFuzzerTestOneInput(const char *data, unsigned long size) {
          if (size < 3) return 0;
          if (data[0] != 'd') return 0;
          if (data[1] != 'e') return 0;
          if (data[2] == 'n') return data[size];
          if (data[2] == 'w') return 1;
          return 0;
        }
        """);
  }

  @AfterEach
  void leaveNothingRunning() {
    campaign.destroyForcibly();
  }

  @Test
  void aKilledCampaignResumesWithNothingLost() throws Exception {
    start("");
    assertThat(readUntil("(?m)^cordon: " + STATUS + "\n")).doesNotContain("\r", "\033");
    campaign.destroyForcibly().waitFor();

    Cordon.Answer resumed = new Cordon(folder).run("fuzz", "target.c", "--runs=0", "--jobs=1");
    assertThat(resumed.err()).containsPattern(STATUS);
    assertThat(resumed.out()).contains("target.c:5");
    assertThat(resumed.exitCode()).isEqualTo(1);
  }

  @Test
  void aTerminalGetsOneChangingLineAndControlCTheSummary() throws Exception {
    start("-Dcordon.errorTerminal=true");
    assertThat(readUntil(STATUS + "\033\\[\\?7h\r\033\\[K"))
        .doesNotContainPattern("cordon: \\d+ s");
    HostCommand.run(new ProcessBuilder("bash", "-c", "kill -INT $0", "" + campaign.pid()), folder);

    assertThat(new String(campaign.getErrorStream().readAllBytes(), UTF_8))
        .containsPattern(STATUS + "\n$");
    assertThat(campaign.waitFor()).isEqualTo(1);
    assertThat(Files.readString(folder.resolve("report")))
        .contains("target.c:5", "runs covered 11 edges")
        .endsWith("Verdict: false(valid-deref)\n");
    assertThat(folder.resolve("cordon-out/lcov.info")).content().contains("BRF:10\nBRH:10\n");
  }

  /** Tests that run in the background would otherwise pass on that Ctrl-C is ignored. */
  private void start(String javaOptions) throws IOException {
    String launcher = Cordon.HOME.resolve("cordon").toString();
    ProcessBuilder command =
        new ProcessBuilder("env", "--default-signal=INT", "TERM=xterm", launcher, "fuzz");
    command.command().addAll(List.of("target.c", "--jobs=1", "--timeout=600"));
    command.environment().put("JDK_JAVA_OPTIONS", javaOptions);
    campaign =
        command
            .directory(folder.toFile())
            .redirectOutput(folder.resolve("report").toFile())
            .start();
  }

  private String readUntil(String regex) throws IOException {
    Pattern pattern = Pattern.compile(regex);
    InputStream errors = campaign.getErrorStream();
    StringBuilder heard = new StringBuilder();
    while (!pattern.matcher(heard).find()) {
      int next = errors.read();
      assertThat(next).as("more after %s", heard).isNotNegative();
      heard.append((char) next);
    }
    return heard.toString();
  }
}
