package dev.cordon.project;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;

/** Finds the files that the user means, and says what is wrong with them. */
final class SourceFiles {
  private SourceFiles() {}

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

  /**
   * A path from a project file, without {@code ..}, which may lead back through a link. Backslashes
   * separate folders where the name as it stands does not exist.
   */
  static Path resolve(Path folder, String name) {
    Path literal = folder.resolve(name);
    Path path =
        name.contains("\\") && !Files.exists(literal)
            ? folder.resolve(name.replace('\\', '/'))
            : literal;
    return path.toString().contains("..") && Files.exists(path) ? real(path) : path.normalize();
  }
}
