package dev.cordon.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.cordon.cli.arguments.Command;
import dev.cordon.cli.arguments.Option;
import dev.cordon.cli.command.Dispatcher;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What tells users of the commands: completion, help and the manual. */
class CompletionTest {
  private static final String COMPLETE =
      """
      . ./completion
      COMP_WORDS=(cordon "$@") COMP_CWORD=$#
      _cordon
      echo "${COMPREPLY[*]}"
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "ch, check",
    "check a.c --base, --baseline",
    "run a.c --base, ''",
    "check --format s, sarif",
    "check --format = h, html",
    "entries --format s, ''",
    "check src, ''"
  })
  void bashCompletes(String typed, String offered) throws Exception {
    Cordon cordon = new Cordon(folder);
    cordon.write("completion", cordon.run("completion").out());
    cordon.write("try", COMPLETE);
    Cordon.Answer answer =
        HostCommand.run(new ProcessBuilder(("bash try " + typed).split(" ")), folder);
    assertThat(answer.out()).as(answer.err()).isEqualTo(offered + "\n");
  }

  @Test
  void helpAndTheManualKnowEveryOption() throws Exception {
    String manual = Files.readString(Cordon.HOME.resolve("docs/commands.md"));
    for (Command command : Dispatcher.commands()) {
      Command.Syntax syntax = command.syntax();
      String help = new Cordon(folder).run("help", syntax.name()).out();
      assertThat(manual).contains("cordon " + syntax.name());
      for (Option option : syntax.options()) {
        assertThat(help).contains(option.flag());
        assertThat(manual).contains("`" + option.flag());
      }
    }
  }
}
