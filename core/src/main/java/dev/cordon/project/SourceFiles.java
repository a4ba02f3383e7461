package dev.cordon.project;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the files that the user means, and says what is wrong with them. */
final class SourceFiles {
  private SourceFiles() {}

  /** The source files at any depth. Hidden files and links to folders are passed over. */
  static List<Path> in(Path folder) {
    List<Path> found = new ArrayList<>();
    try {
      collect(folder, found);
    } catch (IOException | UncheckedIOException e) {
      throw new BadInputException("cannot read " + folder + ": " + e.getMessage(), e);
    }
    if (found.isEmpty()) {
      throw new BadInputException(folder + " holds no .c, .i, .adb or .ads file");
    }
    return found;
  }

  static Language languageOf(Path file) {
    Optional<Language> language = Language.of(file.toString());
    if (language.isEmpty() || !Files.isRegularFile(file)) {
      throw new BadInputException(
          file
              + " is not a .c, .i, .adb or .ads file, a .gpr project or a compile_commands.json"
              + (hasEndingInOtherCase(file)
                  ? ". Write its ending in lower case: GCC tells languages by that, and .C is C++"
                  : ""));
    }
    checkReadable(file);
    return language.get();
  }

  private static boolean hasEndingInOtherCase(Path file) {
    String lower = file.toString().toLowerCase(Locale.ROOT);
    return Language.of(file.toString()).isEmpty()
        && (Language.of(lower).isPresent() || Project.isProjectFile(Path.of(lower)));
  }

  static void checkReadable(Path file) {
    if (!Files.isRegularFile(real(file))) {
      throw new BadInputException(file + " is not an ordinary file");
    }
    if (!Files.isReadable(file)) {
      throw new BadInputException(file + ": no permission to read it");
    }
  }

  static Path real(Path file) {
    if (!Files.exists(file)) {
      throw new BadInputException(file + ": no such file or folder");
    }
    try {
      return file.toRealPath();
    } catch (IOException e) {
      throw new BadInputException("cannot read " + file + ": " + e.getMessage(), e);
    }
  }

  /** A path from a project file, without {@code ..}, which may lead back through a link. */
  static Path resolve(Path folder, String name) {
    Path path = folder.resolve(name);
    return path.toString().contains("..") && Files.exists(path) ? real(path) : path.normalize();
  }

  private static void collect(Path folder, List<Path> found) throws IOException {
    List<Path> children;
    try (Stream<Path> listing = Files.list(folder)) {
      children = listing.sorted().toList();
    }
    for (Path child : children) {
      if (String.valueOf(child.getFileName()).startsWith(".")) {
        continue;
      }
      if (Files.isDirectory(child, LinkOption.NOFOLLOW_LINKS)) {
        collect(child, found);
      } else if (Language.of(child.toString()).isPresent() && Files.isRegularFile(child)) {
        found.add(child);
      }
    }
  }
}
