package dev.cordon.frontend.gcc;

import dev.cordon.frontend.tree.Declaration;
import dev.cordon.frontend.tree.TranslationUnit;
import dev.cordon.project.BadInputException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** GNAT's run-time library, exported from its sources a unit at a time. */
public final class AdaRunTime {
  private static final Duration TIME_FOR_ONE_UNIT = Duration.ofMinutes(2);

  private static final String UNIT_PREFIX = "library:";

  private final CachedBuild first;
  private final Path sources;
  private final SymbolIndex sequential;
  private final SymbolIndex tasking;
  private final Map<String, TranslationUnit> units = new HashMap<>();

  public AdaRunTime(CachedBuild build) {
    first = build;
    List<byte[]> sections =
        build.prepared("gnat", workspace -> indexRunTime(build.toolchain(), workspace));
    sources = Path.of(DiskAccess.text(sections.get(0)));
    sequential = new SymbolIndex(sections.get(1));
    tasking = new SymbolIndex(sections.get(2));
  }

  public boolean defines(String linkName) {
    return unitOf(linkName) != null;
  }

  /** Whether the symbol belongs to the part of the library that serves tasks. */
  public boolean isTasking(String linkName) {
    return tasking.unitOf(linkName) != null;
  }

  public boolean isTasking(TranslationUnit unit) {
    return unit.origin() == TranslationUnit.Origin.ADA_RUN_TIME
        && isTasking(unit.name().substring(UNIT_PREFIX.length()) + ".o");
  }

  private @Nullable String unitOf(String linkName) {
    String stem = tasking.unitOf(linkName);
    return stem != null ? stem : sequential.unitOf(linkName);
  }

  /** Whether a location's file is one of the library's. */
  public boolean holds(String file) {
    return file.startsWith(sources + "/");
  }

  /** The definition of a symbol. Its unit is compiled now if the cache lacks it. */
  public synchronized @Nullable Declaration find(String linkName) {
    String stem = unitOf(linkName);
    if (stem == null) {
      return null;
    }
    TranslationUnit unit = units.get(stem);
    if (unit == null) {
      CachedBuild build = first.until(Instant.now().plus(TIME_FOR_ONE_UNIT));
      unit =
          new TranslationUnit(
              UNIT_PREFIX + stem, TranslationUnit.Origin.ADA_RUN_TIME, export(build, stem));
      units.put(stem, unit);
    }
    return unit.exported(linkName);
  }

  boolean hasSource(String fileName) {
    return sources.resolve(fileName).toFile().isFile();
  }

  /** Fills the cache with those of the units that are the library's, on every core. */
  void prepare(CachedBuild build, List<String> stems) {
    List<String> own = new ArrayList<>();
    for (String stem : stems) {
      if (hasSource(stem + ".ads") && defines(stem + ".o")) {
        own.add(stem);
      }
    }
    ParallelJobs.map(own, stem -> export(build, stem).length);
  }

  private byte[] export(CachedBuild build, String stem) {
    return build
        .prepared(
            "gnat " + stem,
            workspace -> {
              Path source = sources.resolve(stem + (hasSource(stem + ".adb") ? ".adb" : ".ads"));
              AdaCompiler.compile(
                      build.within("preparing GNAT's run time: " + stem),
                      workspace,
                      ExportKind.CODE,
                      source,
                      List.of("-gnatpg", "-gnatA", "-gnatws"))
                  .orBadInput();
              return new CachedBuild.Product(
                  List.of(CachedBuild.pluginOutput(workspace)), List.of(source));
            })
        .getFirst();
  }

  private static CachedBuild.Product indexRunTime(Toolchain toolchain, Workspace workspace) {
    Path sources = toolchain.ownFile(workspace, "adainclude");
    Path objects = toolchain.ownFile(workspace, "adalib");
    if (!sources.isAbsolute() || !objects.isAbsolute()) {
      throw new BadInputException(
          "Ada needs the GNAT compiler that matches "
              + toolchain.gcc()
              + "; install "
              + toolchain.packagesFor("gnat"));
    }
    Path archive = objects.resolve("libgnat.a");
    List<byte[]> sections =
        List.of(
            DiskAccess.bytes(sources.toString()),
            index(workspace, archive, sources),
            index(workspace, objects.resolve("libgnarl.a"), sources));
    return new CachedBuild.Product(sections, List.of(archive));
  }

  /**
   * The symbols of the members that are written in Ada, and the name of each member that has code.
   */
  private static byte[] index(Workspace workspace, Path archive, Path sources) {
    String listing =
        workspace
            .run(
                List.of(
                    "nm", "--portability", "--extern-only", "--defined-only", archive.toString()))
            .orBadInput();
    SortedMap<String, String> unitsByName = new TreeMap<>();
    String stem = "";
    for (String line : listing.lines().toList()) {
      if (line.endsWith(".o]:")) {
        stem = AdaUnit.stemOf(line.substring(line.lastIndexOf('[') + 1));
        stem = Files.exists(sources.resolve(stem + ".ads")) ? stem : "";
      } else if (!stem.isEmpty() && line.contains(" ") && !line.startsWith("nm:")) {
        unitsByName.put(line.substring(0, line.indexOf(' ')), stem);
        if (line.contains(" T ")) {
          unitsByName.put(stem + ".o", stem);
        }
      }
    }
    return SymbolIndex.write(unitsByName);
  }
}
