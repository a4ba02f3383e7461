package dev.cordon.frontend;

import dev.cordon.frontend.gcc.AdaCompiler;
import dev.cordon.frontend.gcc.AdaRunTime;
import dev.cordon.frontend.gcc.AdaSources;
import dev.cordon.frontend.gcc.AdaUnit;
import dev.cordon.frontend.gcc.CachedBuild;
import dev.cordon.frontend.gcc.LibraryModels;
import dev.cordon.frontend.tree.Declaration;
import dev.cordon.frontend.tree.TranslationUnit;
import dev.cordon.project.BadInputException;
import dev.cordon.project.Language;
import dev.cordon.project.Project;
import dev.cordon.target.Compilers;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The Ada side of a codebase.
 *
 * @param given the units of the project's own sources
 * @param units those, generated ones, and all that they need outside the run time
 */
record AdaCodebase(
    Compilers.Gcc gnat,
    AdaRunTime runTime,
    LibraryModels models,
    AdaSources files,
    List<AdaUnit> given,
    List<AdaUnit> units,
    TranslationUnit elaboration) {
  static final String MAIN_PREFIX = "_ada_";

  static AdaCompiler compilerFor(CachedBuild any, Project project) {
    CachedBuild build = any.using(gnatOf(project));
    return new AdaCompiler(build, new AdaRunTime(build), new AdaSources(project));
  }

  private static Compilers.Gcc gnatOf(Project project) {
    return project
        .target()
        .compilers()
        .ada()
        .orElseThrow(
            () ->
                new BadInputException(
                    "on x86, Ada can be checked under the data model LP64 only; see --target"));
  }

  static AdaCodebase load(CachedBuild any, Project project) {
    List<Path> sources = project.sourcesIn(Language.ADA);
    AdaCompiler compiler = compilerFor(any, project);
    List<AdaUnit> units =
        compiler.closure(AdaSlice.roots(project), List.of(), TranslationUnit.Origin.PROGRAM);
    if (units.isEmpty()) {
      throw new BadInputException(
          sources.getFirst() + " is a subunit; name the unit that it is a part of");
    }
    Set<String> stems = new HashSet<>();
    for (Path source : sources) {
      stems.add(AdaUnit.stemOf(String.valueOf(compiler.files().withBody(source).getFileName())));
    }
    List<AdaUnit> given = new ArrayList<>(units);
    given.removeIf(unit -> !stems.contains(unit.stem()));
    return new AdaCodebase(
        gnatOf(project),
        compiler.runTime(),
        LibraryModels.ofAda(compiler.build(), project.target()),
        compiler.files(),
        given,
        units,
        compiler.elaboration(units));
  }

  AdaCompiler compiler(CachedBuild build) {
    return new AdaCompiler(build.using(gnat), runTime, files);
  }

  AdaCodebase with(CachedBuild build, List<Path> drivers) {
    AdaCompiler compiler = compiler(build);
    List<AdaUnit> all = new ArrayList<>(units);
    all.addAll(compiler.closure(drivers, units, TranslationUnit.Origin.GENERATED));
    return new AdaCodebase(gnat, runTime, models, files, given, all, compiler.elaboration(all));
  }

  /** This codebase with the checks that the program suppresses. It has no drivers yet. */
  AdaCodebase unsuppressed(CachedBuild build) {
    List<AdaUnit> all = compiler(build).unsuppressed(units);
    List<AdaUnit> own = new ArrayList<>();
    for (AdaUnit unit : given) {
      own.add(all.get(units.indexOf(unit)));
    }
    return new AdaCodebase(gnat, runTime, models, files, own, all, elaboration);
  }

  List<TranslationUnit> exports() {
    List<TranslationUnit> exports = new ArrayList<>(List.of(elaboration));
    for (AdaUnit unit : units) {
      exports.add(unit.export());
    }
    return exports;
  }

  Optional<AdaUnit> unitOf(TranslationUnit export) {
    for (AdaUnit unit : units) {
      if (unit.export().equals(export)) {
        return Optional.of(unit);
      }
    }
    return Optional.empty();
  }

  /** The given subprograms that could be a main program, and that no other unit names. */
  List<Declaration> mainPrograms() {
    List<Declaration> mains = new ArrayList<>();
    for (AdaUnit unit : given) {
      if (unit.canBeMainProgram() && given.stream().noneMatch(other -> other.withs(unit))) {
        for (Declaration definition : unit.export().definitions()) {
          if (definition.isFunction() && definition.linkName().startsWith(MAIN_PREFIX)) {
            mains.add(definition);
          }
        }
      }
    }
    return mains;
  }
}
