package dev.cordon.cli.command;

import dev.cordon.cli.arguments.Arguments;
import dev.cordon.cli.arguments.Option;
import dev.cordon.cli.arguments.Terminal;
import dev.cordon.project.BadInputException;
import dev.cordon.project.Installation;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Hands a batch to a process that has Spark, so that no other command loads it. */
final class SparkLauncher {
  private SparkLauncher() {}

  /** The process ends when its standard input does, and so with this one. */
  static int run(Arguments arguments, Terminal terminal) throws InterruptedException {
    Path launcher = Installation.current().home().resolve("spark").resolve("drive");
    if (!Files.isRegularFile(launcher)) {
      throw new BadInputException(
          "this installation has no Spark module; run ./cordon batch --spark from a checkout");
    }
    List<String> command = new ArrayList<>(List.of(launcher.toString()));
    arguments
        .values()
        .forEach((option, values) -> values.forEach(each -> command.add(word(option, each))));
    command.add("--");
    command.addAll(arguments.operands());
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(terminal.directory().path().toAbsolutePath().toFile());
    builder.environment().put("CORDON_ON_TERMINAL", System.getProperty("cordon.errorTerminal", ""));
    Process driver;
    try {
      driver = builder.start();
    } catch (IOException e) {
      throw new UncheckedIOException("cannot start Spark's driver", e);
    }
    Thread errors = Thread.ofPlatform().start(() -> copy(driver.getErrorStream(), terminal.err()));
    copy(driver.getInputStream(), terminal.out());
    errors.join();
    return driver.waitFor();
  }

  /** An option with its value, as one word. */
  static String word(Option option, String value) {
    return option.flag() + (option.flag().startsWith("--") && !value.isEmpty() ? "=" : "") + value;
  }

  private static void copy(InputStream from, OutputStream to) {
    try (from) {
      from.transferTo(to);
    } catch (IOException _) {
      // The driver notices that nobody listens, and its exit code tells.
    }
  }
}
