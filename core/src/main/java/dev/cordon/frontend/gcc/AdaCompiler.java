package dev.cordon.frontend.gcc;

import dev.cordon.frontend.tree.TranslationUnit;
import dev.cordon.project.AdaFlags;
import dev.cordon.project.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** Exports Ada units, and all that they need. */
public record AdaCompiler(CachedBuild build, AdaRunTime runTime, AdaSources files) {
  /** Subprograms that nothing calls yet may still be entry points. */
  static final List<String> FLAGS =
      List.of("-gnatws", "-w", "-fkeep-inline-functions", "-fkeep-static-functions");

  /** Assertions and contracts are checked, and errors name files with their folders. */
  private static final List<String> PROGRAM_FLAGS = List.of("-gnata", "-gnatef");

  private static final List<String> BINDER_FILE_FLAGS = List.of("-gnatA", "-gnatWb", "-gnatiw");

  /** Configuration pragmas that undo {@code -gnatp}, and the program's own suppressions. */
  private static final String NOTHING_SUPPRESSED =
      """
      pragma Unsuppress (Overflow_Check);
      pragma Unsuppress (Range_Check);
      pragma Ignore_Pragma (Suppress);
      pragma Ignore_Pragma (Suppress_All);
      """;

  /** The units of these files and those that they need, other than the known ones. */
  public List<AdaUnit> closure(
      List<Path> sources, List<AdaUnit> known, TranslationUnit.Origin origin) {
    Map<String, Path> seen = new HashMap<>();
    for (AdaUnit unit : known) {
      seen.put(unit.stem(), Path.of(unit.export().name()));
    }
    List<Path> wave = new ArrayList<>();
    for (Path source : sources) {
      Path file = files.withBody(source);
      Path other = seen.putIfAbsent(AdaUnit.stemOf(DiskAccess.nameOf(file)), file);
      if (other == null) {
        wave.add(file);
      } else if (!other.toAbsolutePath().normalize().equals(file.toAbsolutePath().normalize())) {
        throw new BadInputException(other + " and " + file + " hold the same Ada unit");
      }
    }
    Set<Path> given = Set.copyOf(wave);
    List<AdaUnit> units = new ArrayList<>();
    while (!wave.isEmpty()) {
      List<Optional<AdaUnit>> compiled =
          ParallelJobs.map(
              wave,
              file -> export(file, given.contains(file) ? origin : TranslationUnit.Origin.PROGRAM));
      wave = new ArrayList<>();
      for (Optional<AdaUnit> unit : compiled) {
        if (unit.isPresent()) {
          units.add(unit.get());
          addWithed(unit.get(), seen, wave);
        }
      }
    }
    return units;
  }

  /** The same units, compiled so that every range and overflow is checked. */
  public List<AdaUnit> unsuppressed(List<AdaUnit> units) {
    Path pragmas =
        build.publish(new TreeMap<>(Map.of("unsuppress.adc", NOTHING_SUPPRESSED))).getFirst();
    return ParallelJobs.map(
        units,
        unit -> {
          List<String> switches = switchesFor(unit.source(), unit.export().origin());
          switches.add("-gnatec=" + pragmas);
          return unit.unsuppressed(run(ExportKind.CODE, unit.source(), switches).getFirst());
        });
  }

  /** The binder's unit, which defines {@code adainit} and {@code adafinal} for these units. */
  public TranslationUnit elaboration(List<AdaUnit> units) {
    Path body = new Binder(build, runTime).bind(units);
    return new TranslationUnit(
        "elaboration",
        TranslationUnit.Origin.GENERATED,
        run(ExportKind.CODE, body, BINDER_FILE_FLAGS).getFirst());
  }

  /** The plugin's description of the subprograms that a unit sees. */
  public String signatures(Path source) {
    return DiskAccess.text(
        run(ExportKind.SIGNATURES, source, List.of("-gnata", "-gnatc")).getFirst());
  }

  /** Compiles one file. Its {@code .ali} file goes to the workspace. */
  static Workspace.Result compile(
      CachedBuild build, Workspace workspace, ExportKind purpose, Path source, List<String> flags) {
    build.announceCompiling(source);
    List<String> arguments = new ArrayList<>(FLAGS);
    arguments.addAll(build.machineFlags());
    arguments.addAll(flags);
    arguments.addAll(
        List.of(
            "-gnatO", workspace.file(AdaUnit.stemOf(DiskAccess.nameOf(source)) + ".o").toString()));
    arguments.addAll(List.of("-dumpbase", "unit", "-xada", DiskAccess.argument(source)));
    return build.compile(workspace, purpose, arguments);
  }

  private void addWithed(AdaUnit unit, Map<String, Path> seen, List<Path> wave) {
    for (String name : unit.information().withedFiles()) {
      Optional<Path> file = files.find(name).map(files::withBody);
      if (file.isPresent()
          && seen.putIfAbsent(AdaUnit.stemOf(DiskAccess.nameOf(file.get())), file.get()) == null) {
        wave.add(file.get());
      }
    }
  }

  /** A subunit has no export, since it is compiled with its parent. */
  private Optional<AdaUnit> export(Path source, TranslationUnit.Origin origin) {
    List<byte[]> sections = run(ExportKind.CODE, source, switchesFor(source, origin));
    if (sections.isEmpty()) {
      return Optional.empty();
    }
    TranslationUnit export = new TranslationUnit(source.toString(), origin, sections.getFirst());
    return Optional.of(
        new AdaUnit(source, export, new LibraryInformation(DiskAccess.text(sections.getLast()))));
  }

  /** The plugin is told whether the user's own build checks assertions, as far as that is known. */
  private List<String> switchesFor(Path source, TranslationUnit.Origin origin) {
    List<String> switches = new ArrayList<>(PROGRAM_FLAGS);
    if (origin == TranslationUnit.Origin.PROGRAM) {
      List<String> own = files.flagsOf(source);
      String assertions = own.isEmpty() ? "unknown" : own.contains("-gnata") ? "on" : "off";
      switches.add("-fplugin-arg-cordon-assertions=" + assertions);
    }
    return switches;
  }

  private List<byte[]> run(ExportKind purpose, Path source, List<String> switches) {
    List<String> flags = new ArrayList<>(files.flagsOf(source));
    flags.addAll(switches);
    for (Path folder : files.searchPath()) {
      flags.add("-I" + DiskAccess.argument(folder));
    }
    List<String> key = new ArrayList<>(flags);
    key.add(String.valueOf(System.getenv("ADA_INCLUDE_PATH")));
    key.add(Checksum.of(files.mapping()));
    return build.cached(
        CachedBuild.keyOf(purpose, source, key),
        workspace -> product(workspace, purpose, source, flags));
  }

  private CachedBuild.Product product(
      Workspace workspace, ExportKind purpose, Path source, List<String> flags) {
    List<String> arguments = new ArrayList<>(flags);
    if (!files.mapping().isEmpty()) {
      arguments.add("-gnatem=" + workspace.write("mapping.txt", DiskAccess.bytes(files.mapping())));
    }
    Workspace.Result result = compile(build, workspace, purpose, source, arguments);
    if (result.status() != 0
        && result.output().contains(DiskAccess.nameOf(source) + " (subunit)")) {
      return new CachedBuild.Product(List.of(), List.of(source));
    }
    result.orBadInput();
    byte[] information =
        DiskAccess.read(workspace.file(AdaUnit.stemOf(DiskAccess.nameOf(source)) + ".ali"));
    Set<Path> inputs = new LinkedHashSet<>(List.of(source, Path.of("gnat.adc")));
    inputs.addAll(AdaFlags.filesOf(flags));
    for (String name : new LibraryInformation(DiskAccess.text(information)).sourceFiles()) {
      if (!runTime.hasSource(name)) {
        inputs.addAll(files.placesOf(DiskAccess.folderOf(source), name));
        inputs.addAll(
            files.placesOf(DiskAccess.folderOf(source), AdaUnit.stemOf(name) + ".adb").stream()
                .filter(file -> !Files.exists(file))
                .toList());
      }
    }
    return new CachedBuild.Product(
        List.of(CachedBuild.pluginOutput(workspace), information), inputs);
  }
}
