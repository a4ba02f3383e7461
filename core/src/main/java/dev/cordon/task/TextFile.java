package dev.cordon.task;

import dev.cordon.check.setup.UserFile;
import dev.cordon.project.BadInputException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;

/** Reads the text files that define tasks. */
final class TextFile {
  private TextFile() {}

  /** The text without its byte order mark. */
  static String read(Path file, int mostBytes, String role) {
    String text = new String(UserFile.read(file, mostBytes, role), StandardCharsets.UTF_8);
    if (text.indexOf('\0') >= 0) {
      throw new BadInputException(file + ":1: not a " + role + ": it is not UTF-8 text");
    }
    return text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  /** The name of a file without its folder and its extension. */
  static String stem(Path file) {
    String name = String.valueOf(file.getFileName());
    return name.lastIndexOf('.') > 0 ? name.substring(0, name.lastIndexOf('.')) : name;
  }
}
