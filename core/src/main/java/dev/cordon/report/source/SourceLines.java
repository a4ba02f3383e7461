package dev.cordon.report.source;

import dev.cordon.property.Violation.Place;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The sources that one report quotes, each read once. A line has one byte to a character, because
 * GCC counts columns in bytes.
 */
public final class SourceLines {
  private static final long LARGEST_FILE = 1 << 26;
  private static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";

  private final WorkingDirectory directory;
  private final Map<String, List<String>> files = new HashMap<>();

  public SourceLines(WorkingDirectory directory) {
    this.directory = directory;
  }

  /** Empty where the line cannot be read, as when a preprocessed file names its lost source. */
  public Optional<String> at(Place place) {
    List<String> lines = of(place.file());
    boolean exists = place.line() >= 1 && place.line() <= lines.size();
    return exists ? Optional.of(lines.get(place.line() - 1)) : Optional.empty();
  }

  public List<String> of(String file) {
    return files.computeIfAbsent(file, this::read);
  }

  public static String decoded(String bytes) {
    return new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8);
  }

  private List<String> read(String name) {
    try {
      Path file = directory.resolve(name);
      if (!Files.isRegularFile(file) || Files.size(file) > LARGEST_FILE) {
        return List.of();
      }
      String text = Files.readString(file, StandardCharsets.ISO_8859_1);
      int start = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length() : 0;
      return text.substring(start).lines().toList();
    } catch (IOException | InvalidPathException _) {
      return List.of();
    }
  }
}
