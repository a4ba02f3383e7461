package dev.cordon.batch;

import dev.cordon.project.AdaFile;
import dev.cordon.project.AdaFlags;
import dev.cordon.project.BadInputException;
import dev.cordon.project.Language;
import dev.cordon.project.Project;
import dev.cordon.project.Request;
import dev.cordon.project.Source;
import dev.cordon.task.Question;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Tells which of the user's files a question may read, without compiling it. It errs towards too
 * many: conditions are ignored, and a computed include stands for every header within reach.
 */
public final class Footprints {
  private static final long LARGEST_SOURCE = 1 << 28;
  private static final Pattern FOLDER_FLAG = Pattern.compile("-(?:I|isystem|iquote|idirafter)(.+)");
  private static final Pattern HEADER_FLAG = Pattern.compile("-(?:include|imacros)(.+)");
  private static final Pattern IMPORT = Pattern.compile("\"([^\"\\n\\x00]+?)(?:\\.gpr)?\"");

  private record Scan(String digest, Includes includes) {}

  /** The state changes whenever one of the files, or the way that they are compiled, does. */
  private record Footprint(Request request, SortedSet<Path> files, String state) {}

  private final Map<Path, Scan> scans = new HashMap<>();

  /** The entry points of a project follow each other, and share it. */
  private @Nullable Footprint latest;

  /** Absolute paths. Where the sources cannot be read, the check will say why. */
  public SortedSet<Path> of(Question question) {
    return footprint(question).map(Footprint::files).orElse(Collections.emptySortedSet());
  }

  String stateOf(Question question) {
    return footprint(question).map(Footprint::state).orElse("");
  }

  private Optional<Footprint> footprint(Question question) {
    try {
      Request request = question.request();
      if (latest == null || !latest.request().equals(request)) {
        latest = measure(request);
      }
      return Optional.of(latest);
    } catch (InvalidPathException _) {
      return Optional.empty();
    }
  }

  private Footprint measure(Request request) {
    SortedSet<Path> files = new TreeSet<>();
    StringBuilder state = new StringBuilder();
    request.inputs().forEach(input -> addInput(input.normalize(), files));
    try {
      Project project = Project.of(request);
      project.request().inputs().forEach(input -> addInput(input.normalize(), files));
      addC(project, files);
      addAda(project, files);
      project.units().forEach(unit -> state.append(unit.flags()));
    } catch (BadInputException _) {
      // An error is never taken from the journal.
    }
    files.forEach(file -> state.append(file).append('\0').append(scan(file).digest()));
    return new Footprint(request, files, Digest.of(state.toString()));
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

  private void addC(Project project, Set<Path> files) {
    Set<Path> folders = new LinkedHashSet<>(project.includeFolders());
    Set<String> forced = new LinkedHashSet<>();
    Deque<Path> waiting = new ArrayDeque<>();
    for (Source unit : unitsIn(project, Language.C)) {
      waiting.add(unit.file());
      valuesOf(FOLDER_FLAG, unit).forEach(folder -> folders.add(Path.of(folder)));
      forced.addAll(valuesOf(HEADER_FLAG, unit));
    }
    for (String name : forced) {
      waiting.add(Path.of(name).toAbsolutePath());
      folders.forEach(folder -> waiting.add(folder.resolve(name)));
    }
    Set<Path> seen = new HashSet<>();
    Set<String> searched = new HashSet<>();
    while (!waiting.isEmpty()) {
      Path file = waiting.pop().normalize();
      if (seen.add(file) && file.toFile().isFile()) {
        files.add(file);
        Includes includes = scan(file).includes();
        for (String name : includes.names()) {
          waiting.add(file.resolveSibling(name));
          if (searched.add(name)) {
            folders.forEach(folder -> waiting.add(folder.resolve(name)));
          }
        }
        if (includes.hasComputed()) {
          waiting.addAll(headersIn(file.resolveSibling("")));
          folders.forEach(folder -> waiting.addAll(headersIn(folder)));
        }
      }
    }
  }

  /** GNAT finds units by their names, in the folders of the sources and the include folders. */
  private static void addAda(Project project, Set<Path> files) {
    Set<Path> folders = new LinkedHashSet<>();
    List<Path> named = new ArrayList<>(project.adaFiles().stream().map(AdaFile::file).toList());
    for (Source unit : unitsIn(project, Language.ADA)) {
      named.add(unit.file());
      named.addAll(AdaFlags.filesOf(unit.flags()));
      folders.add(unit.file().resolveSibling(""));
      folders.addAll(project.includeFolders());
      valuesOf(FOLDER_FLAG, unit).forEach(folder -> folders.add(Path.of(folder)));
    }
    named.forEach(file -> addInput(file.toAbsolutePath().normalize(), files));
    folders.forEach(folder -> files.addAll(filesIn(folder.normalize(), "(?s).*\\.ad[bsc]")));
  }

  private static List<Source> unitsIn(Project project, Language language) {
    return project.units().stream().filter(unit -> unit.language() == language).toList();
  }

  private static List<String> valuesOf(Pattern flag, Source unit) {
    return unit.flags().stream()
        .map(flag::matcher)
        .filter(Matcher::matches)
        .map(match -> match.group(1))
        .toList();
  }

  private static List<Path> headersIn(Path folder) {
    return filesIn(folder, "(?s).*\\.(h|inc|def)");
  }

  private static List<Path> filesIn(Path folder, String pattern) {
    List<Path> files = new ArrayList<>();
    for (File file : Objects.requireNonNullElse(folder.toFile().listFiles(), new File[0])) {
      if (file.getName().matches(pattern) && file.isFile()) {
        files.add(folder.resolve(file.getName()));
      }
    }
    return files;
  }

  private Scan scan(Path file) {
    return scans.computeIfAbsent(
        file,
        _ -> {
          byte[] content = contentOf(file);
          return new Scan(
              Digest.of(content), Includes.in(new String(content, StandardCharsets.UTF_8)));
        });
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
