package dev.cordon.task;

import dev.cordon.project.BadInputException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;

/**
 * Reads the files that a batch is given. What is wrong with one task makes that task malformed;
 * only a list that cannot be read at all is bad input.
 */
public final class TaskLists {
  private static final int LARGEST_SET = 1 << 26;

  private final Path workingDirectory;
  private final Optional<Path> root;
  private final PropertyFiles propertyFiles = new PropertyFiles();
  private final Set<Path> definitionsSeen = new HashSet<>();

  /** Tasks are named from {@code workingDirectory}; a table's folders start from {@code root}. */
  public TaskLists(Path workingDirectory, Optional<Path> root) {
    this.workingDirectory = workingDirectory.toAbsolutePath().normalize();
    this.root = root;
  }

  /** Whether a file is named as a table, a set or a task definition is. */
  public static boolean isNamedLikeOne(String name) {
    return name.toLowerCase(Locale.ROOT).matches("(?s).*\\.(tsv|csv|txt|set)")
        || TaskDefinition.isNamedLikeOne(name);
  }

  /** The tasks of one file. A task definition counts once, however many sets name it. */
  public List<Task> read(Path file) {
    if (!Files.exists(file)) {
      throw new BadInputException(file + ": no such file");
    }
    if (TaskDefinition.isNamedLikeOne(file.toString())) {
      Path folder = file.toAbsolutePath().normalize().resolveSibling("");
      return definition(file, String.valueOf(folder.getFileName()));
    }
    if (file.toString().toLowerCase(Locale.ROOT).endsWith(".set")) {
      return set(file);
    }
    return TaskTable.read(file, root.orElse(file.resolveSibling("")), propertyFiles);
  }

  private List<Task> set(Path file) {
    List<String> lines = TextFile.read(file, LARGEST_SET, "task set").lines().toList();
    String family = TextFile.stem(file);
    List<Task> tasks = new ArrayList<>();
    for (int index = 0; index < lines.size(); index++) {
      String pattern = lines.get(index).replace('\u00A0', ' ').strip();
      if (!pattern.isEmpty() && !pattern.startsWith("#") && !pattern.startsWith("//")) {
        tasks.addAll(matching(pattern, file, file + ":" + (index + 1), family));
      }
    }
    return tasks;
  }

  private List<Task> matching(String pattern, Path set, String origin, String family) {
    List<Path> matches = Glob.expand(pattern, set);
    if (matches.isEmpty()) {
      String message = origin + ": no file matches '" + pattern + "'";
      return List.of(Task.malformed(pattern, family, origin, message));
    }
    List<Task> tasks = new ArrayList<>();
    for (Path match : matches) {
      if (TaskDefinition.isNamedLikeOne(match.toString())) {
        tasks.addAll(definition(match, family));
      } else {
        String message = origin + ": " + nameOf(match) + " is not a task definition (.yml)";
        tasks.add(Task.malformed(nameOf(match), family, origin, message));
      }
    }
    return tasks;
  }

  private List<Task> definition(Path file, String family) {
    if (!definitionsSeen.add(file.toAbsolutePath().normalize())) {
      return List.of();
    }
    try {
      return new TaskDefinition(file, propertyFiles).tasks(nameOf(file), family);
    } catch (BadInputException | InvalidPathException e) {
      return List.of(
          Task.malformed(nameOf(file), family, file.toString(), String.valueOf(e.getMessage())));
    }
  }

  private String nameOf(Path file) {
    return (file.startsWith(workingDirectory) ? workingDirectory.relativize(file) : file)
        .toString();
  }
}
