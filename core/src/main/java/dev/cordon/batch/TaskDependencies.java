package dev.cordon.batch;

import dev.cordon.frontend.gcc.CCompiler;
import dev.cordon.frontend.gcc.CachedBuild;
import dev.cordon.frontend.gcc.Toolchain;
import dev.cordon.project.AdaFile;
import dev.cordon.project.AdaFlags;
import dev.cordon.project.BadInputException;
import dev.cordon.project.CompileRequest;
import dev.cordon.project.CompileTimeoutException;
import dev.cordon.project.ContentDigest;
import dev.cordon.project.Installation;
import dev.cordon.project.Language;
import dev.cordon.project.Omission;
import dev.cordon.project.Project;
import dev.cordon.project.SourceFile;
import dev.cordon.task.TaskQuery;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Tells which files a query reads. GCC lists those of C; for Ada, every unit within reach counts.
 * Safe for use by several threads.
 */
public final class TaskDependencies {
  private static final long LARGEST_SOURCE = 1 << 28;
  private static final Duration LONGEST_PREPROCESSING = Duration.ofSeconds(20);
  private static final Pattern IMPORT = Pattern.compile("\"([^\"\\n\\x00]+?)(?:\\.gpr)?\"");

  private record Dependencies(
      CompileRequest request, SortedSet<Path> files, Optional<String> state) {}

  private final Instant start = Instant.now();
  private final Map<Path, String> digests = new ConcurrentHashMap<>();
  private @Nullable Toolchain toolchain;

  /** The entry points of a project follow each other, and share it. */
  private volatile @Nullable Dependencies latest;

  /** Absolute paths. Where the sources cannot be read, the check will say why. */
  public List<Path> of(TaskQuery query) {
    return footprint(query).stream()
        .flatMap(dependencies -> dependencies.files().stream())
        .map(Path::normalize)
        .toList();
  }

  /**
   * Changes whenever one of the files, or the way that they are compiled, does. It is empty if they
   * cannot be listed, or if one is newer than this object, since a check may then have read another
   * version of it.
   */
  Optional<String> stateOf(TaskQuery query) {
    return footprint(query).flatMap(Dependencies::state);
  }

  private Optional<Dependencies> footprint(TaskQuery query) {
    try {
      CompileRequest request = query.request();
      Dependencies known = latest;
      if (known == null || !known.request().equals(request)) {
        known = measure(request);
        latest = known;
      }
      return Optional.of(known);
    } catch (InvalidPathException _) {
      return Optional.empty();
    }
  }

  private Dependencies measure(CompileRequest request) {
    SortedSet<Path> files = new TreeSet<>();
    StringBuilder state = new StringBuilder();
    request.inputs().forEach(input -> addInput(input.normalize(), files));
    try {
      Project project = Project.of(request);
      project.request().inputs().forEach(input -> addInput(input.normalize(), files));
      project.units().forEach(unit -> files.add(unit.file()));
      addAda(project, files);
      addC(project, files, state);
      project.units().forEach(unit -> state.append(unit.flags()).append(unit.otherFlags()));
      for (Omission omission : project.omissions()) {
        files.add(omission.file());
        state.append(omission.reason());
      }
    } catch (BadInputException | CompileTimeoutException _) {
      return new Dependencies(request, files, Optional.empty());
    }
    for (Path file : files) {
      state.append(file).append('\0');
      state.append(digests.computeIfAbsent(file, _ -> ContentDigest.of(contentOf(file))));
    }
    boolean isSettled = files.stream().noneMatch(this::hasJustChanged);
    return new Dependencies(
        request,
        files,
        isSettled ? Optional.of(ContentDigest.of(state.toString())) : Optional.empty());
  }

  private boolean hasJustChanged(Path file) {
    long modified = file.toFile().lastModified();
    return modified > start.toEpochMilli() && modified <= System.currentTimeMillis();
  }

  /** Any string in a GNAT project may name another. */
  private static void addInput(Path file, Set<Path> files) {
    if (file.toFile().isFile() && files.add(file) && file.toString().endsWith(".gpr")) {
      Matcher name = IMPORT.matcher(new String(contentOf(file), StandardCharsets.UTF_8));
      while (name.find()) {
        addInput(file.resolveSibling(name.group(1) + ".gpr").normalize(), files);
      }
    }
  }

  private void addC(Project project, Set<Path> files, StringBuilder state) {
    for (SourceFile unit : unitsIn(project, Language.C)) {
      CachedBuild build =
          new CachedBuild(toolchain(), Instant.now().plus(LONGEST_PREPROCESSING), _ -> {});
      CCompiler compiler =
          new CCompiler(
              build.using(project.target().compilers().c()),
              project.includeFolders(),
              project.macros());
      for (List<String> flags :
          Stream.concat(Stream.of(unit.flags()), unit.otherFlags().stream()).toList()) {
        CCompiler.Dependencies dependencies = compiler.dependencies(unit.file(), flags);
        dependencies.files().forEach(file -> files.add(file.toAbsolutePath()));
        state.append(dependencies.rest());
      }
    }
  }

  private synchronized Toolchain toolchain() {
    if (toolchain == null) {
      toolchain = new Toolchain(Installation.current());
    }
    return toolchain;
  }

  /** GNAT finds units by their names, in the folders of the sources and the include folders. */
  private static void addAda(Project project, Set<Path> files) {
    Set<Path> folders = new LinkedHashSet<>();
    List<Path> named = new ArrayList<>(project.adaFiles().stream().map(AdaFile::file).toList());
    for (SourceFile unit : unitsIn(project, Language.ADA)) {
      named.addAll(List.of(unit.file(), Path.of("gnat.adc")));
      named.addAll(AdaFlags.filesOf(unit.flags()));
      folders.add(unit.file().resolveSibling(""));
      folders.addAll(project.includeFolders());
      unit.flags().stream()
          .filter(flag -> flag.startsWith("-I"))
          .forEach(flag -> folders.add(Path.of(flag.substring("-I".length()))));
    }
    named.forEach(file -> addInput(file.toAbsolutePath().normalize(), files));
    folders.forEach(folder -> files.addAll(adaFilesIn(folder.normalize())));
  }

  private static List<SourceFile> unitsIn(Project project, Language language) {
    return project.units().stream().filter(unit -> unit.language() == language).toList();
  }

  private static List<Path> adaFilesIn(Path folder) {
    List<Path> files = new ArrayList<>();
    for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
      if (file.getName().matches("(?s).*\\.ad[bsc]") && file.isFile()) {
        files.add(folder.resolve(file.getName()));
      }
    }
    return files;
  }

  /** For a huge or unreadable file, what tells its versions apart. */
  private static byte[] contentOf(Path file) {
    try {
      if (Files.size(file) <= LARGEST_SOURCE) {
        return Files.readAllBytes(file);
      }
    } catch (IOException _) {
      // The check will say so.
    }
    String stamp = file.toFile().length() + "@" + file.toFile().lastModified();
    return stamp.getBytes(StandardCharsets.US_ASCII);
  }
}
