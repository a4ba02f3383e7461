package dev.cordon.compare.executable;

import dev.cordon.frontend.gcc.AdaUnit;
import dev.cordon.project.Language;
import dev.cordon.project.Project;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;

/**
 * The commands that make an executable in an empty folder.
 *
 * <p>The program is first linked into one object, whose symbols are then renamed. So its calls go
 * to the stand-ins, and those of the driver and of the tool's run time do not.
 *
 * @param spelling how the commands name a file or folder
 */
record BuildPlan(
    Harness harness,
    NativeTool tool,
    ToolInstallation installation,
    Function<Path, String> spelling) {
  static final String EXECUTABLE = "driver";

  /** Optimisation would erase faults. Fixed addresses let one table place every report. */
  private static final List<String> FLAGS =
      List.of("-c", "-O0", "-gdwarf-4", "-w", "-fwrapv", "-fno-pie", "-fno-omit-frame-pointer");

  private static final List<String> C_FLAGS =
      List.of("-std=gnu17", "-U_FORTIFY_SOURCE", "-fno-builtin", "-fno-common");

  /** Clang refuses by default what GCC accepts. */
  private static final List<String> CLANG_FLAGS =
      List.of(
          "-Wno-implicit-function-declaration",
          "-Wno-implicit-int",
          "-Wno-int-conversion",
          "-Wno-incompatible-function-pointer-types");

  /** The {@code __VERIFIER_} functions come first, since they win over the program's own. */
  private static final List<String> DRIVER_FILES =
      List.of(
          "verifier.c",
          "start.c",
          "primitives.c",
          "reset.c",
          "library.c",
          "files.c",
          "signals.c",
          Harness.CASES);

  private static final String DUPLICATES = "-Wl,--allow-multiple-definition";

  /** All that precedes {@link #linking}. */
  List<List<String>> compiling() {
    List<List<String>> commands = new ArrayList<>();
    List<String> objects = new ArrayList<>();
    List<String> bound = new ArrayList<>();
    for (Harness.Unit unit : harness.units()) {
      if (unit.language() == Language.C) {
        objects.add("unit." + objects.size() + ".o");
        commands.add(compileUnit(unit, objects.getLast()));
      } else {
        String stem = AdaUnit.stemOf(String.valueOf(unit.file().getFileName()));
        objects.add(stem + ".o");
        bound.add("./" + stem + ".ali");
        commands.add(compileAda(unit, objects.getLast()));
      }
    }
    if (!bound.isEmpty()) {
      commands.add(
          words(List.of("gnatbind", "-n", "-x", "-t", "-ws", "-o", "cordon_bound.adb"), bound));
      commands.add(
          words(
              List.of("gcc", "-gnatA", "-gnatWb", "-gnatiw", "-gnatws", "cordon_bound.adb"),
              FLAGS));
      objects.addAll(List.of("cordon_bound.o", "-l:adalib/libgnarl.a", "-l:adalib/libgnat.a"));
    }
    commands.add(
        words(List.of("gcc", "-r", DUPLICATES, "-o", "program.all.o"), machine(), objects));
    commands.add(renaming());
    commands.add(words(compileDriver(), driverFiles().stream().map(this::inHarness).toList()));
    return commands;
  }

  /** These are run again when the stubs have changed. */
  List<List<String>> linking() {
    return List.of(
        words(compileDriver(), List.of(inHarness(Harness.STUBS))),
        words(
            List.of(installation.compiler(), "-no-pie", DUPLICATES, "-o", EXECUTABLE),
            machine(),
            tool.sanitizerFlags(),
            driverFiles().stream().map(BuildPlan::objectOf).toList(),
            List.of("program.all.o", objectOf(Harness.STUBS)),
            installation.libraries(),
            List.of("-lm", "-pthread")));
  }

  private List<String> compileUnit(Harness.Unit unit, String object) {
    Project project = harness.setup().project();
    List<String> search = new ArrayList<>(includes(project.includeFolders()));
    if (unit.file().startsWith(harness.folder())) {
      foldersOfC().forEach(folder -> search.add("-iquote" + spelling.apply(folder)));
    }
    return words(
        compileC(),
        tool.coverageFlags(),
        search,
        unit.flags(),
        project.macros().stream().map(macro -> "-D" + macro).toList(),
        List.of("-o", object, spelling.apply(unit.file())));
  }

  /** MemorySanitizer exists only in Clang, so Ada stays as it is. */
  private List<String> compileAda(Harness.Unit unit, String object) {
    return words(
        List.of("gcc"),
        unit.flags(),
        List.of("-gnata", "-gnatws", "-fkeep-static-functions"),
        FLAGS,
        tool == NativeTool.MSAN ? List.of() : tool.sanitizerFlags(),
        tool.coverageFlags(),
        includes(harness.ada().searchPath()),
        harness.ada().mapping().isEmpty()
            ? List.of()
            : List.of("-gnatem=" + inHarness(Harness.MAPPING)),
        List.of("-o", object, "-xada", spelling.apply(unit.file())));
  }

  private List<String> renaming() {
    InterposedFunctions standIns = new InterposedFunctions(harness.setup().settings());
    return words(
        List.of("objcopy"),
        standIns.objcopyOptions(),
        harness.entries().stream().map(name -> "--globalize-symbol=" + name).toList(),
        List.of("program.all.o"));
  }

  /** Only MemorySanitizer must see all code; the others would be slowed for nothing. */
  private List<String> compileDriver() {
    return tool == NativeTool.MSAN ? compileC() : words(List.of("gcc"), FLAGS, C_FLAGS, machine());
  }

  private List<String> compileC() {
    return words(
        List.of(installation.compiler()),
        FLAGS,
        C_FLAGS,
        tool == NativeTool.MSAN ? CLANG_FLAGS : List.of(),
        machine(),
        tool.sanitizerFlags());
  }

  private List<String> machine() {
    return harness.setup().project().target().compilers().c().flags();
  }

  private List<String> driverFiles() {
    return words(DRIVER_FILES, tool.inputFiles());
  }

  private List<Path> foldersOfC() {
    return harness.setup().project().sourcesIn(Language.C).stream()
        .map(source -> Objects.requireNonNull(source.toAbsolutePath().getParent()))
        .distinct()
        .toList();
  }

  private List<String> includes(List<Path> folders) {
    return folders.stream().map(folder -> "-I" + spelling.apply(folder)).toList();
  }

  private String inHarness(String file) {
    return spelling.apply(harness.folder().resolve(file));
  }

  private static String objectOf(String file) {
    return file.substring(0, file.length() - 1) + "o";
  }

  @SafeVarargs
  static List<String> words(List<String>... parts) {
    List<String> words = new ArrayList<>();
    for (List<String> part : parts) {
      words.addAll(part);
    }
    return words;
  }
}
