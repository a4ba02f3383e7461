package dev.cordon.cli.command;

import dev.cordon.check.Checker;
import dev.cordon.check.result.Recipe;
import dev.cordon.check.result.Result;
import dev.cordon.cli.arguments.Arguments;
import dev.cordon.cli.arguments.Command;
import dev.cordon.cli.arguments.ExitCode;
import dev.cordon.cli.arguments.Terminal;
import dev.cordon.project.BadInputException;
import dev.cordon.project.Installation;
import dev.cordon.report.Report;
import dev.cordon.report.json.FindingFile;
import dev.cordon.report.source.WorkingDirectory;
import dev.cordon.witness.Testimony;
import dev.cordon.witness.Validation;
import java.nio.file.Path;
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
        Integer.MAX_VALUE,
        "A finding that check saved, or a violation witness, which its sources may follow.");
  }

  @Override
  public int execute(Arguments arguments, Terminal terminal) {
    Report report = arguments.report(terminal);
    Duration timeout = arguments.timeout().orElse(Arguments.DEFAULT_TIMEOUT);
    WorkingDirectory directory = terminal.directory();
    Optional<NativeOptions> natively = NativeOptions.of(arguments, directory);
    Path file = directory.resolve(arguments.operands().getFirst());
    List<Path> sources = arguments.operands().stream().skip(1).map(directory::resolve).toList();
    Recipe recipe;
    if (Testimony.isNamedLikeOne(file.toString())) {
      Testimony testimony = Testimony.read(file);
      Optional<Recipe> own = sources.isEmpty() ? testimony.recipe(directory) : Optional.empty();
      if (own.isEmpty()) {
        List<Path> program = sources.isEmpty() ? testimony.sources(directory) : sources;
        Validation validation = Validation.of(testimony, program, timeout, terminal::say);
        if (natively.isEmpty() || validation.recipe().isEmpty()) {
          terminal.print(report.ofReplay(validation.result(), validation.fate()));
          return ExitCode.of(validation.result().verdict());
        }
        own = validation.recipe();
      }
      recipe = own.orElseThrow();
    } else if (sources.isEmpty()) {
      recipe = FindingFile.read(file, directory);
    } else {
      throw new BadInputException(
          "replay takes one finding, which names its sources itself; leave out "
              + sources.getFirst());
    }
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
