package dev.cordon.project;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/**
 * Reads a {@code .gpr} project. Its own sources offer entry points, and those of the projects that
 * it imports support them. Where it has none of its own, all offer entry points.
 */
final class GnatProject {
  /** One paragraph of {@code gprbuild --source-info}. */
  private record Listed(String project, String language, String kind, Path file, String unit) {
    static Listed of(String paragraph) {
      List<String> lines = paragraph.strip().lines().toList();
      String unit = "";
      for (String line : lines.subList(4, lines.size())) {
        if (line.startsWith("I=")) {
          throw new BadInputException(
              lines.get(3) + " holds several Ada units, which is not supported; see gnatchop");
        }
        unit = line.startsWith("U=") ? line.substring(2) : unit;
      }
      return new Listed(lines.get(0), lines.get(1), lines.get(2), Path.of(lines.get(3)), unit);
    }

    boolean isSpecification() {
      return kind.equals("SPEC");
    }

    boolean isCompiled() {
      return language.equals("ada") ? !kind.equals("SEP") : !isSpecification();
    }
  }

  private static final String MAPPING = "-gnatem=";

  private final Path path;
  private final Gprbuild gprbuild;
  private final List<Listed> listed = new ArrayList<>();
  private final Map<Path, List<CompileCommand>> commands = new HashMap<>();
  private final String target;
  private final List<Omission> omissions = new ArrayList<>();

  private GnatProject(Path path, Gprbuild gprbuild) throws IOException {
    this.path = path;
    this.gprbuild = gprbuild;
    Gprbuild.DryRun dryRun = gprbuild.runDry();
    for (String paragraph : dryRun.sources().split("\n\n", -1)) {
      if (!paragraph.isBlank()) {
        listed.add(Listed.of(paragraph));
      }
    }
    dryRun
        .commands()
        .forEach(
            command ->
                commands.computeIfAbsent(command.file(), _ -> new ArrayList<>()).add(command));
    if (listed.isEmpty()) {
      listAggregated(dryRun.commands());
    }
    target = dryRun.target();
    if (!dryRun.obstacle().isEmpty()) {
      String reason = "gprbuild does not tell the compiler switches: " + dryRun.obstacle();
      omissions.add(new Omission(path, Set.of(), reason));
    }
  }

  /** For an aggregate project, only the commands and their mapping files tell the sources. */
  private void listAggregated(List<CompileCommand> inOrder) throws IOException {
    Set<String> mappings = new LinkedHashSet<>();
    for (CompileCommand command : inOrder) {
      List<String> own = command.words().stream().filter(word -> word.startsWith(MAPPING)).toList();
      if (own.isEmpty()) {
        listed.add(new Listed(name(), "c", "IMPL", command.file(), ""));
      } else {
        mappings.add(own.getLast().substring(MAPPING.length()));
      }
    }
    Map<Path, String> parts = new LinkedHashMap<>();
    for (String mapping : mappings) {
      List<String> lines = gprbuild.textOf(Path.of(mapping)).lines().toList();
      for (int index = 0; index + 2 < lines.size(); index += 3) {
        parts.put(Path.of(lines.get(index + 2)), lines.get(index));
      }
    }
    parts.remove(Path.of("/")); // stands for an excluded file
    Set<String> built = new HashSet<>();
    parts.forEach((file, part) -> commandOf(file).ifPresent(_ -> built.add(unitOf(part))));
    parts.forEach(
        (file, part) -> {
          String project = built.contains(unitOf(part)) ? name() : "";
          String kind = part.endsWith("%s") ? "SPEC" : "IMPL";
          listed.add(new Listed(project, "ada", kind, file, unitOf(part)));
        });
  }

  private static String unitOf(String part) {
    return part.substring(0, part.length() - "%s".length());
  }

  private String name() {
    return String.valueOf(path.getFileName()).replace(".gpr", "").replace('-', '.');
  }

  static ProjectDescription read(Path path, Gprbuild gprbuild) throws IOException {
    return new GnatProject(path, gprbuild).description();
  }

  private ProjectDescription description() {
    Set<Listed> own = ownFiles();
    List<String> headerFolders = headerFolders();
    List<Configuration> sources = new ArrayList<>();
    List<AdaFile> adaFiles = new ArrayList<>();
    for (Listed each : listed) {
      SourceFile.Role role =
          own.contains(each) ? SourceFile.Role.LISTED : SourceFile.Role.SUPPORTING;
      if (each.language().equals("ada")) {
        AdaFile.Part part = each.isSpecification() ? AdaFile.Part.SPECIFICATION : AdaFile.Part.BODY;
        adaFiles.add(new AdaFile(each.unit(), part, each.file()));
      }
      if (each.isCompiled()) {
        switch (each.language()) {
          case "ada" -> sources.addAll(inAda(each.file(), role));
          case "c" -> sources.addAll(inC(each.file(), role, headerFolders));
          default -> omissions.add(new Omission(each.file(), Set.of(), Omission.OTHER_LANGUAGE));
        }
      }
    }
    if (sources.isEmpty()) {
      throw new BadInputException(path + " has no Ada or C sources");
    }
    return new ProjectDescription(sources, adaFiles, omissions, List.of(), List.of());
  }

  /** What the project inherits from one that it extends is compiled in its own object folder. */
  private Set<Listed> ownFiles() {
    Set<Path> folders = new HashSet<>();
    Set<String> projects = new HashSet<>();
    for (Listed each : listed) {
      if (each.project().equalsIgnoreCase(name())) {
        projects.add(each.project());
        commandOf(each.file()).ifPresent(command -> folders.add(command.folder()));
      }
    }
    for (Listed each : listed) {
      if (commandOf(each.file())
          .filter(command -> folders.contains(command.folder()))
          .isPresent()) {
        projects.add(each.project());
      }
    }
    Set<Listed> own = new HashSet<>(listed);
    own.removeIf(each -> !projects.isEmpty() && !projects.contains(each.project()));
    return own;
  }

  private List<String> headerFolders() {
    return listed.reversed().stream()
        .filter(each -> each.language().equals("c"))
        .map(each -> "-I" + Objects.requireNonNull(each.file().getParent()))
        .distinct()
        .toList();
  }

  private List<Configuration> inC(Path file, SourceFile.Role role, List<String> headerFolders) {
    List<CompileCommand> builds = commandsOf(file);
    if (builds.isEmpty()) {
      builds = List.of(CompileCommand.of(file, file, headerFolders));
    }
    return builds.stream()
        .map(
            each ->
                CompileCommand.of(file, each.folder(), switchesOf(each))
                    .configuration(role, processorOf(file)))
        .toList();
  }

  /** An Ada program cannot do without one of its units, so a refused switch ends the check. */
  private List<Configuration> inAda(Path file, SourceFile.Role role) {
    List<SortedFlags> builds = new ArrayList<>();
    commandsOf(file).forEach(each -> builds.add(AdaFlags.sort(switchesOf(each), each.folder())));
    if (builds.isEmpty()) {
      builds.add(AdaFlags.sort(List.of(), file));
    }
    List<Configuration> configurations = new ArrayList<>();
    for (SortedFlags flags : builds) {
      SourceFile source = new SourceFile(file, Language.ADA, role, flags.kept(), Set.of());
      if (!flags.refused().isEmpty()) {
        throw new BadInputException(
            Omission.sentences(List.of(Omission.of(source, flags.refusal()))).getFirst());
      }
      configurations.add(new Configuration(source, flags, processorOf(file)));
    }
    return configurations;
  }

  /** The pragmas that gprbuild writes only give file names, which {@link AdaFile} replaces. */
  private List<String> switchesOf(CompileCommand command) {
    List<String> flags = new ArrayList<>(command.flags());
    flags.removeIf(flag -> gprbuild.owns(flag.substring(flag.indexOf('=') + 1)));
    if (!processorOf(command.file()).isX86()) {
      flags.removeIf(flag -> Processor.describesMachine(flag) || flag.startsWith("--RTS="));
    }
    return flags;
  }

  private Processor processorOf(Path file) {
    List<String> flags = commandOf(file).map(CompileCommand::flags).orElse(List.of());
    return target.isEmpty() && !Language.of(file.toString()).equals(Optional.of(Language.ADA))
        ? Processor.of(List.of(), flags)
        : Processor.ofGnatTarget(target, flags);
  }

  private List<CompileCommand> commandsOf(Path file) {
    return commands.getOrDefault(file, List.of());
  }

  private Optional<CompileCommand> commandOf(Path file) {
    return commandsOf(file).stream().findFirst();
  }
}
