package dev.cordon.check.entrypoint;

import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;

/** Finds the names that a mistyped one may have meant. */
public final class SpellingSuggestions {
  private static final int MOST_SUGGESTIONS = 3;

  private SpellingSuggestions() {}

  /** The end of a sentence such as "; did you mean 'parse'?", or nothing when no name is near. */
  public static String suggest(String mistyped, Collection<String> names) {
    String wanted = mistyped.toLowerCase(Locale.ROOT);
    List<String> near =
        names.stream()
            .filter(name -> isNear(wanted, name.toLowerCase(Locale.ROOT)))
            .sorted(Comparator.comparingInt(name -> edits(wanted, name.toLowerCase(Locale.ROOT))))
            .limit(MOST_SUGGESTIONS)
            .toList();
    return near.isEmpty() ? "" : "; did you mean '" + String.join("' or '", near) + "'?";
  }

  /** The name that takes the fewest edits, however many those are. */
  public static String nearest(String mistyped, Collection<String> names) {
    String wanted = mistyped.toLowerCase(Locale.ROOT);
    return Collections.min(names, Comparator.comparingInt(name -> edits(wanted, name)));
  }

  private static boolean isNear(String wanted, String name) {
    String unqualified = name.substring(name.lastIndexOf('.') + 1);
    int tolerance = Math.max(2, wanted.length() / 3);
    return Math.min(edits(wanted, name), edits(wanted, unqualified)) <= tolerance
        || (wanted.length() > 2 && name.contains(wanted));
  }

  /** The Levenshtein distance. */
  private static int edits(String from, String to) {
    int[] row = new int[to.length() + 1];
    Arrays.setAll(row, column -> column);
    for (int i = 0; i < from.length(); i++) {
      int diagonal = row[0]++;
      for (int j = 1; j <= to.length(); j++) {
        int replaced = diagonal + (from.charAt(i) == to.charAt(j - 1) ? 0 : 1);
        diagonal = row[j];
        row[j] = Math.min(replaced, Math.min(row[j], row[j - 1]) + 1);
      }
    }
    return row[to.length()];
  }
}
