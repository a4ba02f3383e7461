package dev.cordon.cli;

import dev.cordon.cli.arguments.Terminal;
import dev.cordon.report.format.Palette;
import dev.cordon.report.source.WorkingDirectory;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * The run that the JVM records to make its start-up cache. It does what users commonly do, so that
 * the classes for that are loaded and linked ahead of time.
 */
public final class StartupTraining {
  private StartupTraining() {}

  /** The arguments are a folder of sample programs and a scratch folder. */
  public static void main(String[] arguments) throws IOException {
    Preloader.start();
    Path samples = Path.of(arguments[0]);
    String out = arguments[1];
    Terminal terminal =
        new Terminal(
            InputStream.nullInputStream(),
            System.out,
            System.err,
            new WorkingDirectory(samples),
            Palette.PLAIN);
    // A macro that no cache has seen makes the compiler run.
    String fresh = "-DTRAINING=" + System.nanoTime();
    List<List<String>> commands =
        List.of(
            List.of("check", fresh, "--out", out, "--timeout", "120", "faulty.c"),
            List.of("check", fresh, "--out", out, "--format", "json", "faulty.c"),
            List.of("check", fresh, "--out", out, "--property", "safety.prp", "faulty.c"),
            List.of("check", fresh, "--out", out, "--property", "safety.prp", "safe.c"),
            List.of("check", fresh, "--out", out, "--data-model", "ILP32", "-I.", "safe.c"),
            List.of("fuzz", fresh, "--out", out, "--runs", "30000", "--jobs", "1", "target.c"),
            List.of("check", fresh, "--out", out, "--timeout", "2", "target.c"),
            List.of(
                "check", fresh, "--out", out, "--timeout", "1", "--entry", "by_kind", "target.c"),
            List.of("check", fresh, "--out", out, "--timeout", "3", "unbounded.c"),
            List.of("check", fresh, "--out", out, "--timeout", "1", "--all-entries", "unbounded.c"),
            List.of("check", fresh, "--out", out, "--timeout", "1", "--all-entries", "unbounded.c"),
            List.of("run", fresh, "safe.c"),
            List.of("--version"));
    for (List<String> command : commands) {
      Main.run(command, terminal);
    }
    try (Stream<Path> findings = Files.list(Path.of(out, "findings"))) {
      findings.forEach(finding -> Main.run(List.of("replay", finding.toString()), terminal));
    }
  }
}
