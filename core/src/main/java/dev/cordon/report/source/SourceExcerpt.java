package dev.cordon.report.source;

import dev.cordon.property.Violation;
import dev.cordon.report.format.Printable;
import java.util.Optional;

/**
 * A source line, fit to print.
 *
 * @param caret how many characters come before the place of interest
 */
public record SourceExcerpt(String text, int caret) {
  private static final int MOST_BEFORE_CARET = 100;
  private static final int MOST_AFTER_CARET = 80;

  public static Optional<SourceExcerpt> at(Violation.Place place, SourceLines sources) {
    return sources.at(place).map(bytes -> around(bytes, place.column()));
  }

  private static SourceExcerpt around(String bytes, int column) {
    int indent = bytes.length() - bytes.stripLeading().length();
    int split = column > 0 ? Math.min(column - 1, bytes.length()) : indent;
    String before =
        split > MOST_BEFORE_CARET
            ? "..." + printable(bytes.substring(split - MOST_BEFORE_CARET, split))
            : printable(bytes.substring(0, split));
    String after = Printable.abridged(printable(bytes.substring(split)), MOST_AFTER_CARET);
    return new SourceExcerpt(
        (before + after).stripTrailing(), before.codePointCount(0, before.length()));
  }

  private static String printable(String bytes) {
    return Printable.line(SourceLines.decoded(bytes));
  }
}
