package dev.cordon.cli.command;

import dev.cordon.check.Checker;
import dev.cordon.check.incremental.ChangedLines;
import dev.cordon.check.incremental.EarlierWork;
import dev.cordon.check.incremental.KeptVerdicts;
import dev.cordon.check.result.CheckResult;
import dev.cordon.check.setup.CheckBudget;
import dev.cordon.check.setup.CheckSetup;
import dev.cordon.check.setup.EntrySelection;
import dev.cordon.check.setup.PropertyFile;
import dev.cordon.check.setup.UserFile;
import dev.cordon.check.verdict.Finding;
import dev.cordon.check.verdict.Verdict;
import dev.cordon.cli.arguments.Arguments;
import dev.cordon.cli.arguments.Option;
import dev.cordon.cli.arguments.TaskArguments;
import dev.cordon.cli.arguments.Terminal;
import dev.cordon.fuzz.InputHints;
import dev.cordon.fuzz.corpus.DictionaryFile;
import dev.cordon.fuzz.corpus.Seeds;
import dev.cordon.project.BadInputException;
import dev.cordon.project.Installation;
import dev.cordon.report.Report;
import dev.cordon.report.json.FindingFile;
import dev.cordon.report.source.WorkingDirectory;
import dev.cordon.witness.WitnessFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** What the options of {@code check} and its kin ask for, and the report that answers it. */
public record CheckRequest(
    Terminal terminal,
    Report report,
    ReportOptions reportOptions,
    Optional<PropertyFile> propertyFile,
    CheckSetup setup,
    EntrySelection entries,
    CheckBudget budget,
    InputHints hints,
    Path out,
    LiveReport observer,
    EarlierWork earlier) {

  private static final int LARGEST_DICTIONARY = 1 << 26;

  /** What a check found, and the witnesses for that. */
  public record ResultWithWitnesses(CheckResult found, List<Path> witnesses) {}

  static CheckRequest of(Arguments arguments, Terminal terminal) {
    TaskArguments task = TaskArguments.of(arguments, terminal.directory());
    return of(task.arguments(), terminal, task.property());
  }

  /**
   * This request, building on the last run in its output folder. Under a property file each run
   * stands alone, as a competition demands.
   */
  CheckRequest continuing(boolean isFresh) {
    return propertyFile.isPresent()
        ? this
        : new CheckRequest(
            terminal,
            report,
            reportOptions,
            propertyFile,
            setup,
            entries,
            budget,
            hints,
            out,
            observer,
            new EarlierWork(
                Optional.of(
                    new KeptVerdicts(
                        out, setup.settings(), budget, hints, reportOptions.covered())),
                isFresh,
                Optional.of(out),
                earlier.changes()));
  }

  /** A request for the property that a task names, unless the arguments name one. */
  public static CheckRequest of(
      Arguments arguments, Terminal terminal, Optional<PropertyFile> ofTask) {
    WorkingDirectory directory = terminal.directory();
    Report report = arguments.report(terminal);
    ReportOptions reportOptions = ReportOptions.of(arguments, terminal);
    CheckBudget budget = budget(arguments);
    Optional<PropertyFile> propertyFile = propertyFile(arguments, directory).or(() -> ofTask);
    CheckSetup setup =
        arguments.setup(
            arguments.operands(),
            propertyFile.isPresent() ? propertyFile.get().specification() : arguments.checks(),
            directory);
    reportOptions.requireNoInput(arguments, setup.project());
    EntrySelection entries =
        arguments.selection(
            propertyFile.isPresent() ? propertyFile.get().namedEntries() : List.of());
    Path out = directory.resolve(arguments.value(Option.OUT).orElse("cordon-out"));
    return new CheckRequest(
        terminal,
        report,
        reportOptions,
        propertyFile,
        setup,
        entries,
        budget,
        hints(arguments, directory),
        out,
        new LiveReport(
            terminal,
            setup,
            out,
            finding ->
                arguments.has(Option.FIRST) && reportOptions.filter().isOpen(finding, directory)),
        new EarlierWork(
            Optional.empty(),
            true,
            Optional.empty(),
            arguments.has(Option.CHANGED)
                ? Optional.of(
                    ChangedLines.since(arguments.all(Option.CHANGED).getFirst(), directory.path()))
                : Optional.empty()));
  }

  Checker checker() {
    return new Checker(
        setup, Installation.current(), terminal::say, reportOptions.covered(), earlier);
  }

  CheckResult check() {
    return checker().check(entries, budget, hints, observer());
  }

  /** The result with a doubt for each part of the property file that cannot be checked. */
  public CheckResult qualify(CheckResult found) {
    return propertyFile.isPresent() ? found.doubting(propertyFile.get().unsupported()) : found;
  }

  /** Saves the findings, writes the reports, and returns the verdict that decides the exit code. */
  Verdict answer(CheckResult found) {
    CheckResult result = qualify(found);
    return reportOptions.publish(result, budget.seed(), save(result));
  }

  private static CheckBudget budget(Arguments arguments) {
    int cores = Runtime.getRuntime().availableProcessors();
    Duration usual = arguments.has(Option.RUNS) ? CheckBudget.UNLIMITED : Arguments.DEFAULT_TIMEOUT;
    return new CheckBudget(
        arguments.timeout().orElse(usual),
        (int) arguments.number(Option.JOBS, 1, Short.MAX_VALUE).orElse(cores),
        arguments.number(Option.SEED, Long.MIN_VALUE, Long.MAX_VALUE).orElse(0),
        arguments.seconds(Option.TOTAL_TIMEOUT).orElse(CheckBudget.UNLIMITED));
  }

  private static Optional<PropertyFile> propertyFile(
      Arguments arguments, WorkingDirectory directory) {
    if (arguments.has(Option.PROPERTY) && arguments.has(Option.CHECKS)) {
      throw new BadInputException("--property and --checks both choose the properties; give one");
    }
    return arguments.value(Option.PROPERTY).map(directory::resolve).map(PropertyFile::read);
  }

  private static InputHints hints(Arguments arguments, WorkingDirectory directory) {
    if (!arguments.has(Option.CORPUS) && !arguments.has(Option.DICTIONARY)) {
      return InputHints.NONE;
    }
    List<String> words = new ArrayList<>();
    for (String name : arguments.all(Option.DICTIONARY)) {
      Path file = directory.resolve(name);
      words.addAll(
          DictionaryFile.parse(file, UserFile.read(file, LARGEST_DICTIONARY, "dictionary")));
    }
    List<Path> folders = arguments.all(Option.CORPUS).stream().map(directory::resolve).toList();
    return new InputHints(Seeds.read(folders), words);
  }

  /** Checks, and under a property file leaves the witnesses of this check alone in a folder. */
  public ResultWithWitnesses checkWithWitnesses(Path folder) {
    if (propertyFile.isEmpty()) {
      return new ResultWithWitnesses(check(), List.of());
    }
    WitnessFiles files = new WitnessFiles(folder);
    try {
      files.clear();
    } catch (IOException e) {
      throw new UncheckedIOException("cannot remove an old witness; try another --out", e);
    }
    CheckResult found = check();
    try {
      return new ResultWithWitnesses(
          found, files.save(qualify(found), setup, propertyFile.get(), terminal.directory()));
    } catch (IOException e) {
      terminal.say(
          "cannot save the witness in " + out + " (" + e.getMessage() + "); try another --out");
      return new ResultWithWitnesses(found, List.of());
    }
  }

  /** A finding that cannot be saved is still reported. */
  public IdentityHashMap<Finding, Path> save(CheckResult result) {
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
