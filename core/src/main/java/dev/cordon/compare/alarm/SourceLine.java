package dev.cordon.compare.alarm;

import dev.cordon.property.Violation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A line of the user's program. */
public record SourceLine(Path file, int line) {
  /** GNAT's messages name a file without its folder. */
  boolean isAt(Violation.Place place) {
    Path other = Path.of(place.file());
    try {
      return line == place.line()
          && (file.isAbsolute() ? Files.isSameFile(file, other) : other.endsWith(file));
    } catch (IOException _) {
      return false;
    }
  }
}
