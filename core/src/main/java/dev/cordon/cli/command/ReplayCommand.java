package dev.cordon.cli.command;

import dev.cordon.check.Checker;
import dev.cordon.check.result.CheckResult;
import dev.cordon.check.result.SavedFinding;
import dev.cordon.cli.arguments.Arguments;
import dev.cordon.cli.arguments.Command;
import dev.cordon.cli.arguments.ExitCode;
import dev.cordon.cli.arguments.Terminal;
import dev.cordon.project.BadInputException;
import dev.cordon.project.Installation;
import dev.cordon.report.Report;
import dev.cordon.report.json.FindingFile;
import dev.cordon.report.source.WorkingDirectory;
import dev.cordon.witness.WitnessValidation;
import dev.cordon.witness.WitnessValues;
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
    SavedFinding savedFinding;
    if (WitnessValues.isNamedLikeOne(file.toString())) {
      WitnessValues witnessValues = WitnessValues.read(file);
      Optional<SavedFinding> own =
          sources.isEmpty() ? witnessValues.savedFinding(directory) : Optional.empty();
      if (own.isEmpty()) {
        List<Path> program = sources.isEmpty() ? witnessValues.sources(directory) : sources;
        WitnessValidation validation =
            WitnessValidation.of(witnessValues, program, timeout, terminal::say);
        if (natively.isEmpty() || validation.savedFinding().isEmpty()) {
          terminal.print(report.ofReplay(validation.result(), validation.replayStatus()));
          return ExitCode.of(validation.result().verdict());
        }
        own = validation.savedFinding();
      }
      savedFinding = own.orElseThrow();
    } else if (sources.isEmpty()) {
      savedFinding = FindingFile.read(file, directory);
    } else {
      throw new BadInputException(
          "replay takes one finding, which names its sources itself; leave out "
              + sources.getFirst());
    }
    CheckResult result =
        new Checker(savedFinding.setup(), Installation.current(), terminal::say)
            .replay(savedFinding.entry(), savedFinding.input(), timeout);
    if (natively.isPresent()) {
      return natively.get().replay(savedFinding, result, timeout, report, terminal);
    }
    terminal.print(report.ofReplay(result, savedFinding.statusIn(result)));
    return ExitCode.of(result.verdict());
  }
}
