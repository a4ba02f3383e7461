package dev.cordon.check.setup;

import dev.cordon.project.BadInputException;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;

/** Reads a file that the user named, and blames the user's input when that fails. */
public final class UserFile {
  private UserFile() {}

  /** The bytes of a file that should be a {@code role}, such as "property file". */
  public static byte[] read(Path file, int mostBytes, String role) {
    try (InputStream in = new FileInputStream(file.toFile())) {
      byte[] bytes = in.readNBytes(mostBytes);
      if (in.read() >= 0) {
        throw new BadInputException(file + " is too large to be a " + role);
      }
      return bytes;
    } catch (IOException e) {
      throw new BadInputException("cannot read the " + role + " " + e.getMessage(), e);
    }
  }
}
