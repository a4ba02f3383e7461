package dev.cordon.report;

import dev.cordon.property.Violation;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/**
 * A source line, fit to print.
 *
 * @param caret how many characters come before the place of interest
 */
record Excerpt(String text, int caret) {
  private static final int MOST_BEFORE_CARET = 100;
  private static final int MOST_AFTER_CARET = 80;
  private static final String BYTE_ORDER_MARK = "\u00EF\u00BB\u00BF";

  /** Empty where the line cannot be read, as when a preprocessed file names its lost source. */
  static Optional<Excerpt> at(Violation.Place place, WorkingDirectory directory) {
    try {
      return lineOf(directory.resolve(place.file()), place.line())
          .map(bytes -> around(bytes, place.column()));
    } catch (IOException | InvalidPathException e) {
      return Optional.empty();
    }
  }

  /** One byte to a character, because GCC counts columns in bytes. */
  private static Optional<String> lineOf(Path file, int number) throws IOException {
    if (number < 1 || !Files.isRegularFile(file)) {
      return Optional.empty();
    }
    try (BufferedReader reader = Files.newBufferedReader(file, StandardCharsets.ISO_8859_1)) {
      String line = reader.readLine();
      if (line != null && line.startsWith(BYTE_ORDER_MARK)) {
        line = line.substring(BYTE_ORDER_MARK.length());
      }
      for (int read = 1; read < number && line != null; read++) {
        line = reader.readLine();
      }
      return Optional.ofNullable(line);
    }
  }

  private static Excerpt around(String bytes, int column) {
    int indent = bytes.length() - bytes.stripLeading().length();
    int split = column > 0 ? Math.min(column - 1, bytes.length()) : indent;
    String before =
        split > MOST_BEFORE_CARET
            ? "..." + printable(bytes.substring(split - MOST_BEFORE_CARET, split))
            : printable(bytes.substring(0, split));
    String after = Printable.abridged(printable(bytes.substring(split)), MOST_AFTER_CARET);
    return new Excerpt((before + after).stripTrailing(), before.codePointCount(0, before.length()));
  }

  private static String printable(String bytes) {
    return Printable.line(
        new String(bytes.getBytes(StandardCharsets.ISO_8859_1), StandardCharsets.UTF_8));
  }
}
