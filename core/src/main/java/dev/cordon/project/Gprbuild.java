package dev.cordon.project;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Asks {@code gprbuild} about a project by a dry run of its build, in a temporary folder and with
 * {@code false} for every compiler. So no program that the project names is run.
 */
final class Gprbuild implements AutoCloseable {
  private static final Duration PATIENCE = Duration.ofMinutes(2);

  private static final String CONFIGURATION = "cordon.cgpr";
  private static final String NATIVE_TARGET = "x86_64-linux-gnu";

  private static final Pattern OTHER_TARGET =
      Pattern.compile("mismatched targets: .* in configuration, \"([\\w.-]+)\" specified");
  private static final Pattern FIXED_FOLDER =
      Pattern.compile("\"(.*)\" cannot relocate absolute (.*) directory");
  private static final Pattern LOCATED_FOLDER = Pattern.compile("Locate_Directory \\(\"(.*)\", in");

  private static final Pattern PARSED = Pattern.compile("(?m)^\\s*Parsing \"(.*)\"$");
  private static final Pattern SWITCHES = Pattern.compile("(?i)\\b(Compiler|Builder)\\b");

  /** The attributes that name a program, and the bracket notation, in which one could be spelt. */
  private static final Pattern PROGRAMS = Pattern.compile("(?i)(driver|compiler_command)\\b|\\[\"");

  private final Path project;
  private final Path scratch;
  private final Path tree;
  private final Overlay overlay;
  private final List<String> common = new ArrayList<>();

  /**
   * What a dry run showed.
   *
   * @param sources in the format of {@code --source-info}
   * @param target the one that the project asks for, or ""
   * @param obstacle why there are no commands, although the project may give switches; or ""
   */
  record DryRun(String sources, List<CompileCommand> commands, String target, String obstacle) {}

  /** {@code projectPath} holds further folders in which imported projects are looked for. */
  Gprbuild(Path project, List<String> scenario, Overlay overlay, List<Path> projectPath)
      throws IOException {
    for (String setting : scenario) {
      if (setting.indexOf('=') <= 0) {
        throw new BadInputException("-X takes NAME=VALUE, not '" + setting + "'");
      }
    }
    this.project = project;
    this.overlay = overlay;
    scratch = Scratch.newFolder();
    // Under --root-dir=/ some versions of gprbuild go one folder up from here.
    tree = Files.createDirectories(scratch.resolve("tree/root"));
    configure(NATIVE_TARGET);
    common.addAll(
        List.of("-P", overlay.inside(project.toAbsolutePath()).toString(), "--db-", "-F"));
    projectPath.forEach(folder -> common.add("-aP" + overlay.inside(folder)));
    common.add("--config=" + scratch.resolve(CONFIGURATION));
    common.addAll(List.of("--relocate-build-tree=" + tree, "--root-dir=/"));
    scenario.forEach(setting -> common.add("-X" + setting));
  }

  DryRun runDry() throws IOException {
    String trace = run("gprclean", "-n", "-r", "-vP2");
    Matcher other = OTHER_TARGET.matcher(trace);
    String target = other.find() ? other.group(1) : "";
    if (!target.isEmpty()) {
      configure(target);
      trace = run("gprclean", "-n", "-r", "-vP2");
    }
    String fixedFolder = fixedObjectFolder(trace);
    Path sources = scratch.resolve("sources.txt");
    Path script = scratch.resolve("script.txt");
    List<String> build =
        new ArrayList<>(
            List.of("--source-info=" + sources, "--build-script=" + script, "--keep-temp-files"));
    build.add("--restricted-to-languages=" + (fixedFolder.isEmpty() ? "ada,c" : "none"));
    build.addAll(List.of("-c", "-U", "-k", "-f", "-q", "-ws", "-j1"));
    // The configuration names "false" already. Forcing it makes gprbuild refuse compiler switches
    // in
    // the package Builder, so that is done only where the project may name a compiler of its own.
    if (mayMention(PROGRAMS, trace)) {
      build.addAll(List.of("--compiler-subst=ada,false", "--compiler-subst=c,false"));
    }
    String output = run("gprbuild", build.toArray(String[]::new));
    if (!Files.exists(sources) && !Files.exists(script)) {
      throw new BadInputException(output.isBlank() ? "gprbuild cannot read " + project : output);
    }
    String obstacle = "";
    if (!fixedFolder.isEmpty() && mayMention(SWITCHES, trace)) {
      obstacle = "it would write to the absolute object folder " + fixedFolder;
    } else if (!Files.exists(script) && output.contains("gprbuild: ***")) {
      obstacle = output.lines().findFirst().orElseThrow();
    }
    return new DryRun(textOf(sources), commands(textOf(script)), target, obstacle);
  }

  /** Whether one of the project files that the trace shows has such a text, or it shows none. */
  private boolean mayMention(Pattern text, String trace) throws IOException {
    List<String> files = PARSED.matcher(trace).results().map(match -> match.group(1)).toList();
    for (String file : files) {
      if (!owns(file) && text.matcher(textOf(Path.of(file))).find()) {
        return true;
      }
    }
    return files.isEmpty();
  }

  /** With {@code --target} in place of this, gprbuild would pass over the imports that it lacks. */
  private void configure(String target) throws IOException {
    try (InputStream in = Objects.requireNonNull(getClass().getResourceAsStream(CONFIGURATION))) {
      String text = new String(in.readAllBytes(), StandardCharsets.UTF_8);
      Files.writeString(scratch.resolve(CONFIGURATION), text.replace(NATIVE_TARGET, target));
    }
  }

  /** Whether the file was made for the dry run. */
  boolean owns(String file) {
    return file.startsWith(scratch + "/");
  }

  /**
   * Even a dry run creates the project's folders and deletes its objects, so each folder must be
   * one that can be moved. The trace of {@code gprclean -n}, which touches nothing, tells.
   */
  private String fixedObjectFolder(String trace) {
    Matcher located = LOCATED_FOLDER.matcher(trace);
    while (located.find()) {
      if (owns(located.group(1)) && !Path.of(located.group(1)).normalize().startsWith(scratch)) {
        throw new BadInputException(project + " names a folder above the root of the file system");
      }
    }
    String objects = "";
    Matcher fixed = FIXED_FOLDER.matcher(trace);
    while (fixed.find()) {
      if (!Files.isDirectory(Path.of(fixed.group(1)))) {
        throw new BadInputException(
            "gprbuild cannot read %s without creating its %s folder %s; create that first"
                .formatted(project, fixed.group(2), fixed.group(1)));
      }
      objects = fixed.group(2).equals("object") ? fixed.group(1) : objects;
    }
    return objects;
  }

  /** The script changes to each object folder, and compiles there. The file is the last word. */
  private List<CompileCommand> commands(String script) {
    List<CompileCommand> commands = new ArrayList<>();
    Path folder = scratch;
    for (String line : script.lines().filter(each -> !each.isBlank()).toList()) {
      List<String> words = ShellWords.split(line);
      if (words.getFirst().equals("cd")) {
        Path moved = Path.of(words.getLast()).normalize();
        Path root = moved.startsWith(tree) ? tree : Objects.requireNonNull(tree.getParent());
        folder = Path.of("/").resolve(root.relativize(moved));
      } else {
        commands.add(CompileCommand.of(Path.of(words.getLast()), folder, words));
      }
    }
    return commands;
  }

  private String run(String tool, String... arguments) throws IOException {
    List<String> command = new ArrayList<>(List.of(tool));
    command.addAll(common);
    command.addAll(List.of(arguments));
    Path log = scratch.resolve(tool + ".log");
    ProcessBuilder builder = new ProcessBuilder(command).redirectErrorStream(true);
    builder.environment().put("TMPDIR", scratch.toString());
    Process process;
    try {
      process = builder.redirectOutput(log.toFile()).start();
    } catch (IOException e) {
      throw new BadInputException(
          "reading " + project + " needs " + tool + "; install gprbuild", e);
    }
    try {
      process.getOutputStream().close();
      if (process.waitFor(PATIENCE)) {
        return textOf(log).strip();
      }
    } catch (InterruptedException _) {
      Thread.currentThread().interrupt();
    }
    process.destroyForcibly();
    throw new BadInputException(tool + " did not finish reading " + project + " in two minutes");
  }

  /** The text of a file of the dry run, with the real paths of the project's files. */
  String textOf(Path file) throws IOException {
    return Files.exists(file)
        ? overlay.outside(new String(Files.readAllBytes(file), StandardCharsets.UTF_8))
        : "";
  }

  @Override
  public void close() {
    Scratch.delete(scratch);
  }
}
