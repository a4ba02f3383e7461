package dev.cordon.cli;

import dev.cordon.check.Budget;
import dev.cordon.check.Checker;
import dev.cordon.check.Finding;
import dev.cordon.check.PropertyFile;
import dev.cordon.check.Result;
import dev.cordon.check.Selection;
import dev.cordon.check.Setup;
import dev.cordon.project.BadInputException;
import dev.cordon.project.Installation;
import dev.cordon.report.FindingFile;
import dev.cordon.report.Report;
import dev.cordon.report.WorkingDirectory;
import java.io.IOException;
import java.nio.file.Path;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** {@code cordon check}. */
final class CheckCommand implements Command {
  @Override
  public Syntax syntax() {
    return Syntax.onSources(
        "check", "Find violations, or prove that there are none.", List.of(Option.values()));
  }

  @Override
  public int execute(Arguments arguments, Terminal terminal) {
    Report report = arguments.report(terminal);
    Budget budget = budget(arguments);
    Optional<PropertyFile> propertyFile = propertyFile(arguments, terminal.directory());
    Setup setup =
        arguments.setup(
            arguments.operands(),
            propertyFile.isPresent() ? propertyFile.get().specification() : arguments.checks(),
            terminal.directory());
    Selection entries =
        arguments.selection(
            propertyFile.isPresent() ? propertyFile.get().namedEntries() : List.of());
    Result result =
        new Checker(setup, Installation.current(), terminal::say).check(entries, budget);
    if (propertyFile.isPresent()) {
      result = result.doubting(propertyFile.get().unsupported());
    }
    Path out = terminal.directory().resolve(arguments.value(Option.OUT).orElse("cordon-out"));
    terminal.print(report.ofCheck(result, budget, save(result, setup, out, terminal)));
    return ExitCode.of(result.verdict());
  }

  private static Budget budget(Arguments arguments) {
    int cores = Runtime.getRuntime().availableProcessors();
    return new Budget(
        arguments.timeout().orElse(Arguments.DEFAULT_TIMEOUT),
        (int) arguments.number(Option.JOBS, 1, Short.MAX_VALUE).orElse(cores),
        arguments.number(Option.SEED, Long.MIN_VALUE, Long.MAX_VALUE).orElse(0));
  }

  private static Optional<PropertyFile> propertyFile(
      Arguments arguments, WorkingDirectory directory) {
    if (arguments.has(Option.PROPERTY) && arguments.has(Option.CHECKS)) {
      throw new BadInputException("--property and --checks both choose the properties; give one");
    }
    return arguments.value(Option.PROPERTY).map(directory::resolve).map(PropertyFile::read);
  }

  /** A finding that cannot be saved is still reported. */
  private static IdentityHashMap<Finding, Path> save(
      Result result, Setup setup, Path out, Terminal terminal) {
    IdentityHashMap<Finding, Path> saved = new IdentityHashMap<>();
    try {
      for (Finding finding : result.findings()) {
        saved.put(finding, FindingFile.save(finding, setup, out, terminal.directory()));
      }
    } catch (IOException e) {
      terminal.say(
          "cannot save findings in " + out + " (" + e.getMessage() + "); try another --out");
    }
    return saved;
  }
}
