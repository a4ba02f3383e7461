package dev.cordon.cli;

import dev.cordon.cli.arguments.ExitCode;
import dev.cordon.cli.arguments.Terminal;
import dev.cordon.cli.command.Dispatcher;
import dev.cordon.project.BadInputException;
import dev.cordon.report.format.Palette;
import dev.cordon.report.source.WorkingDirectory;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;

/** The {@code cordon} program. */
public final class Main {
  private Main() {}

  public static void main(String[] arguments) {
    Preloader.start();
    Terminal terminal =
        new Terminal(
            System.in,
            new FileOutputStream(FileDescriptor.out),
            new FileOutputStream(FileDescriptor.err),
            new WorkingDirectory(Path.of("")),
            palette());
    int exitCode = run(List.of(arguments), terminal);
    if (exitCode != ExitCode.SUCCESS) {
      // Work that overran its time may have left a compiler behind.
      ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
    }
    Runtime.getRuntime().halt(exitCode);
  }

  /** Runs one command and returns its exit code. Several may run at once. */
  public static int run(List<String> arguments, Terminal terminal) {
    try {
      return Dispatcher.dispatch(arguments, terminal);
    } catch (BadInputException | InvalidPathException e) {
      terminal.say(String.valueOf(e.getMessage()));
      return ExitCode.BAD_INPUT;
    } catch (UncheckedIOException e) {
      if ("Broken pipe".equals(Objects.requireNonNull(e.getCause()).getMessage())) {
        return ExitCode.BROKEN_PIPE;
      }
      terminal.say(e.getMessage() + " (" + Objects.requireNonNull(e.getCause()).getMessage() + ")");
      return ExitCode.BAD_INPUT;
    } catch (OutOfMemoryError _) {
      terminal.say("the memory ran out; try a larger CORDON_HEAP, such as 8g");
      return ExitCode.UNKNOWN;
    } catch (RuntimeException | Error e) {
      terminal.say("internal fault, please report it: " + describe(e));
      return ExitCode.INTERNAL_FAULT;
    }
  }

  private static String describe(Throwable fault) {
    if (isSet("CORDON_TRACE")) {
      StringWriter trace = new StringWriter();
      fault.printStackTrace(new PrintWriter(trace));
      return trace.toString();
    }
    StackTraceElement[] frames = fault.getStackTrace();
    String place = frames.length == 0 ? "" : " in " + frames[0];
    return fault + place + "\nSet CORDON_TRACE=1 for details.";
  }

  private static Palette palette() {
    boolean isWanted = !isSet("NO_COLOR") && !"dumb".equals(System.getenv("TERM"));
    return isWanted && Boolean.getBoolean("cordon.terminal") ? Palette.ANSI : Palette.PLAIN;
  }

  private static boolean isSet(String variable) {
    return !Objects.requireNonNullElse(System.getenv(variable), "").isEmpty();
  }
}
