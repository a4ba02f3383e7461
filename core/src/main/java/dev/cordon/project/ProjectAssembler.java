package dev.cordon.project;

import dev.cordon.target.DataModel;
import dev.cordon.target.TargetMachine;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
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

  /** Both by the real path of the file. */
  private final Map<Path, List<SourceFile>> listed = new LinkedHashMap<>();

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
    addListed();
    return assemble();
  }

  private void read(Path projectFile) {
    SourceFiles.checkReadable(projectFile);
    ProjectDescription description =
        projectFile.toString().endsWith(".gpr")
            ? GnatProject.read(projectFile, request.scenario())
            : CompilationDatabase.read(projectFile);
    descriptions.add(description);
    resolved.add(projectFile);
    for (SourceFile source : description.sources()) {
      listed.computeIfAbsent(SourceFiles.real(source.file()), _ -> new ArrayList<>()).add(source);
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
    for (Map.Entry<Path, List<SourceFile>> file : listed.entrySet()) {
      if (file.getKey().startsWith(real)) {
        files.add(file.getValue().getFirst().file());
      }
    }
    return files.isEmpty() ? SourceFiles.in(folder) : files;
  }

  /** Says whether the file is new. */
  private boolean add(Path file, SourceFile.Role role) {
    Path real = SourceFiles.real(file);
    List<SourceFile> builds = listed.get(real);
    SourceFile source;
    if (builds != null) {
      source = builds.getFirst().as(role);
    } else {
      Language language = SourceFiles.languageOf(file);
      source = new SourceFile(file, language, role, flagsNear(real, language), Set.of());
    }
    return units.putIfAbsent(real, source) == null;
  }

  private List<String> flagsNear(Path file, Language language) {
    for (Path folder = file.getParent(); folder != null; folder = folder.getParent()) {
      for (Map.Entry<Path, List<SourceFile>> other : listed.entrySet()) {
        SourceFile source = other.getValue().getFirst();
        if (source.language() == language && other.getKey().startsWith(folder)) {
          return source.flags();
        }
      }
    }
    return List.of();
  }

  /** Of several builds of a file, that for the target of a named file counts, or else the first. */
  private void addListed() {
    boolean isNarrowed = false;
    Set<String> wanted = new LinkedHashSet<>();
    for (Map.Entry<Path, SourceFile> unit : units.entrySet()) {
      isNarrowed |= listed.containsKey(unit.getKey()) && unit.getValue().offersEntries();
      wanted.addAll(unit.getValue().targets());
    }
    for (Map.Entry<Path, List<SourceFile>> file : listed.entrySet()) {
      SourceFile chosen = file.getValue().getFirst();
      Set<String> targets = new LinkedHashSet<>();
      for (SourceFile build : file.getValue().reversed()) {
        targets.addAll(build.targets());
        chosen = build.targets().stream().anyMatch(wanted::contains) ? build : chosen;
      }
      SourceFile.Role role = isNarrowed ? SourceFile.Role.SUPPORTING : chosen.role();
      units.putIfAbsent(
          file.getKey(),
          new SourceFile(chosen.file(), chosen.language(), role, chosen.flags(), targets));
    }
  }

  private Project assemble() {
    List<AdaFile> adaFiles = new ArrayList<>();
    List<String> notes = new ArrayList<>();
    DataModel usual = DataModel.LP64;
    for (ProjectDescription description : descriptions.reversed()) {
      adaFiles.addAll(0, description.adaFiles());
      notes.addAll(0, description.notes());
      usual = description.dataModel().orElse(usual);
    }
    Project project =
        new Project(
            new CompileRequest(
                List.copyOf(resolved),
                request.models(),
                request.includeFolders(),
                request.macros(),
                request.scenario(),
                request.dataModel()),
            List.copyOf(units.values()),
            TargetMachine.of(request.dataModel().orElse(usual)),
            List.copyOf(adaFiles),
            List.copyOf(notes));
    if (project.sources().isEmpty() && !units.isEmpty()) {
      throw new BadInputException("there is nothing to check but models; name the sources too");
    }
    return project;
  }
}
