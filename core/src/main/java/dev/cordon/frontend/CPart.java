package dev.cordon.frontend;

import dev.cordon.frontend.gcc.CCompiler;
import dev.cordon.frontend.gcc.Parallel;
import dev.cordon.frontend.tree.Declaration;
import dev.cordon.frontend.tree.Unit;
import dev.cordon.project.BadInputException;
import dev.cordon.project.FileNames;
import dev.cordon.project.Language;
import dev.cordon.project.Project;
import dev.cordon.project.Source;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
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
record CPart(
    Project project, Map<Unit, Source> units, List<Path> programs, List<Refusal> refusals) {

  private record Attempt(Source source, @Nullable Unit unit, String error) {}

  static CPart load(CCompiler compiler, Project project) {
    List<Source> sources = new ArrayList<>(project.units());
    sources.removeIf(source -> source.language() != Language.C);
    Map<Unit, Source> units = new LinkedHashMap<>();
    List<Attempt> failed = new ArrayList<>();
    for (Attempt attempt : Parallel.map(sources, source -> attempt(compiler, source))) {
      if (attempt.unit() != null) {
        units.put(attempt.unit(), attempt.source());
      } else {
        failed.add(attempt);
      }
    }
    return project.hasProjectFile()
        ? narrowed(project, units, failed)
        : new CPart(project, units, List.of(), List.of());
  }

  private static Attempt attempt(CCompiler compiler, Source source) {
    boolean isModel = source.role() == Source.Role.MODEL;
    try {
      byte[] export = compiler.export(source.file(), source.flags());
      Unit.Origin origin = isModel ? Unit.Origin.GENERATED : Unit.Origin.PROGRAM;
      return new Attempt(source, new Unit(source.file().toString(), origin, export), "");
    } catch (CCompiler.RefusedException e) {
      if (isModel || source.role() == Source.Role.NAMED) {
        throw new BadInputException(e.messages(), e);
      }
      return new Attempt(source, null, e.messages());
    }
  }

  private static CPart narrowed(Project project, Map<Unit, Source> units, List<Attempt> failed) {
    List<Source> others = otherPrograms(units);

    List<Path> programs = others.stream().filter(Source::offersEntries).map(Source::file).toList();
    Set<String> unwanted = new HashSet<>();
    others.forEach(main -> unwanted.addAll(main.targets()));
    units.forEach(
        (_, source) -> {
          if (source.role() == Source.Role.NAMED) {
            unwanted.removeAll(source.targets());
          }
        });
    Set<Source> dropped = new HashSet<>(others);
    for (Source source : project.units()) {
      if (!source.targets().isEmpty() && unwanted.containsAll(source.targets())) {
        dropped.add(source);
      }
    }
    List<String> notes = new ArrayList<>();
    if (!programs.isEmpty()) {
      notes.add(FileNames.leftOut(programs, "are programs of their own"));
    }
    List<Refusal> refusals = new ArrayList<>();
    for (Attempt attempt : failed) {
      if (dropped.add(attempt.source())) {
        Refusal refusal = Refusal.of(attempt.source().file(), attempt.error());
        notes.add(refusal.file() + " plays no part, since " + refusal.reason());
        refusals.addAll(attempt.source().offersEntries() ? List.of(refusal) : List.of());
      }
    }
    units.values().removeIf(dropped::contains);
    List<Source> kept = new ArrayList<>(project.units());
    kept.removeIf(dropped::contains);
    if (kept.stream().noneMatch(Source::offersEntries)) {
      throw new BadInputException(
          programs.isEmpty() ? failed.getFirst().error() : choice(programs));
    }
    return new CPart(
        project.narrowedTo(kept, notes),
        units,
        startsAnywhere(units) ? List.of() : programs,
        refusals);
  }

  /** The main files that must go. A listed one stays if no other file could start the program. */
  private static List<Source> otherPrograms(Map<Unit, Source> units) {
    List<Source> mains = new ArrayList<>();
    units.forEach(
        (unit, source) -> {
          boolean isListed =
              source.role() == Source.Role.LISTED || source.role() == Source.Role.SUPPORTING;
          if (isListed && defines(unit, Start.MAIN)) {
            mains.add(source);
          }
        });
    if (!startsAnywhere(units) && mains.stream().filter(Source::offersEntries).count() == 1) {
      mains.removeIf(Source::offersEntries);
    }
    return mains;
  }

  /** Whether a file that the user named can start a program. */
  private static boolean startsAnywhere(Map<Unit, Source> units) {
    return units.entrySet().stream()
        .filter(each -> each.getValue().role() == Source.Role.NAMED)
        .map(Map.Entry::getKey)
        .anyMatch(unit -> defines(unit, Start.MAIN) || defines(unit, Start.FUZZ_TARGET));
  }

  private static boolean defines(Unit unit, String function) {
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

  Source.Role roleOf(Unit unit) {
    Source source = units.get(unit);
    return source == null ? Source.Role.NAMED : source.role();
  }
}
