package dev.cordon.cli.command;

import dev.cordon.capture.BuildCapture;
import dev.cordon.cli.arguments.Arguments;
import dev.cordon.cli.arguments.Command;
import dev.cordon.cli.arguments.ExitCode;
import dev.cordon.cli.arguments.Terminal;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** {@code cordon capture}. */
final class CaptureCommand implements Command {
  @Override
  public Syntax syntax() {
    return new Syntax(
        "capture",
        "Run a build on this machine, and write its compile_commands.json.",
        "COMMAND",
        Integer.MAX_VALUE,
        "The build command after --, as in: cordon capture -- make -j4");
  }

  @Override
  public int execute(Arguments arguments, Terminal terminal) {
    Path database = terminal.directory().resolve("compile_commands.json");
    BuildCapture.Outcome outcome;
    try {
      outcome =
          BuildCapture.run(
              arguments.operands(), terminal.directory().path().toAbsolutePath(), database);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot record the build", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
    terminal.say(
        outcome.total() == 0
            ? "the build compiled nothing; if it is up to date, clean it and try again"
            : "recorded %d compile commands; %s has %d"
                .formatted(outcome.recorded(), database, outcome.total()));
    if (outcome.status() != 0) {
      terminal.say(
          "the build failed with status " + outcome.status() + ", so files may be missing");
    }
    return outcome.status() != 0 || outcome.total() == 0 ? ExitCode.BAD_INPUT : ExitCode.SUCCESS;
  }
}
