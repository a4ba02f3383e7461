package dev.cordon.project;

import dev.cordon.project.ldscript.LinkerScript;
import dev.cordon.project.toml.TomlException;
import dev.cordon.target.DataModel;
import dev.cordon.target.TargetMachine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The sources of one program and how to compile them.
 *
 * @param request leads to this project again; its folders are replaced by their files
 * @param adaFiles empty unless a GNAT project says where the units are
 * @param omissions the sources of the program that are not checked as built; they rule out a proof
 * @param notes sentences on how the check departs from the project's own build
 */
public record Project(
    CompileRequest request,
    List<SourceFile> units,
    TargetMachine target,
    Optional<LinkerScript> linkerScript,
    List<AdaFile> adaFiles,
    List<Omission> omissions,
    List<String> notes) {

  /** How the note begins that names the dependencies which an Alire crate lacks. */
  public static final String MISSING_CRATES = "dependencies that are not on disk play no part: ";

  /** Reads the project files that the request names, and finds the source files in its folders. */
  public static Project of(CompileRequest request) {
    try {
      return ProjectAssembler.resolve(request);
    } catch (TomlException e) {
      throw new BadInputException(String.valueOf(e.getMessage()), e);
    }
  }

  public static Project of(
      List<Path> inputs, List<Path> includeFolders, List<String> macros, DataModel dataModel) {
    return of(
        new CompileRequest(
            inputs,
            List.of(),
            includeFolders,
            macros,
            List.of(),
            Optional.of(dataModel),
            BoardOptions.NONE,
            List.of()));
  }

  /** Whether the path names a compilation database or a GNAT project. */
  public static boolean isProjectFile(Path input) {
    return input.toString().endsWith(".json") || input.toString().endsWith(".gpr");
  }

  public DataModel dataModel() {
    return target.dataModel();
  }

  public boolean hasProjectFile() {
    for (Path input : request.inputs()) {
      if (isProjectFile(input)) {
        return true;
      }
    }
    return false;
  }

  public List<Path> includeFolders() {
    return request.includeFolders();
  }

  public List<String> macros() {
    return request.macros();
  }

  /** The files that offer entry points. */
  public List<Path> sources() {
    List<Path> files = sourcesIn(Language.C);
    files.addAll(sourcesIn(Language.ADA));
    return files;
  }

  /** The files of one language that offer entry points. */
  public List<Path> sourcesIn(Language language) {
    List<Path> chosen = new ArrayList<>();
    for (SourceFile unit : units) {
      if (unit.language() == language && unit.offersEntries()) {
        chosen.add(unit.file());
      }
    }
    return chosen;
  }

  /** How one of the project's files is compiled. */
  public Optional<SourceFile> unitOf(Path file) {
    for (SourceFile unit : units) {
      if (unit.file().equals(file)) {
        return Optional.of(unit);
      }
    }
    return Optional.empty();
  }

  /** This project with only some of its units, and the reasons for that. */
  public Project narrowedTo(List<SourceFile> kept, List<Omission> lacking, List<String> reasons) {
    List<String> all = new ArrayList<>(notes);
    all.addAll(reasons);
    return new Project(
        request,
        List.copyOf(kept),
        target,
        linkerScript,
        adaFiles,
        List.copyOf(lacking),
        List.copyOf(all));
  }
}
