package dev.cordon.cli.command;

import dev.cordon.check.result.CheckResult;
import dev.cordon.check.result.SavedFinding;
import dev.cordon.cli.arguments.Arguments;
import dev.cordon.cli.arguments.ExitCode;
import dev.cordon.cli.arguments.Option;
import dev.cordon.cli.arguments.Terminal;
import dev.cordon.compare.ComparisonRunner;
import dev.cordon.compare.NativeReplay;
import dev.cordon.compare.executable.NativeTool;
import dev.cordon.compare.executable.UnavailableException;
import dev.cordon.project.BadInputException;
import dev.cordon.project.Installation;
import dev.cordon.report.Report;
import dev.cordon.report.source.WorkingDirectory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Optional;

/**
 * What {@code replay --native} asks for.
 *
 * @param keep the folder for a regression test
 */
record NativeOptions(NativeTool tool, Optional<Path> keep) {
  /** Nothing without {@code --native}. */
  static Optional<NativeOptions> of(Arguments arguments, WorkingDirectory directory) {
    if (!arguments.has(Option.NATIVE)) {
      if (arguments.has(Option.SANITIZER) || arguments.has(Option.KEEP)) {
        throw new BadInputException("--sanitizer and --keep need --native");
      }
      return Optional.empty();
    }
    String name = arguments.value(Option.SANITIZER).orElse(NativeTool.ASAN.id());
    NativeTool tool =
        NativeTool.DETECTORS.stream()
            .filter(each -> each.id().equalsIgnoreCase(name))
            .findFirst()
            .orElseThrow(
                () ->
                    arguments.invalid(
                        Option.SANITIZER, "asan, ubsan, msan, tsan, valgrind, helgrind or plain"));
    Optional<Path> keep = arguments.value(Option.KEEP).map(directory::resolve);
    if (keep.isPresent() && Files.exists(keep.get()) && !isEmptyFolder(keep.get())) {
      throw new BadInputException(
          "--keep needs a new or empty folder, and " + keep.get() + " is neither");
    }
    return Optional.of(new NativeOptions(tool, keep));
  }

  /** Runs the finding natively, prints the report, and gives the exit code. */
  int replay(
      SavedFinding savedFinding,
      CheckResult replayed,
      Duration timeout,
      Report report,
      Terminal terminal) {
    terminal.say(ComparisonRunner.WARNING);
    NativeReplay replay;
    try {
      replay = NativeReplay.of(savedFinding, replayed, tool, keep, Installation.current(), timeout);
    } catch (UnavailableException e) {
      throw new BadInputException(tool.id() + " is unavailable: " + e.reason(), e);
    }
    terminal.print(report.ofNativeReplay(replay, savedFinding.statusIn(replayed)));
    keep.ifPresent(folder -> terminal.say("kept the regression test " + folder.resolve("run.sh")));
    return switch (replay.cell().mark()) {
      case FOUND -> ExitCode.VIOLATION;
      case MISSED, CLEAN -> ExitCode.SUCCESS;
      case UNAVAILABLE -> ExitCode.UNKNOWN;
    };
  }

  private static boolean isEmptyFolder(Path path) {
    String[] names = path.toFile().list();
    return names != null && names.length == 0;
  }
}
