package dev.cordon.compare.executable;

import dev.cordon.check.Setup;
import dev.cordon.frontend.gcc.LineMarkers;
import dev.cordon.project.Installation;
import dev.cordon.project.Language;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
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
record Harness(Path folder, List<Path> units, Set<String> entries, Setup setup) {
  static final String CASES = "cases.c";
  static final String STUBS = "stubs.c";

  private static final List<String> MODELS =
      List.of("cordon.h", "model.h", "arguments.h", "arguments.c", "verifier.c");

  /** All cases are of one codebase. */
  static Harness write(Path folder, List<Case> cases, Setup setup, Installation installation)
      throws IOException {
    Files.createDirectories(folder);
    copyAll(installation.home().resolve("native"), folder);
    for (String model : MODELS) {
      Files.copy(installation.runtime().resolve(model), folder.resolve(model));
    }
    Files.writeString(
        folder.resolve(CASES),
        GeneratedFiles.cases(cases, setup.conditions(), new StandIns(setup.conditions())));
    List<Path> units = new ArrayList<>();
    for (Path unit : cases.getFirst().target().codebase().units()) {
      Path file = unit.toAbsolutePath();
      if (file.startsWith(installation.cache()) && !setup.project().sources().contains(unit)) {
        copyAll(Objects.requireNonNull(file.getParent()), folder);
        units.add(folder.resolve(file.getFileName()));
      } else {
        units.add(withCordonsLines(file, folder.resolve("unit_" + units.size())));
      }
    }
    if (!setup.project().sourcesIn(Language.ADA).isEmpty()) {
      units.add(folder.resolve("cordon_guard.adb"));
    }
    Set<String> entries = new TreeSet<>();
    cases.forEach(each -> entries.add(each.target().symbol()));
    return new Harness(folder, units, entries, setup);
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
    Optional<byte[]> renumbered =
        Language.of(source.toString()).orElseThrow() == Language.C
            ? LineMarkers.withPhysicalLines(source, Files.readAllBytes(source))
            : Optional.empty();
    String ending = source.toString().endsWith(".i") ? ".i" : ".c";
    return renumbered.isEmpty() ? source : Files.write(Path.of(stem + ending), renumbered.get());
  }
}
