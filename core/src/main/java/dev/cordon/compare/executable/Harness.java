package dev.cordon.compare.executable;

import dev.cordon.check.setup.CheckBudget;
import dev.cordon.check.setup.CheckSetup;
import dev.cordon.frontend.Codebase;
import dev.cordon.frontend.gcc.AdaSources;
import dev.cordon.frontend.gcc.LineMarkers;
import dev.cordon.project.Installation;
import dev.cordon.project.Language;
import dev.cordon.project.Project;
import dev.cordon.project.SourceFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * A folder with all that a native build needs beside the user's own files.
 *
 * @param units what to compile as the program; those that Cordon wrote lie in the folder
 * @param entries the symbols at which the cases start
 */
record Harness(
    Path folder, List<Unit> units, AdaSources ada, Set<String> entries, CheckSetup setup) {
  /** A file to compile, with the flags that its project gives it. */
  record Unit(Path file, Language language, List<String> flags) {}

  static final String MAPPING = "units.map";
  static final String CASES = "cases.c";
  static final String STUBS = "stubs.c";

  private static final List<String> MODELS =
      List.of(
          "cordon.h",
          "model.h",
          "driver/arguments.h",
          "driver/arguments.c",
          "driver/handle_parking.h",
          "driver/handle_pool.h",
          "driver/sequence.h",
          "driver/sequence.c",
          "driver/verifier.c");

  /** All cases are of one codebase. */
  static Harness write(
      Path folder, List<NativeCase> cases, CheckSetup setup, Installation installation)
      throws IOException {
    Files.createDirectories(folder);
    copyAll(installation.home().resolve("native"), folder);
    for (String model : MODELS) {
      Path file = installation.runtime().resolve(model);
      Files.copy(file, folder.resolve(file.getFileName()));
    }
    Files.writeString(
        folder.resolve(CASES),
        GeneratedFiles.cases(cases, setup.settings(), new InterposedFunctions(setup.settings())));
    Codebase codebase = cases.getFirst().target().codebase();
    Project project = codebase.project();
    AdaSources ada = new AdaSources(project);
    Instant deadline = Instant.now().plus(CheckBudget.UNLIMITED);
    List<Unit> units = new ArrayList<>();
    for (Path unit : codebase.units()) {
      Optional<SourceFile> source = project.unitOf(unit);
      Language language =
          source
              .map(SourceFile::language)
              .or(() -> Language.of(unit.toString()))
              .orElse(Language.ADA);
      Path file = unit.toAbsolutePath();
      if (file.startsWith(installation.cache()) && source.isEmpty()) {
        copyAll(Objects.requireNonNull(file.getParent()), folder);
        file = folder.resolve(file.getFileName());
      } else if (language == Language.C) {
        file = withCordonsLines(file, folder.resolve("unit_" + units.size()));
      }
      List<String> flags =
          language == Language.ADA ? ada.flagsOf(unit) : codebase.flagsOf(unit, deadline);
      units.add(new Unit(file, language, flags));
    }
    if (!project.sourcesIn(Language.ADA).isEmpty()) {
      units.add(new Unit(folder.resolve("cordon_guard.adb"), Language.ADA, List.of("-gnatA")));
    }
    if (!ada.mapping().isEmpty()) {
      Files.writeString(folder.resolve(MAPPING), ada.mapping());
    }
    Set<String> entries = new TreeSet<>();
    cases.forEach(each -> entries.add(each.target().symbol()));
    return new Harness(folder, units, ada, entries, setup);
  }

  static void copyAll(Path from, Path to) throws IOException {
    try (Stream<Path> files = Files.list(from)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        Files.copy(file, to.resolve(file.getFileName()), StandardCopyOption.REPLACE_EXISTING);
      }
    }
  }

  /** A detector must name the same lines as Cordon does, whatever line markers say. */
  private static Path withCordonsLines(Path source, Path stem) throws IOException {
    Optional<byte[]> renumbered = LineMarkers.withPhysicalLines(source, Files.readAllBytes(source));
    String ending = source.toString().endsWith(".i") ? ".i" : ".c";
    return renumbered.isEmpty() ? source : Files.write(Path.of(stem + ending), renumbered.get());
  }
}
