package dev.cordon.cli.command;

import dev.cordon.batch.Batch;
import dev.cordon.batch.BatchTotals;
import dev.cordon.batch.Cluster;
import dev.cordon.batch.JobRunner;
import dev.cordon.batch.TaskLimits;
import dev.cordon.batch.TaskOutcome;
import dev.cordon.batch.worker.LocalRunner;
import dev.cordon.cli.arguments.Arguments;
import dev.cordon.cli.arguments.Command;
import dev.cordon.cli.arguments.ExitCode;
import dev.cordon.cli.arguments.Option;
import dev.cordon.cli.arguments.Terminal;
import dev.cordon.input.AtomicFile;
import dev.cordon.report.csv.BatchCsv;
import dev.cordon.report.html.BatchPage;
import dev.cordon.report.json.BatchJson;
import dev.cordon.report.text.BatchText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.ServiceLoader;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** {@code cordon batch}. */
final class BatchCommand implements Command {
  private static final String USUAL_MEMORY = "2g";

  @Override
  public Syntax syntax() {

    return new Syntax(
        "batch",
        "Run many tasks, on this machine or on Spark.",
        "LIST",
        Integer.MAX_VALUE,
        ".tsv, .set and .yml files, or the sources of a project, whose entry points are the tasks.");
  }

  @Override
  public int execute(Arguments arguments, Terminal terminal) {
    String format = arguments.value(Option.FORMAT).orElse("text").toLowerCase(Locale.ROOT);
    if (!List.of("text", "json").contains(format)) {
      throw arguments.invalid(Option.FORMAT, "text or json");
    }
    Path out = terminal.directory().resolve(arguments.value(Option.OUT).orElse("cordon-out"));
    BatchTasks tasks = new BatchTasks(arguments, terminal);
    try {
      Optional<Cluster> cluster =
          arguments.has(Option.SPARK)
              ? ServiceLoader.load(Cluster.class).findFirst()
              : Optional.empty();
      if (arguments.has(Option.SPARK) && cluster.isEmpty()) {
        return SparkLauncher.run(arguments, terminal);
      }
      BatchTotals totals = run(tasks, out, cluster);
      String json = BatchJson.of(totals, out, terminal.directory());
      terminal.print(format.equals("json") ? json : BatchText.of(totals, terminal.palette()));
      Path folder = Batch.folderIn(out);
      write(folder.resolve("results.json"), json);
      write(folder.resolve("results.csv"), BatchCsv.of(totals));
      write(folder.resolve("results.html"), BatchPage.of(totals));
      terminal.say("the results are in " + folder + " as JSON, CSV and HTML");
      return tasks.isProject() ? exitCodeOfProject(totals) : exitCodeOfLists(totals);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write to " + out + "; try another --out", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IllegalStateException(e);
    }
  }

  private static BatchTotals run(BatchTasks tasks, Path out, Optional<Cluster> cluster)
      throws IOException, InterruptedException {
    Arguments arguments = tasks.arguments();
    TaskLimits limits =
        new TaskLimits(arguments.timeout().orElse(Arguments.DEFAULT_TIMEOUT), megabytes(arguments));
    int cores = Runtime.getRuntime().availableProcessors();
    int workers = (int) arguments.number(Option.JOBS, 1, Short.MAX_VALUE).orElse(cores);
    try (BatchProgress progress = new BatchProgress(tasks.terminal())) {
      JobRunner runner =
          cluster.isPresent()
              ? cluster.get().runner(arguments.value(Option.SPARK).orElseThrow(), progress::notice)
              : new LocalRunner(workers, progress::notice);
      return new BatchTotals(new Batch(tasks.all(), limits, out).run(runner, progress));
    }
  }

  private static long megabytes(Arguments arguments) {
    Matcher size =
        Pattern.compile("(?i)(\\d{1,7}) ?(?:(g)|m)i?b?")
            .matcher(arguments.value(Option.MEMORY).orElse(USUAL_MEMORY));
    long megabytes =
        size.matches() ? Long.parseLong(size.group(1)) << (size.group(2) == null ? 0 : 10) : 0;
    if (megabytes < TaskLimits.LEAST_MEGABYTES) {
      throw arguments.invalid(
          Option.MEMORY, "a size of at least " + TaskLimits.LEAST_MEGABYTES + "m, such as 2g");
    }
    return megabytes;
  }

  private static int exitCodeOfLists(BatchTotals totals) {
    if (totals.count(TaskOutcome::isWrong) > 0) {
      return ExitCode.VIOLATION;
    }
    return totals.count(TaskOutcome.ERROR) == totals.rows().size()
        ? ExitCode.BAD_INPUT
        : ExitCode.SUCCESS;
  }

  /** Entry points are expected to be safe. */
  private static int exitCodeOfProject(BatchTotals totals) {
    return totals.count(TaskOutcome.UNJUDGED_FALSE) > 0
        ? ExitCode.VIOLATION
        : exitCodeOfLists(totals);
  }

  private static void write(Path file, String text) throws IOException {
    AtomicFile.write(file, text.getBytes(StandardCharsets.UTF_8));
  }
}
