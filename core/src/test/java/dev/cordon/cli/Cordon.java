package dev.cordon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.cordon.cli.arguments.Terminal;
import dev.cordon.project.Installation;
import dev.cordon.report.format.Palette;
import dev.cordon.report.source.WorkingDirectory;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Runs the command line inside the test's JVM. */
public record Cordon(Path directory) {
  /** The root of the checkout. */
  public static final Path HOME = Installation.current().home().normalize();

  /** What a command gave back. */
  public record Answer(int exitCode, String out, String err) {
    public JsonNode json() {
      return JsonMapper.shared().readTree(out);
    }

    public String lastLine() {
      return out.lines().reduce("", (_, later) -> later);
    }
  }

  public Answer run(String... arguments) {
    return run(List.of(arguments), new byte[0]);
  }

  public Answer run(List<String> arguments, byte[] stdin) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    Terminal terminal =
        new Terminal(
            new ByteArrayInputStream(stdin),
            out,
            err,
            new WorkingDirectory(directory),
            Palette.PLAIN);
    int exitCode = Main.run(arguments, terminal);
    return new Answer(exitCode, out.toString(UTF_8), err.toString(UTF_8));
  }

  /** Writes a file into the working directory. */
  public Path write(String name, String text) throws IOException {
    Path file = directory.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }
}
