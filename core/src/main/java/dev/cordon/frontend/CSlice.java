package dev.cordon.frontend;

import dev.cordon.frontend.gcc.CCompiler;
import dev.cordon.frontend.gcc.ParallelJobs;
import dev.cordon.frontend.tree.Declaration;
import dev.cordon.frontend.tree.TranslationUnit;
import dev.cordon.project.FileNames;
import dev.cordon.project.Language;
import dev.cordon.project.Omission;
import dev.cordon.project.Project;
import dev.cordon.project.SourceFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;

/**
 * Narrows a C project to the files that can matter to some entry points: those that define them or
 * what they use, and those that share a header or a symbol with these, since a client may call them
 * first. Other main programs stay out unless they hold something that is used.
 */
final class CSlice {
  /** Code with these attributes can run, or be used, although nothing names it. */
  private static final Set<String> UNASKED =
      Set.of(
          "constructor",
          "__constructor__",
          "destructor",
          "__destructor__",
          "section",
          "__section__");

  private final CCompiler compiler;
  private final List<String> focus;
  private final Map<SourceFile, CIdentifiers> waiting = new LinkedHashMap<>();
  private final Map<SourceFile, Set<Path>> headersOf = new ConcurrentHashMap<>();
  private final Map<Path, CIdentifiers> wordsOfHeader = new ConcurrentHashMap<>();
  private final List<Omission> omissions = new ArrayList<>();
  private final Set<SourceFile> broken = new HashSet<>();

  /** These four are of the files that are in the slice so far. */
  private final Set<Path> headers = new HashSet<>();

  private final Set<String> defined = new HashSet<>();
  private final Set<String> variables = new HashSet<>();
  private final Set<String> mentioned = new HashSet<>();

  private CSlice(CCompiler compiler, Project project) {
    this.compiler = compiler;
    focus = project.request().focus();
    project.units().forEach(source -> waiting.put(source, CIdentifiers.in(source.file())));
  }

  /** Firmware stays whole, since any file may hold a handler, and so does C beside Ada. */
  static Project of(CCompiler compiler, Project project) {
    List<String> focus = project.request().focus();
    boolean applies =
        !focus.isEmpty()
            && project.units().size() > 1
            && !project.target().isBoard()
            && !focus.contains(StartFunction.MAIN)
            && !focus.contains(Codebase.FUZZ_TARGET)
            && project.units().stream().allMatch(source -> source.language() == Language.C);
    return applies ? new CSlice(compiler, project).narrow(project) : project;
  }

  private Project narrow(Project project) {
    List<SourceFile> wave =
        matching(
            source ->
                source.role() == SourceFile.Role.MODEL
                    || (!isProgram(source) && mayDefineFocus(source)));
    mentioned.addAll(focus);
    do {
      add(wave);
      wave = matching(source -> !isProgram(source) && isRelated(source));
      wave = wave.isEmpty() ? matching(source -> isProgram(source) && isUsed(source)) : wave;
    } while (!wave.isEmpty());
    if (!defined.containsAll(focus)) {
      return project;
    }
    List<SourceFile> kept = new ArrayList<>(project.units());
    kept.removeIf(source -> waiting.containsKey(source) || broken.contains(source));
    omissions.addAll(project.omissions());
    List<Path> unneeded = waiting.keySet().stream().map(SourceFile::file).toList();
    omissions.removeIf(omission -> unneeded.contains(omission.file()));
    return project.narrowedTo(
        kept,
        omissions,
        unneeded.isEmpty()
            ? List.of()
            : List.of(FileNames.leftOut(unneeded, "--entry does not need")));
  }

  private List<SourceFile> matching(Predicate<SourceFile> test) {
    return ParallelJobs.map(
            List.copyOf(waiting.keySet()), source -> Optional.of(source).filter(test))
        .stream()
        .flatMap(Optional::stream)
        .toList();
  }

  private void add(List<SourceFile> wave) {
    List<Optional<TranslationUnit>> units = ParallelJobs.map(wave, this::compile);
    for (int i = 0; i < wave.size(); i++) {
      SourceFile source = wave.get(i);
      if (units.get(i).isPresent()) {
        add(source, units.get(i).get());
      }
      waiting.remove(source);
    }
  }

  private void add(SourceFile source, TranslationUnit unit) {
    headers.addAll(headersOf(source));
    mentioned.addAll(unit.words());
    for (Declaration definition : unit.definitions()) {
      if (definition.linkage() != Declaration.Linkage.LOCAL || focus.contains(definition.name())) {
        defined.add(definition.name());
        if (!definition.isFunction() || definition.linkage() == Declaration.Linkage.WEAK) {
          variables.add(definition.name());
        }
      }
    }
  }

  /** A file that does not compile rules out a proof, but the others are still searched. */
  private Optional<TranslationUnit> compile(SourceFile source) {
    try {
      return Optional.of(
          new TranslationUnit(
              source.file().toString(),
              TranslationUnit.Origin.PROGRAM,
              compiler.export(source.file(), source.flags())));
    } catch (CCompiler.RefusedException e) {
      if (source.role() == SourceFile.Role.NAMED) {
        synchronized (this) {
          broken.add(source);
          omissions.add(Omission.of(source, RejectedFile.of(source.file(), e.messages()).reason()));
        }
      }
      return Optional.empty();
    }
  }

  private CIdentifiers wordsOf(SourceFile source) {
    return Objects.requireNonNull(waiting.get(source));
  }

  private boolean isProgram(SourceFile source) {
    return wordsOf(source).outer().contains(StartFunction.MAIN);
  }

  private boolean mayDefineFocus(SourceFile source) {
    return !Collections.disjoint(wordsOf(source).outer(), focus);
  }

  private boolean isUsed(SourceFile program) {
    CIdentifiers words = wordsOf(program);
    return !Collections.disjoint(words.all(), variables)
        || !Collections.disjoint(words.all(), UNASKED)
        || mayDefineUsed(words);
  }

  private boolean mayDefineUsed(CIdentifiers words) {
    return words.outer().stream()
        .anyMatch(
            word ->
                mentioned.contains(word)
                    && !defined.contains(word)
                    && !word.equals(StartFunction.MAIN));
  }

  private boolean isRelated(SourceFile source) {
    return isRelated(wordsOf(source))
        || wordsOf(source).all().stream().anyMatch(StatefulFunctions::contains)
        || headersOf(source).stream()
            .anyMatch(
                header ->
                    headers.contains(header)
                        || isRelated(wordsOfHeader.computeIfAbsent(header, CIdentifiers::in)));
  }

  private boolean isRelated(CIdentifiers words) {
    return !Collections.disjoint(words.all(), defined)
        || !Collections.disjoint(words.all(), UNASKED)
        || mayDefineUsed(words);
  }

  private Set<Path> headersOf(SourceFile source) {
    return headersOf.computeIfAbsent(
        source, _ -> compiler.ownHeaders(source.file(), source.flags()));
  }
}
