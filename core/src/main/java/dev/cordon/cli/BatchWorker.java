package dev.cordon.cli;

import dev.cordon.batch.Job;
import dev.cordon.batch.TaskAnswer;
import dev.cordon.batch.worker.WorkerLoop;
import dev.cordon.check.result.CheckResult;
import dev.cordon.check.verdict.Finding;
import dev.cordon.cli.arguments.ArgumentParser;
import dev.cordon.cli.arguments.Arguments;
import dev.cordon.cli.arguments.Terminal;
import dev.cordon.cli.command.CheckCommand;
import dev.cordon.cli.command.CheckRequest;
import dev.cordon.project.BadInputException;
import dev.cordon.property.Doubt;
import dev.cordon.property.Violation;
import dev.cordon.report.format.Palette;
import dev.cordon.report.source.WorkingDirectory;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** The program that {@code cordon batch} starts: it answers jobs as {@code cordon check} would. */
public final class BatchWorker {
  /** After these, a thread of the check may still be running. */
  private static final Set<Doubt.Reason> EXHAUSTING =
      EnumSet.of(Doubt.Reason.TIMEOUT, Doubt.Reason.MEMORY);

  private BatchWorker() {}

  public static void main(String[] arguments) throws IOException {
    WorkerLoop.serve(BatchWorker::reply);
  }

  private static WorkerLoop.Reply reply(Job job) {
    long start = System.nanoTime();
    try {
      return check(job, start);
    } catch (BadInputException | InvalidPathException | UncheckedIOException e) {
      String message = String.valueOf(e.getMessage());
      return new WorkerLoop.Reply(TaskAnswer.error(message, since(start)), WorkerLoop.Health.FIT);
    } catch (OutOfMemoryError _) {
      String message = "the memory ran out; try a larger --memory";
      return new WorkerLoop.Reply(
          TaskAnswer.unknown(Doubt.Reason.MEMORY, message, since(start)), WorkerLoop.Health.SPENT);
    } catch (RuntimeException | Error e) {
      StackTraceElement[] frames = e.getStackTrace();
      String message =
          "internal fault, please report it: " + e + (frames.length == 0 ? "" : " in " + frames[0]);
      return new WorkerLoop.Reply(TaskAnswer.error(message, since(start)), WorkerLoop.Health.SPENT);
    }
  }

  private static WorkerLoop.Reply check(Job job, long start) {
    Path directory = job.query().directory();
    Terminal terminal =
        new Terminal(
            InputStream.nullInputStream(),
            OutputStream.nullOutputStream(),
            OutputStream.nullOutputStream(),
            new WorkingDirectory(directory),
            Palette.PLAIN);
    CheckRequest request = CheckRequest.of(arguments(job), terminal, job.query().property());
    CheckRequest.ResultWithWitnesses witnessed =
        request.checkWithWitnesses(job.out().resolve("witnesses").resolve(job.id()));
    CheckResult result = request.qualify(witnessed.found());
    List<String> saved =
        Stream.concat(request.save(result).values().stream(), witnessed.witnesses().stream())
            .map(file -> job.out().relativize(file).toString())
            .sorted()
            .toList();
    String message = message(result).replace(directory + "/", "");
    boolean isSpent = result.doubts().stream().map(Doubt::reason).anyMatch(EXHAUSTING::contains);
    return new WorkerLoop.Reply(
        new TaskAnswer(result.verdict().text(), message, result.assumptions(), saved, since(start)),
        isSpent ? WorkerLoop.Health.SPENT : WorkerLoop.Health.FIT);
  }

  private static Arguments arguments(Job job) {
    List<String> words = new ArrayList<>();
    words.add("--jobs=1");
    words.add("--out=" + job.out());
    words.add("--timeout=" + BigDecimal.valueOf(job.limits().timeout().toMillis(), 3));
    words.addAll(job.query().arguments());
    return ArgumentParser.parse(new CheckCommand().syntax(), words);
  }

  private static String message(CheckResult result) {
    List<String> lines = new ArrayList<>();
    for (Finding finding : result.findings()) {
      Violation.Place place = finding.violation().place();
      lines.add(finding.violation().kind().id() + " at " + place.file() + ":" + place.line());
    }
    for (Doubt doubt : result.doubts()) {
      lines.add(doubt.explanation().replaceFirst("CORDON_HEAP.*", "--memory"));
    }
    return String.join("\n", lines);
  }

  private static Duration since(long start) {
    return Duration.ofNanos(System.nanoTime() - start);
  }
}
