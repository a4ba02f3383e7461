package dev.cordon.cli.command;

import dev.cordon.check.engine.Watchdog;
import dev.cordon.check.result.CheckResult;
import dev.cordon.check.setup.CheckBudget;
import dev.cordon.check.verdict.Finding;
import dev.cordon.cli.arguments.Arguments;
import dev.cordon.cli.arguments.Command;
import dev.cordon.cli.arguments.ExitCode;
import dev.cordon.cli.arguments.Option;
import dev.cordon.cli.arguments.Terminal;
import dev.cordon.compare.Comparison;
import dev.cordon.compare.ComparisonRunner;
import dev.cordon.compare.discovery.TrialPlan;
import dev.cordon.project.BadInputException;
import dev.cordon.project.Installation;
import dev.cordon.report.csv.ComparisonCsv;
import dev.cordon.report.html.ComparisonPage;
import dev.cordon.report.json.JsonReport;
import dev.cordon.report.source.WorkingDirectory;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.OptionalLong;

/** {@code cordon compare}. */
final class CompareCommand implements Command {
  private static final long DEFAULT_TRIAL_SECONDS = 10;
  private static final long LONGEST_TRIAL_SECONDS = 86_400;

  @Override
  public Syntax syntax() {

    return Syntax.onSources(
        "compare", "Compare Cordon with other detectors. Executes the program.");
  }

  @Override
  public int execute(Arguments arguments, Terminal terminal) {
    CheckRequest request = CheckRequest.of(arguments, terminal);
    TrialPlan plan = plan(arguments, request.budget());
    CheckResult result = request.qualify(request.check());
    IdentityHashMap<Finding, Path> saved = request.save(result);
    ComparisonRunner runner =
        new ComparisonRunner(
            request.setup(), Installation.current(), request.budget(), terminal::say);
    Comparison comparison;
    try {
      comparison =
          Watchdog.guard(
              "comparing",
              Instant.now().plus(CheckBudget.UNLIMITED),
              () -> runner.compare(result, request.entries(), plan));
    } catch (Watchdog.ExhaustedException e) {
      terminal.say(e.doubt().explanation());
      return ExitCode.UNKNOWN;
    }
    terminal.print(request.report().ofComparison(comparison, saved));
    write(comparison, saved, request.out(), terminal);
    return comparison.faults() > 0 ? ExitCode.VIOLATION : ExitCode.of(result.verdict());
  }

  private static TrialPlan plan(Arguments arguments, CheckBudget budget) {
    if (arguments.has(Option.TRIAL_TIME) && !arguments.has(Option.TRIALS)) {
      throw new BadInputException("--trial-time needs --trials");
    }
    OptionalLong seconds = arguments.number(Option.TRIAL_TIME, 1, LONGEST_TRIAL_SECONDS);
    return new TrialPlan(
        (int) arguments.number(Option.TRIALS, 0, Short.MAX_VALUE).orElse(0),
        Duration.ofSeconds(seconds.orElse(DEFAULT_TRIAL_SECONDS)),
        budget.seed());
  }

  private static void write(
      Comparison comparison, Map<Finding, Path> saved, Path out, Terminal terminal) {
    WorkingDirectory directory = terminal.directory();
    try {
      Files.createDirectories(out);
      Files.writeString(
          out.resolve("compare.json"), new JsonReport(directory).ofComparison(comparison, saved));
      Files.writeString(out.resolve("compare.csv"), ComparisonCsv.of(comparison, directory));
      Files.writeString(out.resolve("compare.html"), ComparisonPage.of(comparison, directory));
      terminal.say("wrote compare.html, compare.csv and compare.json in " + out);
    } catch (IOException e) {
      terminal.say(
          "cannot save the reports in " + out + " (" + e.getMessage() + "); try another --out");
    }
  }
}
