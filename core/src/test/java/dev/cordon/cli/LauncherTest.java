package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Starts {@code ./cordon} as a user does. */
class LauncherTest {
  @TempDir Path folder;

  @Test
  void worksThroughALinkInAnAsciiLocale() throws Exception {
    Files.createSymbolicLink(folder.resolve("link"), Cordon.HOME.resolve("cordon"));
    Files.copy(Cordon.HOME.resolve("examples/session.c"), folder.resolve("à côté.c"));
    ProcessBuilder command = new ProcessBuilder("./link", "check", "à côté.c");
    command.environment().put("LC_ALL", "C");
    command.environment().remove("JAVA_HOME");
    Cordon.Answer answer = HostCommand.run(command, folder);
    Files.delete(folder.resolve("link"));
    assertThat(answer.out())
        .startsWith("error[use-after-free]")
        .contains("à côté.c:21", "=> 1000412")
        .endsWith("Verdict: false(valid-deref)\n");
    assertThat(answer.exitCode()).isEqualTo(1);
  }

  @Test
  void knowsItsVersion() throws Exception {
    assertThat(HostCommand.run(launcher("--version"), folder).out()).matches("cordon [\\d.]+\n");
  }

  @Test
  void theTimeoutHoldsWhileTheProgramWaitsForInput() throws Exception {
    Files.writeString(folder.resolve("wait.c"), "int getchar(void);\nint main() { getchar(); }\n");
    Cordon.Answer answer = HostCommand.run(launcher("run", "wait.c", "--timeout", "1"), folder);
    assertThat(answer.err()).contains("incomplete[timeout]");
    assertThat(answer.exitCode()).isEqualTo(3);
  }

  @Test
  void exhaustedMemoryIsUnknown() throws Exception {
    Files.writeString(
        folder.resolve("hoard.c"),
        """
        #include <stdlib.h>
        struct link { struct link *next; long filler[30]; } *chain;
        int main(void) {
          for (;;) {
            struct link *link = malloc(sizeof *link);
            *link = (struct link){chain, {1, 2, 3}};
            chain = link;
          }
        }
        """);
    ProcessBuilder command = launcher("check", "hoard.c", "--checks=valid-deref", "--timeout=300");
    command.environment().put("CORDON_HEAP", "200m");
    Cordon.Answer answer = HostCommand.run(command, folder);
    assertThat(answer.lastLine()).as(answer.err()).isEqualTo("Verdict: unknown(memory)");
    assertThat(answer.exitCode()).isEqualTo(3);
  }

  private static ProcessBuilder launcher(String... arguments) {
    List<String> command = new ArrayList<>(List.of(arguments));
    command.addFirst(Cordon.HOME.resolve("cordon").toString());
    return new ProcessBuilder(command);
  }
}
