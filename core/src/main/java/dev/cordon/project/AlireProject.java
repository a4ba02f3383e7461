package dev.cordon.project;

import dev.cordon.project.alire.Crate;
import dev.cordon.project.alire.CrateSolution;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeMap;

/** Reads the GNAT project of an Alire crate, whether or not {@code alr} has run. */
final class AlireProject {
  private AlireProject() {}

  /** The project files of the crate in this folder; none if it holds no crate. */
  static List<Path> projectFilesIn(Path folder) {
    return Crate.in(folder).map(Crate::projectFiles).orElse(List.of()).stream()
        .map(folder::resolve)
        .toList();
  }

  /** Reads any project file, with what its crate adds if it belongs to one. */
  static ProjectDescription read(Path file, List<String> scenario) {
    Path real = SourceFiles.real(file);
    Optional<CrateSolution> solution = Crate.around(real).map(CrateSolution::new);
    List<String> missing = solution.map(CrateSolution::missing).orElse(List.of());
    List<String> settings =
        new ArrayList<>(solution.map(CrateSolution::scenario).orElse(List.of()));
    settings.addAll(scenario);
    try (Overlay overlay =
            new Overlay(solution.map(CrateSolution::generatedFiles).orElse(new TreeMap<>()));
        Gprbuild gprbuild =
            new Gprbuild(
                solution.isPresent() ? real : file,
                settings,
                overlay,
                solution.map(CrateSolution::projectPath).orElse(List.of()))) {
      return GnatProject.read(file, gprbuild)
          .noting(missing.isEmpty() ? List.of() : List.of(note(missing)));
    } catch (BadInputException e) {
      throw missing.isEmpty() ? e : new BadInputException(e.getMessage() + "\n" + note(missing), e);
    } catch (IOException e) {
      throw new BadInputException(
          "reading "
              + file
              + " needs room in the temporary folder and the cache: "
              + e.getMessage(),
          e);
    }
  }

  private static String note(List<String> missing) {
    return Project.MISSING_CRATES + String.join(", ", missing) + "; 'alr update' downloads them";
  }
}
