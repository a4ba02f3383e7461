package dev.cordon.compare.executable;

import static dev.cordon.compare.executable.BuildPlan.words;

import dev.cordon.entry.sequence.ClientProgram;
import dev.cordon.project.Language;
import dev.cordon.project.Project;
import dev.cordon.project.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Keeps a driver with a script that builds and runs it. */
final class RegressionTest {
  /** No word of a command holds this character, so it can stand for the script's folder. */
  private static final String HERE = "\0";

  private RegressionTest() {}

  private static String head(NativeTool tool, String subject) {
    return """
      #!/bin/sh
      # A regression test that Cordon wrote. It builds today's sources, runs
        # %s, and fails if %s reports an error.
      set -eu
      here=$(cd -P -- "$(dirname -- "$0")" && pwd)
      build=$(mktemp -d)
      trap 'rm -rf "$build"' EXIT
      cd "$build"
      """
        .formatted(subject, tool.id());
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

    writeScript(
        home.resolve("run.sh"),
        head(tool, "the driver in this folder on the input of cases.c"),
        commands);
  }

  /** Keeps the calls as a program of their own, which needs nothing of Cordon's. */
  static void writeClient(ClientProgram client, Project project, NativeTool tool, Path folder)
      throws IOException {
    Path home = folder.toRealPath();
    Files.writeString(home.resolve(client.fileName()), client.text());
    UnaryOperator<Path> absolute = file -> file.toAbsolutePath().normalize();
    Function<Path, String> spelling = file -> HERE + "/" + home.relativize(absolute.apply(file));
    List<String> common = new ArrayList<>(List.of("-g"));
    common.addAll(tool == NativeTool.MSAN ? List.of() : tool.sanitizerFlags());
    Stream.concat(
            project.includeFolders().stream(),
            project.units().stream().map(unit -> absolute.apply(unit.file()).getParent()))
        .map(each -> "-I" + spelling.apply(each))
        .distinct()
        .forEach(common::add);
    List<List<String>> commands = new ArrayList<>();
    List<String> objects = new ArrayList<>();
    List<String> flags =
        new ArrayList<>(project.macros().stream().map(macro -> "-D" + macro).toList());
    flags.addAll(project.target().compilers().c().flags());
    List<String> ofClient = List.of();
    for (SourceFile unit : project.units()) {
      if (unit.language() == Language.C) {
        ofClient = unit.flags();
        if (!client.text().contains("#include \"" + unit.file().getFileName() + "\"")) {
          objects.add("unit" + objects.size() + ".o");
          commands.add(
              words(
                  List.of("gcc", "-c", "-o", objects.getLast(), spelling.apply(unit.file())),
                  common,
                  unit.flags(),
                  flags));
        }
      }
    }
    String source = HERE + "/" + client.fileName();
    commands.add(
        Language.of(source).orElseThrow() == Language.C
            ? words(
                List.of("gcc", "-o", "client", source),
                common,
                ofClient,
                flags,
                objects,
                List.of("-lm"))
            : words(
                List.of("gnatmake", "-q", "-gnata", source),
                common,
                List.of("-largs"),
                tool.sanitizerFlags(),
                objects));
    commands.add(words(tool.launcher(), List.of("./client")));
    writeScript(home.resolve("client.sh"), head(tool, client.fileName()), commands);
  }

  private static void writeScript(Path file, String head, List<List<String>> commands)
      throws IOException {
    StringBuilder script = new StringBuilder(head);
    for (List<String> words : commands) {
      script.append(words.stream().map(RegressionTest::quoted).collect(Collectors.joining(" ")));
      script.append('\n');
    }
    Files.writeString(file, script);
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-xr-x"));
  }

  private static String quoted(String word) {
    return Stream.of(word.split(HERE, -1))
        .map(part -> part.matches("[\\w./=,:+-]*") ? part : "'" + part.replace("'", "'\\''") + "'")
        .collect(Collectors.joining("\"$here\""));
  }
}
