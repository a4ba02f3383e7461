package dev.cordon.frontend.gcc;

import dev.cordon.project.BadInputException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** File access whose failure is for the user to mend. */
final class DiskAccess {
  private DiskAccess() {}

  static byte[] read(Path file) {
    try (InputStream input = new FileInputStream(file.toFile())) {
      return input.readAllBytes();
    } catch (IOException e) {
      throw new BadInputException("cannot read " + e.getMessage(), e);
    }
  }

  static String text(byte[] bytes) {
    return new String(bytes, StandardCharsets.UTF_8);
  }

  static byte[] bytes(String text) {
    return text.getBytes(StandardCharsets.UTF_8);
  }

  /** The files of a folder whose names end in one of these ways, in order. */
  static List<Path> list(Path folder, String... endings) {
    String[] names = folder.toFile().list();
    if (names == null) {
      throw new BadInputException("Cordon's installation lacks " + folder);
    }
    Arrays.sort(names);
    List<Path> files = new ArrayList<>();
    for (String name : names) {
      for (String ending : endings) {
        if (name.endsWith(ending)) {
          files.add(folder.resolve(name));
        }
      }
    }
    return files;
  }

  /** The path in a form that GCC takes neither for an option nor for a file of options. */
  static String argument(Path path) {
    String text = path.toString();
    if (text.isEmpty()) {
      return ".";
    }
    return text.startsWith("-") || text.startsWith("@") || text.startsWith("=")
        ? "./" + text
        : text;
  }

  static Path folderOf(Path file) {
    return Objects.requireNonNullElse(file.getParent(), Path.of(""));
  }

  static String nameOf(Path file) {
    return String.valueOf(file.getFileName());
  }
}
