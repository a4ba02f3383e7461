package dev.cordon.frontend;

import dev.cordon.frontend.gcc.CCompiler;
import dev.cordon.frontend.gcc.ParallelJobs;
import dev.cordon.frontend.tree.Declaration;
import dev.cordon.frontend.tree.TranslationUnit;
import dev.cordon.project.BadInputException;
import dev.cordon.project.FileNames;
import dev.cordon.project.Language;
import dev.cordon.project.Omission;
import dev.cordon.project.Project;
import dev.cordon.project.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The C side of a codebase. Of what a project file lists, it keeps at most one program, and leaves
 * out the files that do not compile.
 *
 * @param project without the files that were left out
 * @param units models first
 * @param programs the main files of the programs that were left out for want of a choice
 */
record CCodebase(
    Project project,
    Map<TranslationUnit, SourceFile> units,
    List<Path> programs,
    List<RejectedFile> refusals) {

  private record Attempt(
      SourceFile source, @Nullable TranslationUnit unit, String error, boolean varies) {}

  static CCodebase load(CCompiler compiler, Project whole) {
    Project project = CSlice.of(compiler, whole);
    List<SourceFile> sources = new ArrayList<>(project.units());
    sources.removeIf(source -> source.language() != Language.C);
    Map<TranslationUnit, SourceFile> units = new LinkedHashMap<>();
    List<Attempt> failed = new ArrayList<>();
    List<SourceFile> varying = new ArrayList<>();
    for (SourceFile source : project.units()) {
      if (source.language() != Language.C && !source.otherFlags().isEmpty()) {
        varying.add(source);
      }
    }
    for (Attempt attempt : ParallelJobs.map(sources, source -> attempt(compiler, source))) {
      if (attempt.varies()) {
        varying.add(attempt.source());
      }
      if (attempt.unit() != null) {
        units.put(attempt.unit(), attempt.source());
      } else {
        failed.add(attempt);
      }
    }
    return project.hasProjectFile()
        ? narrowed(project, units, failed, varying)
        : new CCodebase(project, units, List.of(), List.of());
  }

  private static Attempt attempt(CCompiler compiler, SourceFile source) {
    boolean isModel = source.role() == SourceFile.Role.MODEL;
    try {
      byte[] export = compiler.export(source.file(), source.flags());
      TranslationUnit.Origin origin =
          isModel ? TranslationUnit.Origin.GENERATED : TranslationUnit.Origin.PROGRAM;
      return new Attempt(
          source,
          new TranslationUnit(source.file().toString(), origin, export),
          "",
          varies(compiler, source, export));
    } catch (CCompiler.RefusedException e) {
      if (isModel || source.role() == SourceFile.Role.NAMED) {
        throw new BadInputException(e.messages(), e);
      }
      return new Attempt(source, null, e.messages(), false);
    }
  }

  /** Flags often differ to no effect, as between a static and a shared library. */
  private static boolean varies(CCompiler compiler, SourceFile source, byte[] export) {
    try {
      for (List<String> flags : source.otherFlags()) {
        if (!Arrays.equals(export, compiler.export(source.file(), flags))) {
          return true;
        }
      }
      return false;
    } catch (CCompiler.RefusedException _) {
      return true;
    }
  }

  private static Omission otherConfigurations(SourceFile source) {
    Set<String> differences = new LinkedHashSet<>();
    for (List<String> other : source.otherFlags()) {
      other.stream().filter(flag -> !source.flags().contains(flag)).forEach(differences::add);
      source.flags().stream().filter(flag -> !other.contains(flag)).forEach(differences::add);
    }
    return Omission.of(
        source,
        "only the first of several configurations is checked, and they differ in "
            + (differences.isEmpty() ? "the order of flags" : String.join(" ", differences)));
  }

  private static CCodebase narrowed(
      Project project,
      Map<TranslationUnit, SourceFile> units,
      List<Attempt> failed,
      List<SourceFile> varying) {
    List<SourceFile> others = otherPrograms(units);

    List<Path> programs =
        others.stream().filter(SourceFile::offersEntries).map(SourceFile::file).toList();
    Set<String> unwanted = new HashSet<>();
    others.forEach(main -> unwanted.addAll(main.targets()));
    Set<String> wanted = new HashSet<>();
    for (SourceFile source : units.values()) {
      wanted.addAll(source.role() == SourceFile.Role.NAMED ? source.targets() : Set.of());
    }
    unwanted.removeAll(wanted);
    Set<SourceFile> dropped = new HashSet<>(others);
    for (SourceFile source : project.units()) {
      if (!source.targets().isEmpty() && unwanted.containsAll(source.targets())) {
        dropped.add(source);
      }
    }
    List<String> notes = new ArrayList<>();
    if (!programs.isEmpty()) {
      notes.add(FileNames.leftOut(programs, "are programs of their own"));
    }
    List<Omission> omissions = new ArrayList<>(project.omissions());
    varying.forEach(source -> omissions.add(otherConfigurations(source)));
    omissions.removeIf(
        omission ->
            (!omission.targets().isEmpty() && unwanted.containsAll(omission.targets()))
                || others.stream().anyMatch(main -> main.file().equals(omission.file())));
    List<Omission> unneeded = new ArrayList<>();
    List<RejectedFile> refusals = new ArrayList<>();
    for (Attempt attempt : failed) {
      if (dropped.add(attempt.source())) {
        RejectedFile refusal = RejectedFile.of(attempt.source().file(), attempt.error());
        boolean isNeeded =
            attempt.source().offersEntries()
                || units.values().stream().noneMatch(each -> each.role() == SourceFile.Role.NAMED)
                || !Collections.disjoint(attempt.source().targets(), wanted);
        (isNeeded ? omissions : unneeded).add(Omission.of(attempt.source(), refusal.reason()));
        refusals.addAll(attempt.source().offersEntries() ? List.of(refusal) : List.of());
      }
    }
    notes.addAll(Omission.notes(unneeded));
    units.values().removeIf(dropped::contains);
    List<SourceFile> kept = new ArrayList<>(project.units());
    kept.removeIf(dropped::contains);
    if (kept.stream().noneMatch(SourceFile::offersEntries)) {
      throw new BadInputException(
          programs.isEmpty() ? failed.getFirst().error() : choice(programs));
    }
    return new CCodebase(
        project.narrowedTo(kept, omissions, notes),
        units,
        startsAnywhere(units) ? List.of() : programs,
        refusals);
  }

  /** The main files that must go. A listed one stays if no other file could start the program. */
  private static List<SourceFile> otherPrograms(Map<TranslationUnit, SourceFile> units) {
    List<SourceFile> mains = new ArrayList<>();
    units.forEach(
        (unit, source) -> {
          boolean isListed =
              source.role() == SourceFile.Role.LISTED
                  || source.role() == SourceFile.Role.SUPPORTING;
          if (isListed && defines(unit, StartFunction.MAIN)) {
            mains.add(source);
          }
        });
    if (!startsAnywhere(units) && mains.stream().filter(SourceFile::offersEntries).count() == 1) {
      mains.removeIf(SourceFile::offersEntries);
    }
    return mains;
  }

  /** Whether a file that the user named can start a program. */
  private static boolean startsAnywhere(Map<TranslationUnit, SourceFile> units) {
    return units.entrySet().stream()
        .filter(each -> each.getValue().role() == SourceFile.Role.NAMED)
        .map(Map.Entry::getKey)
        .anyMatch(unit -> defines(unit, StartFunction.MAIN) || defines(unit, Codebase.FUZZ_TARGET));
  }

  private static boolean defines(TranslationUnit unit, String function) {
    Declaration definition = unit.exported(function);
    return definition != null && definition.isFunction();
  }

  /** What to tell a user who has not said which program is meant. */
  static String choice(List<Path> programs) {
    return "the project has "
        + programs.size()
        + " main programs; name the main file of one after the project file: "
        + FileNames.some(programs);
  }

  /** The same units, as those of a project that says more about its files. */
  CCodebase of(Project revised) {
    return new CCodebase(revised, units, programs, refusals);
  }

  SourceFile.Role roleOf(TranslationUnit unit) {
    SourceFile source = units.get(unit);
    return source == null ? SourceFile.Role.NAMED : source.role();
  }
}
