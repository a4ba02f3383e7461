package dev.cordon.batch;

import dev.cordon.ir.DataModel;
import dev.cordon.project.BadInputException;
import dev.cordon.project.Language;
import dev.cordon.project.Project;
import dev.cordon.task.Question;
import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Tells which of the user's files a question may read, without compiling it. It errs towards too
 * many: conditions are ignored, and a computed include stands for every header within reach.
 */
public final class Footprints {
  private static final long LARGEST_SOURCE = 1 << 28;

  private record Scan(String digest, Includes includes) {}

  private final Map<Path, Scan> scans = new HashMap<>();

  /** Absolute paths. There are none if the sources cannot be found, which the check will report. */
  public SortedSet<Path> of(Question question) {
    SortedSet<Path> files = new TreeSet<>();
    try {
      List<Path> inputs =
          Stream.concat(question.inputs().stream(), question.models().stream())
              .map(question.directory()::resolve)
              .toList();
      List<Path> given =
          question.includeFolders().stream().map(question.directory()::resolve).toList();
      Project project = Project.of(inputs, given, List.of(), DataModel.LP64);
      inputs.stream().filter(Files::isRegularFile).forEach(input -> files.add(input.normalize()));
      addC(project, files);
      addAda(project, files);
    } catch (BadInputException | InvalidPathException _) {
      files.clear();
    }
    return files;
  }

  /** Changes whenever one of the question's files does. */
  String stateOf(Question question) {
    StringBuilder state = new StringBuilder();
    of(question).forEach(file -> state.append(file).append('\0').append(scan(file).digest()));
    return Digest.of(state.toString());
  }

  private void addC(Project project, Set<Path> files) {
    Set<Path> seen = new LinkedHashSet<>();
    Deque<Path> waiting = new ArrayDeque<>(project.sourcesIn(Language.C));
    while (!waiting.isEmpty()) {
      Path file = waiting.pop().normalize();
      if (!seen.contains(file) && file.toFile().isFile() && seen.add(file)) {
        List<Path> folders = new ArrayList<>(project.includeFolders());
        folders.add(file.resolveSibling(""));
        Includes includes = scan(file).includes();
        for (Path folder : folders) {
          includes.names().forEach(name -> waiting.add(folder.resolve(name)));
          if (includes.hasComputed()) {
            waiting.addAll(filesIn(folder, "(?s).*\\.(h|inc|def)"));
          }
        }
      }
    }
    files.addAll(seen);
  }

  /** GNAT finds units by their names, in the folders of the sources and the include folders. */
  private static void addAda(Project project, Set<Path> files) {
    Set<Path> folders = new LinkedHashSet<>();
    for (Path source : project.sourcesIn(Language.ADA)) {
      files.add(source.normalize());
      folders.add(source.resolveSibling(""));
      folders.addAll(project.includeFolders());
    }
    folders.forEach(folder -> files.addAll(filesIn(folder.normalize(), "(?s).*\\.ad[bsc]")));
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
    return scans.computeIfAbsent(file, Footprints::read);
  }

  private static Scan read(Path file) {
    try {
      if (Files.size(file) > LARGEST_SOURCE) {
        return new Scan(Files.size(file) + "@" + Files.getLastModifiedTime(file), Includes.in(""));
      }
      byte[] content = Files.readAllBytes(file);
      return new Scan(Digest.of(content), Includes.in(new String(content, StandardCharsets.UTF_8)));
    } catch (IOException _) {
      return new Scan("unreadable", Includes.in(""));
    }
  }
}
