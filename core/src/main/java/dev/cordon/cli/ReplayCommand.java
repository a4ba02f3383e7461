package dev.cordon.cli;

import dev.cordon.check.Checker;
import dev.cordon.check.Recipe;
import dev.cordon.check.Result;
import dev.cordon.project.Installation;
import dev.cordon.report.FindingFile;
import dev.cordon.report.Report;
import dev.cordon.report.WorkingDirectory;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/** {@code cordon replay}. */
final class ReplayCommand implements Command {
  @Override
  public Syntax syntax() {
    return new Syntax(
        "replay",
        "Run a saved finding again on today's sources.",
        "FINDING",
        1,
        "A file that check saved.",
        List.of(Option.NATIVE, Option.SANITIZER, Option.KEEP, Option.TIMEOUT, Option.FORMAT));
  }

  @Override
  public int execute(Arguments arguments, Terminal terminal) {
    Report report = arguments.report(terminal);
    Duration timeout = arguments.timeout().orElse(Arguments.DEFAULT_TIMEOUT);
    WorkingDirectory directory = terminal.directory();
    Optional<NativeOptions> natively = NativeOptions.of(arguments, directory);
    Recipe recipe = FindingFile.read(directory.resolve(arguments.operands().getFirst()), directory);
    Result result =
        new Checker(recipe.setup(), Installation.current(), terminal::say)
            .replay(recipe.entry(), recipe.input(), timeout);
    if (natively.isPresent()) {
      return natively.get().replay(recipe, result, timeout, report, terminal);
    }
    terminal.print(report.ofReplay(result, recipe.fateIn(result)));
    return ExitCode.of(result.verdict());
  }
}
