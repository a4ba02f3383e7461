package dev.cordon.task;

import java.util.ArrayList;
import java.util.List;

/** Splits the rows of a table into cells, and cells into words. */
final class Cells {
  private Cells() {}

  /** A cell that is wholly in quotes is read as RFC 4180 says; other quotes stay. */
  static List<String> of(String row, char separator) {
    List<String> cells = new ArrayList<>();
    for (int start = 0; start <= row.length(); ) {
      int end = endOfQuoted(row, start);
      if (end > 0 && (end == row.length() || row.charAt(end) == separator)) {
        cells.add(row.substring(start + 1, end - 1).replace("\"\"", "\"").strip());
      } else {
        end = row.indexOf(separator, start) < 0 ? row.length() : row.indexOf(separator, start);
        cells.add(row.substring(start, end).replace('\u00A0', ' ').strip());
      }
      start = end + 1;
    }
    return cells;
  }

  /** Blanks separate words, except between double quotes. A lone dash stands for no words. */
  static List<String> words(String cell) {
    List<String> words = new ArrayList<>();
    StringBuilder word = new StringBuilder();
    boolean isQuoted = false;
    for (int at = 0; at < cell.length(); at++) {
      char next = cell.charAt(at);
      if (next == '"') {
        isQuoted = !isQuoted;
      } else if (isQuoted || !Character.isWhitespace(next)) {
        word.append(next);
      } else {
        words.add(word.toString());
        word.setLength(0);
      }
    }
    words.add(word.toString());
    words.removeIf(each -> each.isEmpty() || each.equals("-"));
    return words;
  }

  /** The position after the closing quote, or zero. */
  private static int endOfQuoted(String row, int start) {
    if (!row.startsWith("\"", start)) {
      return 0;
    }
    int quote = row.indexOf('"', start + 1);
    while (quote >= 0 && row.startsWith("\"\"", quote)) {
      quote = row.indexOf('"', quote + 2);
    }
    return quote + 1;
  }
}
