package dev.cordon.project;

import dev.cordon.ir.DataModel;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The sources of one program and how to compile them. Paths stay as the user gave them.
 *
 * @param macros each {@code NAME} or {@code NAME=VALUE}
 */
public record Project(
    List<Path> sources, List<Path> includeFolders, List<String> macros, DataModel dataModel) {

  /** A project of these files, and of the source files at any depth in these folders. */
  public static Project of(
      List<Path> inputs, List<Path> includeFolders, List<String> macros, DataModel dataModel) {
    Map<Path, Path> byRealPath = new LinkedHashMap<>();
    for (Path input : inputs) {
      try {
        for (Path source : Files.isDirectory(input) ? sourcesIn(input) : List.of(file(input))) {
          byRealPath.putIfAbsent(source.toRealPath(), source);
        }
      } catch (IOException | UncheckedIOException e) {
        throw new BadInputException("cannot read " + input + ": " + e.getMessage(), e);
      }
    }
    return new Project(
        List.copyOf(byRealPath.values()),
        List.copyOf(includeFolders),
        List.copyOf(macros),
        dataModel);
  }

  public List<Path> sourcesIn(Language language) {
    List<Path> chosen = new ArrayList<>();
    for (Path source : sources) {
      if (Language.of(source.toString()).orElse(null) == language) {
        chosen.add(source);
      }
    }
    return chosen;
  }

  private static List<Path> sourcesIn(Path folder) throws IOException {
    List<Path> found = new ArrayList<>();
    collect(folder, found);
    if (found.isEmpty()) {
      throw new BadInputException(folder + " holds no .c, .i, .adb or .ads file");
    }
    return found;
  }

  /** Hidden files and links to folders are passed over. */
  private static void collect(Path folder, List<Path> found) throws IOException {
    List<Path> children;
    try (Stream<Path> listing = Files.list(folder)) {
      children = listing.sorted().toList();
    }
    for (Path child : children) {
      if (String.valueOf(child.getFileName()).startsWith(".")) {
        continue;
      }
      if (Files.isDirectory(child, java.nio.file.LinkOption.NOFOLLOW_LINKS)) {
        collect(child, found);
      } else if (Language.of(child.toString()).isPresent() && Files.isRegularFile(child)) {
        found.add(child);
      }
    }
  }

  private static Path file(Path input) {
    if (!Files.exists(input)) {
      throw new BadInputException(input + ": no such file or folder");
    }
    if (Language.of(input.toString()).isEmpty() || !Files.isRegularFile(input)) {
      throw new BadInputException(input + " is not a .c, .i, .adb or .ads file");
    }
    if (!Files.isReadable(input)) {
      throw new BadInputException(input + ": no permission to read it");
    }
    return input;
  }
}
