package dev.cordon.frontend;

import dev.cordon.frontend.gcc.AdaUnit;
import dev.cordon.frontend.gcc.CCompiler;
import dev.cordon.frontend.gcc.CachedBuild;
import dev.cordon.frontend.gcc.LibraryModels;
import dev.cordon.frontend.gcc.Toolchain;
import dev.cordon.frontend.tree.Declaration;
import dev.cordon.frontend.tree.TranslationUnit;
import dev.cordon.ir.Body;
import dev.cordon.ir.Function;
import dev.cordon.ir.Program;
import dev.cordon.project.BadInputException;
import dev.cordon.project.Installation;
import dev.cordon.project.Language;
import dev.cordon.project.Omission;
import dev.cordon.project.Project;
import dev.cordon.project.SourceFile;
import dev.cordon.project.ldscript.LinkerScript;
import dev.cordon.property.Property;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A compiled project, from which programs are linked. Safe for use by several threads. */
public final class Codebase {
  public static final String FUZZ_TARGET = "LLVMFuzzerTestOneInput";

  /** What stays the same when generated sources are added. */
  private record Setting(
      Project project, Toolchain toolchain, Consumer<String> progress, Set<Property> checked) {
    CachedBuild build(Instant deadline) {
      return new CachedBuild(toolchain, deadline, progress);
    }

    CCompiler compiler(CachedBuild build, List<Path> furtherFolders) {
      List<Path> folders = new ArrayList<>(project.includeFolders());
      folders.addAll(furtherFolders);
      return new CCompiler(
          build.using(project.target().compilers().c()), folders, project.macros());
    }
  }

  private static final Duration TIME_FOR_ONE_FILE = Duration.ofMinutes(2);

  private final Setting setting;
  private final CCodebase c;
  private final List<TranslationUnit> cUnits;
  private final LibraryModels models;
  private final @Nullable AdaCodebase ada;
  private final SymbolResolver definitions;
  private final List<Map.Entry<Stubs, Linker>> linkers = new ArrayList<>();

  private Codebase(
      Setting setting,
      CCodebase c,
      List<TranslationUnit> cUnits,
      LibraryModels models,
      @Nullable AdaCodebase ada) {
    this.setting = setting;
    this.c = c;
    this.cUnits = cUnits;
    this.models = models;
    this.ada = ada;
    List<TranslationUnit> units = new ArrayList<>(cUnits);
    units.addAll(ada == null ? List.of() : ada.exports());
    this.definitions = new SymbolResolver(units, c, models, ada);
  }

  /**
   * Compiles whatever the cache lacks.
   *
   * @param progress hears, from any thread, a phrase for each step that may take long
   * @throws BadInputException with the compiler's message
   * @throws dev.cordon.project.CompileTimeoutException after ending the compilers
   */
  public static Codebase load(
      Project project, Installation installation, Instant deadline, Consumer<String> progress) {
    return load(project, new Toolchain(installation), deadline, progress);
  }

  /** The same, for a caller who follows {@link Toolchain#timeOfPreparation}. */
  public static Codebase load(
      Project project, Toolchain toolchain, Instant deadline, Consumer<String> progress) {
    Setting setting = new Setting(project, toolchain, progress, Set.of());
    CachedBuild build = setting.build(deadline);
    Toolchain gcc = toolchain.of(project.target().compilers().c());
    List<String> doubts = gcc.isTested() ? List.of() : List.of(gcc.doubt());
    CCodebase c =
        CCodebase.load(
            setting.compiler(build, List.of()),
            project.narrowedTo(project.units(), project.omissions(), doubts));
    AdaCodebase ada = null;
    if (!project.sourcesIn(Language.ADA).isEmpty()) {
      c = c.of(AdaSlice.withoutIncomplete(build, c.project()));
      ada = AdaCodebase.load(build, c.project());
      if (!project.request().focus().isEmpty()) {
        c = c.of(AdaSlice.offering(c.project(), ada));
      }
    }
    return new Codebase(
        setting,
        c,
        List.copyOf(c.units().keySet()),
        LibraryModels.ofC(build, project.target()),
        ada);
  }

  /** The project, without the files that play no part. */
  public Project project() {
    return c.project();
  }

  /** The files that would offer entry points if they compiled. */
  public List<RejectedFile> refusals() {
    return c.refusals();
  }

  /** The source file of each compilation unit, generated drivers included. */
  public List<Path> units() {
    List<Path> files = new ArrayList<>();
    cUnits.forEach(unit -> files.add(Path.of(unit.name())));
    if (ada != null) {
      ada.units().forEach(unit -> files.add(Path.of(unit.export().name())));
    }
    return files;
  }

  /**
   * This codebase with the checks that only some properties need. It throws as {@link #load} does.
   */
  public Codebase checking(Set<Property> properties, Instant deadline) {
    if (!properties.contains(Property.NO_OVERFLOW)) {
      return this;
    }
    Setting checked =
        new Setting(setting.project(), setting.toolchain(), setting.progress(), properties);
    return new Codebase(
        checked, c, cUnits, models, ada == null ? null : ada.unsuppressed(setting.build(deadline)));
  }

  /** This codebase with further sources. It throws as {@link #load} does. */
  public Codebase with(List<GeneratedSource> drivers, Instant deadline) {
    CachedBuild build = setting.build(deadline);
    List<TranslationUnit> units = new ArrayList<>(cUnits);
    Path runtime = setting.toolchain().installation().runtime();
    CCompiler compiler = setting.compiler(build, List.of(runtime.resolve("driver"), runtime));
    List<Path> inAda = new ArrayList<>();
    for (Path file : publish(build, drivers)) {
      Language language = Language.of(file.toString()).orElse(null);
      if (language == Language.C) {
        units.add(
            new TranslationUnit(
                file.toString(),
                TranslationUnit.Origin.GENERATED,
                compiler.exportOrFail(file, List.of())));
      } else if (language == Language.ADA) {
        inAda.add(file);
      }
    }
    return new Codebase(
        setting,
        c,
        units,
        models,
        inAda.isEmpty() ? ada : Objects.requireNonNull(ada).with(build, inAda));
  }

  /**
   * This codebase with a C file whose functions count as the program's. It throws as {@link #load}
   * does.
   */
  public Codebase withOwn(GeneratedSource generated, List<String> flags, Instant deadline) {
    CachedBuild build = setting.build(deadline);
    Path file = publish(build, List.of(generated)).getFirst();
    byte[] export = setting.compiler(build, List.of()).exportOrFail(file, flags);
    TranslationUnit unit =
        new TranslationUnit(file.toString(), TranslationUnit.Origin.PROGRAM, export);
    Map<TranslationUnit, SourceFile> own = new LinkedHashMap<>(c.units());
    own.put(
        unit,
        new SourceFile(file, Language.C, SourceFile.Role.SUPPORTING, flags, Set.of(), List.of()));
    List<TranslationUnit> units = new ArrayList<>(cUnits);
    units.add(unit);
    return new Codebase(
        setting, new CCodebase(project(), own, c.programs(), c.refusals()), units, models, ada);
  }

  public Codebase omitting(Omission omission) {
    List<Omission> omissions = new ArrayList<>(project().omissions());
    omissions.add(omission);
    Project narrowed = project().narrowedTo(project().units(), omissions, List.of());
    return new Codebase(setting, c.of(narrowed), cUnits, models, ada);
  }

  /**
   * The flags that give one of the C {@link #units} its meaning in a build without optimisation.
   */
  public List<String> flagsOf(Path unit, Instant deadline) {
    for (SourceFile source : c.units().values()) {
      if (source.file().equals(unit)) {
        return setting.compiler(setting.build(deadline), List.of()).unoptimised(source.flags());
      }
    }
    return List.of();
  }

  /** For each of the project's units, the names of the headers or specifications that it reads. */
  public Map<Path, Set<String>> namesRead(Instant deadline) {
    CCompiler compiler = setting.compiler(setting.build(deadline), List.of());
    Map<Path, Set<String>> names = new HashMap<>();
    for (SourceFile source : c.units().values()) {
      names.put(
          source.file(),
          compiler.ownHeaders(source.file(), source.flags()).stream()
              .map(header -> String.valueOf(header.getFileName()))
              .collect(Collectors.toSet()));
    }
    for (AdaUnit unit : ada == null ? List.<AdaUnit>of() : ada.units()) {
      names.put(Path.of(unit.export().name()), unit.namesRead());
    }
    return names;
  }

  /** The plugin's description of the functions of one of the project's C files. */
  public String signatures(Path source, Instant deadline) {
    return setting
        .compiler(setting.build(deadline), List.of())
        .signatures(source, project().unitOf(source).orElseThrow().flags());
  }

  /** The plugin's description of the functions of a generated C file. */
  public String signatures(GeneratedSource probe, List<String> flags, Instant deadline) {
    CachedBuild build = setting.build(deadline);
    return setting
        .compiler(build, List.of())
        .signatures(publish(build, List.of(probe)).getFirst(), flags);
  }

  /** The plugin's description of the subprograms that a generated Ada unit sees. */
  public String signatures(GeneratedSource probe, Instant deadline) {
    CachedBuild build = setting.build(deadline);
    return Objects.requireNonNull(ada)
        .compiler(build)
        .signatures(publish(build, List.of(probe)).getFirst());
  }

  /** What the project's own sources define, in the compiler's order. */
  public List<Subprogram> subprograms() {
    List<Subprogram> subprograms = new ArrayList<>();
    for (Declaration function : ownFunctions()) {
      subprograms.add(
          new Subprogram(
              definitions.nameOf(function),
              function.linkName(),
              languageOf(function),
              function.linkage() != Declaration.Linkage.LOCAL
                  && function.linkage() != Declaration.Linkage.INLINE,
              function.parameterCount(),
              function.location()));
    }
    return subprograms;
  }

  /**
   * The name of the main program, or else of libFuzzer's entry point.
   *
   * @throws BadInputException if a project has several main programs in C
   */
  public Optional<String> defaultEntry() {
    List<Declaration> adaMains = ada == null ? List.of() : ada.mainPrograms();
    if (definesFunction(StartFunction.MAIN)) {
      return Optional.of(StartFunction.MAIN);
    }
    if (adaMains.size() == 1) {
      return Optional.of(definitions.nameOf(adaMains.getFirst()));
    }
    if (!c.programs().isEmpty()) {
      throw new BadInputException(CCodebase.choice(c.programs()));
    }
    Declaration target = definitions.own(FUZZ_TARGET);
    return target != null
            && target.isFunction()
            && c.roleOf(target.unit()) != SourceFile.Role.SUPPORTING
        ? Optional.of(FUZZ_TARGET)
        : Optional.empty();
  }

  /**
   * A program that starts at a main program, at libFuzzer's entry point or at a function without
   * parameters. Any other name is bad input.
   */
  public Program program(String entry, Stubs stubs) {
    List<Declaration> named = functionsNamed(entry);
    if (named.isEmpty()) {
      throw new BadInputException("the sources define no function " + entry);
    }
    for (Declaration function : named) {
      if (function.parameterCount() == 0
          || entry.equals(StartFunction.MAIN)
          || entry.equals(FUZZ_TARGET)) {
        return link(definitions.nameOf(function), function, stubs, StartFunction.Kind.DIRECT);
      }
    }
    throw new BadInputException(entry + " has parameters, so it needs a driver");
  }

  /** A program that enters {@code entry} through a generated function without parameters. */
  public Program drivenProgram(String entry, String driverLinkName, Stubs stubs) {
    return link(
        entry,
        Objects.requireNonNull(definitions.own(driverLinkName), driverLinkName),
        stubs,
        StartFunction.Kind.DRIVEN);
  }

  /** The code of one of the {@link #subprograms}, or of any external function of the project. */
  public Optional<Function> function(String linkName, Stubs stubs) {
    return Optional.ofNullable(definitions.own(linkName))
        .filter(Declaration::isFunction)
        .map(definition -> (Function) linker(stubs).symbolOf(definition));
  }

  /** The main program as it runs with {@code argc == 0}, if it reads its command line at all. */
  public Optional<Program> programWithEmptyCommandLine(String entry, Stubs stubs) {
    if (!entry.equals(StartFunction.MAIN) || !definesFunction(entry)) {
      return Optional.empty();
    }
    Declaration main = Objects.requireNonNull(definitions.own(entry));
    return MainArguments.readBy((Function) linker(stubs).symbolOf(main)) == 0
        ? Optional.empty()
        : Optional.of(link(entry, main, stubs, StartFunction.Kind.EMPTY_COMMAND_LINE));
  }

  private Program link(String name, Declaration entry, Stubs stubs, StartFunction.Kind kind) {
    Linker linker = linker(stubs);
    Supplier<Body> body =
        () -> {
          StartFunction start = new StartFunction(linker, definitions, project().notes(), kind);
          return ada == null
              ? start.inC(cUnits, entry, project().linkerScript().flatMap(LinkerScript::entry))
              : start.withAda(cUnits, entry);
        };
    String linkName =
        (kind == StartFunction.Kind.EMPTY_COMMAND_LINE ? "bare start:" : "start:")
            + linker.symbolOf(entry).linkName();
    return new Program(
        linker.targetAsLinked(),
        name,
        (Function) linker.function(linkName, "", Function.Owner.LIBRARY, body));
  }

  /** Programs with the same stubs share their symbols, so that each function is lowered once. */
  private synchronized Linker linker(Stubs stubs) {
    for (Map.Entry<Stubs, Linker> known : linkers) {
      if (known.getKey().equals(stubs)) {
        return known.getValue();
      }
    }
    Linker linker =
        new Linker(
            new OwnSources(
                c,
                ada,
                () ->
                    setting.compiler(
                        setting.build(Instant.now().plus(TIME_FOR_ONE_FILE)), List.of())),
            definitions,
            ada == null ? null : ada.runTime(),
            stubs,
            setting.checked());
    linkers.add(Map.entry(stubs, linker));
    return linker;
  }

  private boolean definesFunction(String linkName) {
    Declaration definition = definitions.own(linkName);
    return definition != null && definition.isFunction();
  }

  private List<Declaration> functionsNamed(String name) {
    if (definesFunction(name)) {
      return List.of(Objects.requireNonNull(definitions.own(name)));
    }
    List<Declaration> named = new ArrayList<>();
    for (Declaration function : ownFunctions()) {
      String known = definitions.nameOf(function);
      boolean matches =
          languageOf(function) == Language.ADA ? known.equalsIgnoreCase(name) : known.equals(name);
      if (matches) {
        named.add(function);
      }
    }
    return named;
  }

  private Language languageOf(Declaration definition) {
    return c.units().containsKey(definition.unit()) ? Language.C : Language.ADA;
  }

  private List<Declaration> ownFunctions() {
    List<TranslationUnit> units = new ArrayList<>(cUnits);
    for (AdaUnit unit : ada == null ? List.<AdaUnit>of() : ada.given()) {
      units.add(unit.export());
    }
    List<Declaration> functions = new ArrayList<>();
    for (TranslationUnit unit : units) {
      for (Declaration definition : unit.definitions()) {
        if (definition.isFunction()
            && definitions.ownerOf(definition) == Function.Owner.PROGRAM
            && definition.isWritten()
            && !definitions.isReplaced(definition)) {
          functions.add(definition);
        }
      }
    }
    return functions;
  }

  private static List<Path> publish(CachedBuild build, List<GeneratedSource> sources) {
    SortedMap<String, String> files = new TreeMap<>();
    for (GeneratedSource source : sources) {
      files.put(source.fileName(), source.text());
    }
    return build.publish(files);
  }
}
