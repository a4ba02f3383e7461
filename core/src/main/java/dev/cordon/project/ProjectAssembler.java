package dev.cordon.project;

import dev.cordon.project.alire.Crate;
import dev.cordon.project.ldscript.LinkerScript;
import dev.cordon.project.ldscript.ScriptLayout;
import dev.cordon.target.DataModel;
import dev.cordon.target.MemoryMap;
import dev.cordon.target.TargetMachine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Makes one project of all that the user named. A named file that a project file lists takes its
 * flags from there, and leaves the other listed files only a supporting role. Any other named file
 * joins the project, with the flags of its nearest neighbour.
 */
final class ProjectAssembler {
  private final CompileRequest request;
  private final List<ProjectDescription> descriptions = new ArrayList<>();
  private final List<Path> resolved = new ArrayList<>();

  private final List<Omission> omissions = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  /** All three by the real path of the file. */
  private final Map<Path, List<Configuration>> listed = new LinkedHashMap<>();

  private final Map<Path, SourceFile.Role> named = new LinkedHashMap<>();
  private final Map<Path, SourceFile> units = new LinkedHashMap<>();

  private ProjectAssembler(CompileRequest request) {
    this.request = request;
  }

  static Project resolve(CompileRequest request) {
    return new ProjectAssembler(request).project();
  }

  private Project project() {
    List<Path> others = new ArrayList<>();
    for (Path input : request.inputs()) {
      Path database = input.resolve("compile_commands.json");
      if (Files.isDirectory(input) ? Files.isRegularFile(database) : Project.isProjectFile(input)) {
        read(Files.isDirectory(input) ? database : input);
      } else if (Files.isRegularFile(input.resolve(Crate.MANIFEST))) {
        AlireProject.projectFilesIn(input).forEach(this::read);
      } else if (input.endsWith(Crate.MANIFEST) && Files.isRegularFile(input)) {
        AlireProject.projectFilesIn(input.resolveSibling("")).forEach(this::read);
      } else {
        others.add(input);
      }
    }
    checkScenario();
    for (Path model : request.models()) {
      if (Language.of(model.toString()).orElse(null) != Language.C) {
        throw new BadInputException("the model " + model + " is not a .c file");
      }
      add(model, SourceFile.Role.MODEL);
    }
    for (Path input : others) {
      for (Path file : Files.isDirectory(input) ? filesIn(input) : List.of(input)) {
        if (add(file, SourceFile.Role.NAMED)) {
          resolved.add(file);
        }
      }
    }
    return assemble(listed.isEmpty() ? requestedTarget() : addListed(others));
  }

  private TargetMachine requestedTarget() {
    return request
        .board()
        .target()
        .orElse(TargetMachine.of(request.dataModel().orElse(DataModel.LP64)));
  }

  /** The user's, or else the only one that the build names. */
  private Optional<Path> linkerScript() {
    Set<Path> named = new LinkedHashSet<>();
    for (ProjectDescription description : descriptions) {
      named.addAll(description.linkerScripts());
    }
    if (request.board().linkerScript().isPresent() || named.isEmpty()) {
      return request.board().linkerScript();
    }
    if (named.size() > 1) {
      notes.add(
          "no linker script applies; the build has several, so choose one with --linker-script");
    }
    return named.size() == 1 ? named.stream().findFirst() : Optional.empty();
  }

  private void read(Path projectFile) {
    SourceFiles.checkReadable(projectFile);
    ProjectDescription description =
        projectFile.toString().endsWith(".gpr")
            ? AlireProject.read(projectFile, request.scenario())
            : CompilationDatabase.read(projectFile);
    descriptions.add(description);
    resolved.add(projectFile);
    notes.addAll(description.notes());
    for (Configuration each : description.configurations()) {
      listed
          .computeIfAbsent(SourceFiles.real(each.source().file()), _ -> new ArrayList<>())
          .add(each);
    }
  }

  private void checkScenario() {
    if (!request.scenario().isEmpty()
        && resolved.stream().noneMatch(file -> file.toString().endsWith(".gpr"))) {
      throw new BadInputException("-X sets a variable of a .gpr project, but none is named");
    }
  }

  /** Where a project file lists some of a folder's files, the others are no part of the build. */
  private List<Path> filesIn(Path folder) {
    List<Path> files = new ArrayList<>();
    Path real = SourceFiles.real(folder);
    for (Map.Entry<Path, List<Configuration>> file : listed.entrySet()) {
      if (file.getKey().startsWith(real)) {
        files.add(file.getValue().getFirst().source().file());
      }
    }
    return files.isEmpty() ? SourceFolder.filesIn(folder, omissions) : files;
  }

  /** Says whether the file is new. */
  private boolean add(Path file, SourceFile.Role role) {
    Path real = SourceFiles.real(file);
    if (named.putIfAbsent(real, role) != null) {
      return false;
    }
    List<Configuration> builds = listed.get(real);
    if (builds != null) {
      units.put(real, builds.getFirst().source()); // holds its place in the order
    } else {
      Language language = SourceFiles.languageOf(file);
      units.put(real, new SourceFile(file, language, role, flagsNear(real, language), Set.of()));
    }
    return true;
  }

  private List<String> flagsNear(Path file, Language language) {
    for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
      for (Map.Entry<Path, List<Configuration>> other : listed.entrySet()) {
        SourceFile source = other.getValue().getFirst().source();
        if (source.language() == language && other.getKey().startsWith(folder)) {
          return source.flags().stream().filter(flag -> !flag.equals("-m32")).toList();
        }
      }
    }
    return List.of();
  }

  /** Adds the files of the project files, and gives their target. */
  private TargetMachine addListed(List<Path> namedPaths) {
    Listing listing = new Listing(listed, named, request);
    for (Path file : listed.keySet()) {
      listing.choose(file).ifPresent(source -> units.put(file, source));
    }
    for (ProjectDescription description : descriptions) {
      for (Omission omission : description.omissions()) {
        if (namedPaths.stream().anyMatch(path -> holds(path, omission.file()))) {
          omissions.add(omission);
        } else {
          listing.omit(omission);
        }
      }
    }
    omissions.addAll(listing.omissions());
    notes.addAll(Omission.notes(listing.unneeded()));
    if (request.dataModel().isEmpty()
        && request.board().target().isEmpty()
        && listing.target().dataModel() == DataModel.ILP32) {
      notes.add(
          "the target is %s, as the build says, unless --target is given"
              .formatted(listing.target().name()));
    }
    if (units.values().stream().noneMatch(SourceFile::offersEntries)) {
      throw new BadInputException(String.join("\n", Omission.sentences(omissions)));
    }
    return listing.target();
  }

  private static boolean holds(Path folder, Path file) {
    return file.startsWith(folder.toAbsolutePath().normalize())
        || file.startsWith(SourceFiles.real(folder));
  }

  private Project assemble(TargetMachine processor) {
    if (request.dataModel().isPresent() && request.dataModel().get() != processor.dataModel()) {
      throw new BadInputException(
          "the data model of " + processor.name() + " is " + processor.dataModel());
    }
    Optional<LinkerScript> script = linkerScript().map(LinkerScriptFile::read);
    MemoryMap map = processor.memoryMap();
    if (script.isPresent() && processor.isBoard()) {
      map = ScriptLayout.of(script.get(), List.of()).memoryMap(map);
    }
    List<AdaFile> adaFiles = new ArrayList<>();
    for (ProjectDescription description : descriptions) {
      adaFiles.addAll(description.adaFiles());
    }
    Project project =
        new Project(
            new CompileRequest(
                List.copyOf(resolved),
                request.models(),
                request.includeFolders(),
                request.macros(),
                request.scenario(),
                request.dataModel(),
                request.board(),
                request.focus()),
            List.copyOf(units.values()),
            processor.with(map.withDevices(request.board().devices())),
            script,
            List.copyOf(adaFiles),
            List.copyOf(omissions),
            List.copyOf(notes));
    if (project.sources().isEmpty() && !units.isEmpty()) {
      throw new BadInputException("there is nothing to check but models; name the sources too");
    }
    return project;
  }
}
