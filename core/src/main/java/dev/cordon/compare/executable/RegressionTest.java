package dev.cordon.compare.executable;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps a driver with a script that builds and runs it. */
final class RegressionTest {
  /** No word of a command holds this character, so it can stand for the script's folder. */
  private static final String HERE = "\0";

  private RegressionTest() {}

  private static String head(NativeTool tool) {
    return """
      #!/bin/sh
      # A regression test that Cordon wrote. It builds today's sources with the driver in this
      # folder, runs the input of cases.c, and fails if %s reports an error.
      set -eu
      here=$(cd -P -- "$(dirname -- "$0")" && pwd)
      build=$(mktemp -d)
      trap 'rm -rf "$build"' EXIT
      cd "$build"
      """
        .formatted(tool.id());
  }

  static void write(Harness harness, NativeTool tool, ToolInstallation installation, Path folder)
      throws IOException {
    Path home = Files.createDirectories(folder).toRealPath();
    Harness.copyAll(harness.folder(), home);
    BuildPlan plan =
        new BuildPlan(
            harness,
            tool,
            installation,
            file ->
                HERE
                    + "/"
                    + (file.startsWith(harness.folder()) ? harness.folder() : home)
                        .relativize(file.toAbsolutePath().normalize()));
    List<List<String>> commands = new ArrayList<>(plan.compiling());
    commands.addAll(plan.linking());
    List<String> run = new ArrayList<>(List.of("env"));
    tool.variables().forEach((name, value) -> run.add(name + "=" + value));
    run.addAll(tool.launcher());
    run.add("./" + BuildPlan.EXECUTABLE);
    commands.add(run);

    StringBuilder script = new StringBuilder(head(tool));
    for (List<String> words : commands) {
      script.append(words.stream().map(RegressionTest::quoted).collect(Collectors.joining(" ")));
      script.append('\n');
    }
    Path file = Files.writeString(home.resolve("run.sh"), script);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-xr-x"));
  }

  private static String quoted(String word) {
    return Stream.of(word.split(HERE, -1))
        .map(part -> part.matches("[\\w./=,:+-]*") ? part : "'" + part.replace("'", "'\\''") + "'")
        .collect(Collectors.joining("\"$here\""));
  }
}
