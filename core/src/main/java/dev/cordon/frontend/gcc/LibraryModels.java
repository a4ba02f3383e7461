package dev.cordon.frontend.gcc;

import dev.cordon.frontend.tree.Declaration;
import dev.cordon.frontend.tree.TranslationUnit;
import dev.cordon.project.BadInputException;
import dev.cordon.target.Compilers;
import dev.cordon.target.TargetMachine;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The library models of a language. They are cached as a whole, with an index of their symbols. */
public final class LibraryModels {
  private static final List<String> C_FOLDERS =
      List.of("libc", "posix", "threads", "driver", "device");
  private static final List<String> BOARD_FOLDERS = List.of("rtos");
  private static final List<String> EMBEDDED_FOLDERS = List.of("embedded");
  private static final List<String> ADA_FOLDERS = List.of("ada");

  private final List<Path> sources;
  private final List<byte[]> exports;
  private final SymbolIndex index;
  private final Map<String, TranslationUnit> units = new HashMap<>();

  private LibraryModels(
      CachedBuild any, TargetMachine target, Compilers.Gcc gcc, List<String> folders) {
    CachedBuild build = any.using(gcc);
    Path runtime = build.toolchain().installation().runtime();
    sources = filesIn(runtime, folders, ".c");
    StringBuilder key = new StringBuilder("models ").append(target.architecture());
    for (List<Path> files :
        List.of(
            sources,
            DiskAccess.list(runtime, ".h"),
            filesIn(runtime, C_FOLDERS, ".h"),
            filesIn(runtime, BOARD_FOLDERS, ".h"),
            filesIn(runtime, ADA_FOLDERS, ".h"))) {
      for (Path file : files) {
        key.append('\n').append(DiskAccess.nameOf(file)).append(Checksum.of(DiskAccess.read(file)));
      }
    }
    List<Path> toExport = sources;
    exports =
        build.prepared(
            key.toString(),
            _ ->
                bundle(
                    new CCompiler(
                        build.within("compiling the library models"),
                        List.of(runtime),
                        List.of("CORDON_" + target.architecture())),
                    toExport,
                    gcc.packages()));
    index = new SymbolIndex(exports.getLast());
  }

  public static LibraryModels ofC(CachedBuild build, TargetMachine target) {
    List<String> folders = new ArrayList<>(C_FOLDERS);
    folders.addAll(target.isBoard() ? BOARD_FOLDERS : List.of());
    folders.addAll(target.hasEmbeddedLibrary() ? EMBEDDED_FOLDERS : List.of());
    return new LibraryModels(build, target, target.compilers().models(), folders);
  }

  /** Their {@code cleanup} functions run when an exception passes. */
  public static LibraryModels ofAda(CachedBuild build, TargetMachine target) {
    return new LibraryModels(
        build, target, target.compilers().models().with("-fexceptions"), ADA_FOLDERS);
  }

  public synchronized @Nullable Declaration find(String linkName) {
    String number = index.unitOf(linkName);
    if (number == null) {
      return null;
    }
    TranslationUnit unit = units.get(number);
    if (unit == null) {
      int position = Integer.parseInt(number);
      unit = unit(sources.get(position), exports.get(position));
      units.put(number, unit);
    }
    return unit.exported(linkName);
  }

  private static List<Path> filesIn(Path runtime, List<String> folders, String ending) {
    List<Path> files = new ArrayList<>();
    for (String folder : folders) {
      files.addAll(DiskAccess.list(runtime.resolve(folder), ending));
    }
    return files;
  }

  private static TranslationUnit unit(Path source, byte[] export) {
    return new TranslationUnit(
        "library:"
            + DiskAccess.nameOf(DiskAccess.folderOf(source))
            + "/"
            + DiskAccess.nameOf(source),
        TranslationUnit.Origin.MODEL,
        export);
  }

  private static CachedBuild.Product bundle(CCompiler compiler, List<Path> sources, String advice) {
    List<byte[]> sections;
    try {
      sections =
          new ArrayList<>(
              ParallelJobs.map(sources, source -> compiler.exportOrFail(source, List.of())));
    } catch (BadInputException e) {
      throw new BadInputException(
          e.getMessage() + "\nCordon's library models need the package " + advice, e);
    }
    SortedMap<String, String> unitsByName = new TreeMap<>();
    for (int position = 0; position < sources.size(); position++) {
      for (Declaration definition :
          unit(sources.get(position), sections.get(position)).definitions()) {
        if (definition.linkage() != Declaration.Linkage.LOCAL
            && definition.linkage() != Declaration.Linkage.INLINE) {
          unitsByName.put(definition.linkName(), Integer.toString(position));
        }
      }
    }
    sections.add(SymbolIndex.write(unitsByName));
    return new CachedBuild.Product(sections, List.of());
  }
}
