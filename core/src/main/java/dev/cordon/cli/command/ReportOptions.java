package dev.cordon.cli.command;

import dev.cordon.check.engine.CoveredLines;
import dev.cordon.check.engine.Watchdog;
import dev.cordon.check.result.CheckResult;
import dev.cordon.check.setup.CheckBudget;
import dev.cordon.check.verdict.Finding;
import dev.cordon.check.verdict.Verdict;
import dev.cordon.cli.arguments.Arguments;
import dev.cordon.cli.arguments.Option;
import dev.cordon.cli.arguments.Terminal;
import dev.cordon.input.AtomicFile;
import dev.cordon.project.BadInputException;
import dev.cordon.project.Project;
import dev.cordon.report.baseline.Baseline;
import dev.cordon.report.baseline.BaselineFilter;
import dev.cordon.report.baseline.FilteredResult;
import dev.cordon.report.baseline.Suppression;
import dev.cordon.report.baseline.SuppressionFile;
import dev.cordon.report.format.Palette;
import dev.cordon.report.html.ReportPage;
import dev.cordon.report.json.JsonReport;
import dev.cordon.report.sarif.SarifReport;
import dev.cordon.report.source.WorkingDirectory;
import dev.cordon.report.text.TextReport;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * Which baseline and suppressions apply to the result of {@code check} or {@code fuzz}, and where
 * its reports go.
 *
 * @param format of standard output
 * @param covered present if a report shows the lines that the search reaches
 */
record ReportOptions(
    Terminal terminal,
    Format format,
    Map<Path, Format> files,
    BaselineFilter filter,
    Optional<CoveredLines> covered) {

  /** The formats of a search's report. */
  enum Format {
    TEXT(".txt"),
    JSON(".json"),
    SARIF(".sarif"),
    HTML(".html");

    private final String extension;

    Format(String extension) {
      this.extension = extension;
    }
  }

  /** Reads all that the options name at once, so that no search is wasted on a mistake. */
  static ReportOptions of(Arguments arguments, Terminal terminal) {
    WorkingDirectory directory = terminal.directory();
    Format format = format(arguments);
    Map<Path, Format> files = new LinkedHashMap<>();
    for (String name : arguments.all(Option.REPORT)) {
      if (Files.isDirectory(directory.resolve(name))) {
        throw new BadInputException("--report takes a file, and " + name + " is a folder");
      }
      files.put(directory.resolve(name), formatOfFile(name));
    }
    List<Suppression> suppressions = new ArrayList<>();
    for (String name : arguments.all(Option.SUPPRESSIONS)) {
      suppressions.addAll(SuppressionFile.read(directory.resolve(name)));
    }
    Optional<Baseline> baseline =
        arguments.value(Option.BASELINE).map(directory::resolve).map(Baseline::read);
    boolean showsLines = format == Format.HTML || files.containsValue(Format.HTML);
    return new ReportOptions(
        terminal,
        format,
        files,
        new BaselineFilter(baseline, suppressions),
        showsLines ? Optional.of(new CoveredLines()) : Optional.empty());
  }

  /**
   * Refuses a report that would replace a file which the check reads. A baseline may be renewed.
   */
  void requireNoInput(Arguments arguments, Project project) {
    for (Path file : files.keySet()) {
      List<Path> inputs = new ArrayList<>(project.request().inputs());
      inputs.add(file.resolveSibling("compile_commands.json"));
      inputs.add(file.resolveSibling("CMakeLists.txt"));
      project.units().forEach(unit -> inputs.add(unit.file()));
      arguments
          .values()
          .forEach(
              (option, names) -> {
                if (option.takesPath() && option != Option.REPORT && option != Option.BASELINE) {
                  names.forEach(name -> inputs.add(terminal.directory().resolve(name)));
                }
              });
      for (Path input : inputs) {
        if (isSameFile(file, input)) {
          throw new BadInputException(
              "--report would overwrite the input " + input + "; choose another name");
        }
      }
    }
  }

  private static boolean isSameFile(Path one, Path other) {
    try {
      return Files.exists(one) && Files.isSameFile(one, other);
    } catch (IOException _) {
      return false;
    }
  }

  /**
   * Writes every report that can be written, and returns the verdict that decides the exit code.
   *
   * @param saved the file of each finding that has one
   */
  Verdict publish(CheckResult result, long seed, Map<Finding, Path> saved) {
    FilteredResult filtered = filter.apply(result, seed, saved, terminal.directory());
    for (Suppression idle : filter.unused(result.findings(), terminal.directory())) {
      terminal.say(idle.origin() + ": this suppression covers no finding");
    }
    for (String entry : filtered.blockedEntries()) {
      terminal.say(
          "every path of "
              + entry
              + " ends at a suppressed fault, so the code behind it is not checked");
    }
    List<String> failures = new ArrayList<>();
    for (Map.Entry<Path, Format> file : files.entrySet()) {
      try {
        String report =
            file.getValue() == Format.TEXT
                ? new TextReport(terminal.directory(), Palette.PLAIN).ofWholeCheck(filtered)
                : render(filtered, file.getValue(), Palette.PLAIN);
        AtomicFile.write(file.getKey(), report.getBytes(StandardCharsets.UTF_8));
      } catch (IOException e) {
        failures.add("cannot write the report " + file.getKey() + " (" + e.getMessage() + ")");
      }
    }
    terminal.print(render(filtered, format, terminal.palette()));
    if (!failures.isEmpty()) {
      throw new BadInputException(String.join("\n", failures));
    }
    return filtered.forExitCode();
  }

  private String render(FilteredResult filtered, Format wanted, Palette palette) {
    WorkingDirectory directory = terminal.directory();
    return switch (wanted) {
      case TEXT -> new TextReport(directory, palette).ofCheck(filtered);
      case JSON -> new JsonReport(directory).ofCheck(filtered);
      case SARIF -> SarifReport.of(filtered, directory);
      case HTML -> page(filtered);
    };
  }

  /** Listing what never ran lowers further functions, which takes the watchdog's deep stack. */
  private String page(FilteredResult filtered) {
    try {
      return Watchdog.guard(
          "writing the HTML report",
          Instant.now().plus(CheckBudget.UNLIMITED),
          () -> ReportPage.of(filtered, covered.orElseThrow(), terminal.directory()));
    } catch (Watchdog.ExhaustedException e) {
      terminal.say(e.doubt().explanation());
      return ReportPage.of(filtered, new CoveredLines(), terminal.directory());
    }
  }

  private static Format format(Arguments arguments) {
    String name =
        arguments
            .value(Option.REPORT_FORMAT)
            .or(() -> arguments.value(Option.FORMAT))
            .orElse("text");
    for (Format format : Format.values()) {
      if (format.name().equalsIgnoreCase(name)) {
        return format;
      }
    }
    throw new BadInputException("--format takes sarif, html, text or json, not '" + name + "'");
  }

  private static Format formatOfFile(String name) {
    String lower = name.toLowerCase(Locale.ROOT).replace(".sarif.json", ".sarif");
    for (Format format : Format.values()) {
      if (lower.endsWith(format.extension)) {
        return format;
      }
    }
    throw new BadInputException(
        "--report takes a name that ends in .sarif, .html, .json or .txt, not '" + name + "'");
  }
}
