package dev.cordon.frontend.gcc;

import dev.cordon.frontend.tree.Unit;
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

/** Exports Ada units, and all that they need. */
public record AdaCompiler(Build build, AdaRunTime runTime, AdaSources files) {
  /** Subprograms that nothing calls yet may still be entry points. */
  static final List<String> FLAGS =
      List.of("-gnatws", "-w", "-fkeep-inline-functions", "-fkeep-static-functions");

  /** Assertions and contracts are checked, and errors name files with their folders. */
  private static final List<String> PROGRAM_FLAGS = List.of("-gnata", "-gnatef");

  private static final List<String> BINDER_FILE_FLAGS = List.of("-gnatA", "-gnatWb", "-gnatiw");

  /** The units of these files and those that they need, other than the known ones. */
  public List<AdaUnit> closure(List<Path> sources, List<AdaUnit> known, Unit.Origin origin) {
    Map<String, Path> seen = new HashMap<>();
    for (AdaUnit unit : known) {
      seen.put(unit.stem(), Path.of(unit.export().name()));
    }
    List<Path> wave = new ArrayList<>();
    for (Path source : sources) {
      Path file = files.withBody(source);
      Path other = seen.putIfAbsent(AdaUnit.stemOf(Disk.nameOf(file)), file);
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
          Parallel.map(
              wave, file -> export(file, given.contains(file) ? origin : Unit.Origin.PROGRAM));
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

  /** The binder's unit, which defines {@code adainit} and {@code adafinal} for these units. */
  public Unit elaboration(List<AdaUnit> units) {
    Path body = new Binder(build, runTime).bind(units);
    return new Unit(
        "elaboration",
        Unit.Origin.GENERATED,
        run(Purpose.CODE, body, BINDER_FILE_FLAGS).getFirst());
  }

  /** The plugin's description of the subprograms that a unit sees. */
  public String signatures(Path source) {
    return Disk.text(run(Purpose.SIGNATURES, source, List.of("-gnata", "-gnatc")).getFirst());
  }

  /** Compiles one file. Its {@code .ali} file goes to the workspace. */
  static Workspace.Result compile(
      Build build, Workspace workspace, Purpose purpose, Path source, List<String> flags) {
    build.announceCompiling(source);
    List<String> arguments = new ArrayList<>(FLAGS);
    arguments.addAll(flags);
    arguments.addAll(
        List.of("-gnatO", workspace.file(AdaUnit.stemOf(Disk.nameOf(source)) + ".o").toString()));
    arguments.addAll(List.of("-dumpbase", "unit", "-xada", Disk.argument(source)));
    return build.compile(workspace, purpose, arguments);
  }

  private void addWithed(AdaUnit unit, Map<String, Path> seen, List<Path> wave) {
    for (String name : unit.information().withedFiles()) {
      Optional<Path> file = files.find(name).map(files::withBody);
      if (file.isPresent()
          && seen.putIfAbsent(AdaUnit.stemOf(Disk.nameOf(file.get())), file.get()) == null) {
        wave.add(file.get());
      }
    }
  }

  /** A subunit has no export, since it is compiled with its parent. */
  private Optional<AdaUnit> export(Path source, Unit.Origin origin) {
    List<byte[]> sections = run(Purpose.CODE, source, PROGRAM_FLAGS);
    if (sections.isEmpty()) {
      return Optional.empty();
    }
    Unit export = new Unit(source.toString(), origin, sections.getFirst());
    return Optional.of(
        new AdaUnit(source, export, new LibraryInformation(Disk.text(sections.getLast()))));
  }

  private List<byte[]> run(Purpose purpose, Path source, List<String> switches) {
    List<String> flags = new ArrayList<>(files.flagsOf(source));
    flags.addAll(switches);
    for (Path folder : files.searchPath()) {
      flags.add("-I" + Disk.argument(folder));
    }
    List<String> key = new ArrayList<>(flags);
    key.add(String.valueOf(System.getenv("ADA_INCLUDE_PATH")));
    key.add(Fingerprint.of(files.mapping()));
    return build.cached(
        Build.keyOf(purpose, source, key), workspace -> product(workspace, purpose, source, flags));
  }

  private Build.Product product(
      Workspace workspace, Purpose purpose, Path source, List<String> flags) {
    List<String> arguments = new ArrayList<>(flags);
    if (!files.mapping().isEmpty()) {
      arguments.add("-gnatem=" + workspace.write("mapping.txt", Disk.bytes(files.mapping())));
    }
    Workspace.Result result = compile(build, workspace, purpose, source, arguments);
    if (result.status() != 0 && result.output().contains(Disk.nameOf(source) + " (subunit)")) {
      return new Build.Product(List.of(), List.of(source));
    }
    result.orBadInput();
    byte[] information = Disk.read(workspace.file(AdaUnit.stemOf(Disk.nameOf(source)) + ".ali"));
    Set<Path> inputs = new LinkedHashSet<>(List.of(source, Path.of("gnat.adc")));
    inputs.addAll(AdaFlags.filesOf(flags));
    for (String name : new LibraryInformation(Disk.text(information)).sourceFiles()) {
      if (!runTime.hasSource(name)) {
        inputs.addAll(files.placesOf(Disk.folderOf(source), name));
        inputs.addAll(
            files.placesOf(Disk.folderOf(source), AdaUnit.stemOf(name) + ".adb").stream()
                .filter(file -> !Files.exists(file))
                .toList());
      }
    }
    return new Build.Product(List.of(Build.pluginOutput(workspace), information), inputs);
  }
}
