package dev.cordon.frontend;

import dev.cordon.frontend.gcc.AdaCompiler;
import dev.cordon.frontend.gcc.AdaUnit;
import dev.cordon.frontend.gcc.CachedBuild;
import dev.cordon.frontend.tree.TranslationUnit;
import dev.cordon.project.BadInputException;
import dev.cordon.project.Language;
import dev.cordon.project.Omission;
import dev.cordon.project.Project;
import dev.cordon.project.SourceFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Chooses the Ada units that are compiled, with all that they need, for some entry points. */
final class AdaSlice {
  /** With these, a package can act or be called although no unit names it. */
  private static final Pattern UNASKED =
      Pattern.compile("(?im)^(?:(?!--).)*?\\b(task|export|attach_handler)\\b");

  private static final Pattern PACKAGE = Pattern.compile("(?im)^(private\\s+)?package\\b");

  private AdaSlice() {}

  /** The units of the entry points and their children, which see their private parts. */
  static List<Path> roots(Project project) {
    List<Path> sources = project.sourcesIn(Language.ADA);
    Map<Path, String> units = new HashMap<>();
    sources.forEach(
        file ->
            units.put(file, AdaUnit.stemOf(String.valueOf(file.getFileName())).replace('-', '.')));
    project.adaFiles().forEach(each -> units.put(each.file(), each.unit()));
    Set<String> homes = new HashSet<>();
    for (String entry : project.request().focus()) {
      String name = entry.toLowerCase(Locale.ROOT).replaceFirst("[\\s(#].*", "") + ".";
      Optional<String> home =
          sources.stream()
              .map(units::get)
              .filter(unit -> name.startsWith(unit + "."))
              .max(Comparator.comparingInt(String::length));
      if (home.isEmpty()) {
        return sources;
      }
      homes.add(home.get() + ".");
    }
    return sources.stream()
        .filter(
            file ->
                homes.isEmpty()
                    || homes.stream().anyMatch((units.get(file) + ".")::startsWith)
                    || actsUnasked(file))
        .toList();
  }

  /** Where a crate's dependencies are not on disk, the units that need them are left out. */
  static Project withoutIncomplete(CachedBuild build, Project project) {
    if (project.notes().stream().noneMatch(note -> note.startsWith(Project.MISSING_CRATES))) {
      return project;
    }
    AdaCompiler compiler = AdaCodebase.compilerFor(build, project);
    List<Path> roots = roots(project);
    List<Omission> omissions = new ArrayList<>(project.omissions());
    List<SourceFile> kept = new ArrayList<>(project.units());
    for (Path root : roots) {
      SourceFile source = project.unitOf(root).orElseThrow();
      try {
        compiler.closure(List.of(root), List.of(), TranslationUnit.Origin.PROGRAM);
      } catch (BadInputException e) {
        String messages = String.valueOf(e.getMessage());
        if (!messages.contains("\" not found") || !project.request().focus().isEmpty()) {
          throw e;
        }
        kept.remove(source);
        omissions.add(Omission.of(source, RejectedFile.of(root, messages).reason()));
      }
    }
    return kept.stream().anyMatch(SourceFile::offersEntries)
        ? project.narrowedTo(kept, omissions, List.of())
        : project;
  }

  /** The project in which only the units that were compiled offer entry points. */
  static Project offering(Project project, AdaCodebase compiled) {
    Set<String> stems = compiled.given().stream().map(AdaUnit::stem).collect(Collectors.toSet());
    List<SourceFile> units = new ArrayList<>();
    for (SourceFile source : project.units()) {
      boolean isLeftOut =
          source.language() == Language.ADA
              && !stems.contains(
                  AdaUnit.stemOf(
                      String.valueOf(compiled.files().withBody(source.file()).getFileName())));
      units.add(
          isLeftOut
              ? new SourceFile(
                  source.file(),
                  Language.ADA,
                  SourceFile.Role.SUPPORTING,
                  source.flags(),
                  source.targets(),
                  source.otherFlags())
              : source);
    }
    return project.narrowedTo(units, project.omissions(), List.of());
  }

  private static boolean actsUnasked(Path file) {
    Path specification =
        file.resolveSibling(AdaUnit.stemOf(String.valueOf(file.getFileName())) + ".ads");
    String text =
        textOf(file) + "\n" + (Files.isRegularFile(specification) ? textOf(specification) : "");
    return PACKAGE.matcher(text).find()
        && UNASKED.matcher(text.replaceAll("\"[^\"\n]*\"", "")).find();
  }

  private static String textOf(Path file) {
    try {
      return Files.readString(file, StandardCharsets.ISO_8859_1);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + file, e);
    }
  }
}
