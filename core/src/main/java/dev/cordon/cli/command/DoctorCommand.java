package dev.cordon.cli.command;

import dev.cordon.check.verdict.Verdict;
import dev.cordon.cli.arguments.ArgumentParser;
import dev.cordon.cli.arguments.Arguments;
import dev.cordon.cli.arguments.Command;
import dev.cordon.cli.arguments.ExitCode;
import dev.cordon.cli.arguments.Terminal;
import dev.cordon.project.BadInputException;
import dev.cordon.project.Installation;
import dev.cordon.report.InstallationDiagnosis;
import dev.cordon.report.format.Palette;
import dev.cordon.report.format.Release;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** {@code cordon doctor}. It tries each part of the work on a small program. */
final class DoctorCommand implements Command {
  private static final String PATIENCE_SECONDS = "600";

  @Override
  public Syntax syntax() {
    return Syntax.withoutOperands("doctor", "Try the compilers, and say what to install.");
  }

  @Override
  public int execute(Arguments arguments, Terminal terminal) {
    Installation installation = Installation.current();
    terminal.print("cordon " + Release.version() + " in " + installation.home() + "\n");
    terminal.print("Its cache is " + installation.cache() + "\n\n");
    // A macro that no cache has seen makes the compiler run.
    String fresh = "-DDOCTOR=" + System.nanoTime();
    InstallationDiagnosis essential = trial("C", terminal, "squares.c", fresh);
    tell(essential, terminal);
    if (essential.state() != InstallationDiagnosis.State.OK) {
      terminal.print("\nCordon cannot check anything until this is mended.\n");
      return ExitCode.BAD_INPUT;
    }
    tell(trial("C for ILP32", terminal, "squares.c", "--data-model=ILP32"), terminal);
    tell(trial("Ada", terminal, "release.adb"), terminal);
    for (String target : List.of("cortex-m4", "riscv32", "powerpc")) {
      tell(trial("C for " + target, terminal, "squares.c", "--target=" + target), terminal);
    }
    for (String target : List.of("cortex-m4", "powerpc")) {
      tell(trial("Ada for " + target, terminal, "release.adb", "--target=" + target), terminal);
    }
    tell(program(".gpr projects", "gprbuild", "gprbuild"), terminal);
    tell(program("compare: Valgrind", "valgrind", "valgrind"), terminal);
    tell(program("compare: Clang", "clang-19 libclang-rt-19-dev", "clang-19", "clang"), terminal);
    tell(program("compare: AFL++", "afl++", "afl-fuzz"), terminal);
    terminal.print("\nCordon is ready for all that is marked ok.\n");
    return ExitCode.SUCCESS;
  }

  private static void tell(InstallationDiagnosis diagnosis, Terminal terminal) {
    terminal.print(diagnosis.text(terminal.palette()));
  }

  /** Checks a sample that is safe. What goes wrong names its own cure. */
  private static InstallationDiagnosis trial(
      String subject, Terminal terminal, String sample, String... options) {
    Path file = Installation.current().home().resolve("examples/doctor").resolve(sample);
    List<String> words = new ArrayList<>(List.of(options));
    words.addAll(List.of("--timeout", PATIENCE_SECONDS, file.toString()));
    ByteArrayOutputStream report = new ByteArrayOutputStream();
    Terminal quiet =
        new Terminal(
            InputStream.nullInputStream(),
            report,
            terminal.err(),
            terminal.directory(),
            Palette.PLAIN);
    Command check = new CheckCommand();
    try {
      CheckRequest request = CheckRequest.of(ArgumentParser.parse(check.syntax(), words), quiet);
      return request.answer(request.check()) instanceof Verdict.True
          ? new InstallationDiagnosis(
              InstallationDiagnosis.State.OK, subject, "proved a sample safe")
          : new InstallationDiagnosis(
              InstallationDiagnosis.State.MISSING,
              subject,
              report.toString(StandardCharsets.UTF_8));
    } catch (BadInputException e) {
      return new InstallationDiagnosis(
          InstallationDiagnosis.State.MISSING, subject, String.valueOf(e.getMessage()));
    }
  }

  private static InstallationDiagnosis program(String subject, String packages, String... names) {
    String[] folders = Objects.requireNonNullElse(System.getenv("PATH"), "").split(":", -1);
    Optional<Path> found =
        Stream.of(names)
            .flatMap(name -> Stream.of(folders).map(folder -> Path.of(folder, name)))
            .filter(Files::isExecutable)
            .findFirst();
    return found.isPresent()
        ? new InstallationDiagnosis(InstallationDiagnosis.State.OK, subject, found.get().toString())
        : new InstallationDiagnosis(
            InstallationDiagnosis.State.MISSING, subject, "install " + packages);
  }
}
