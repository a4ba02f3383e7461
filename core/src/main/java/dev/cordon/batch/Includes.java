package dev.cordon.batch;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The files that a C source may include or ask about.
 *
 * @param hasComputed whether a macro names one of them
 */
record Includes(List<String> names, boolean hasComputed) {
  private static final String WORD = "include";

  /** What follows the word in a directive or in {@code __has_include}. */
  private static final Pattern NAME =
      Pattern.compile(
          "(?:_next)?[\\s\\\\(]*+(?:/\\*.{0,200}?\\*/\\s*+)?[\"<]([^\"<>\\n\\x00]++)[\">]");

  static Includes in(String source) {
    Set<String> names = new LinkedHashSet<>();
    boolean hasComputed = false;
    Matcher name = NAME.matcher(source);
    for (int at = source.indexOf(WORD); at >= 0; at = source.indexOf(WORD, at + 1)) {
      if (name.region(at + WORD.length(), source.length()).lookingAt()) {
        names.add(name.group(1));
      } else {
        hasComputed |= followsHash(source, at);
      }
    }
    return new Includes(List.copyOf(names), hasComputed);
  }

  private static boolean followsHash(String source, int at) {
    int before = at - 1;
    while (before >= 0 && (source.charAt(before) == ' ' || source.charAt(before) == '\t')) {
      before--;
    }
    return source.startsWith("#", before);
  }
}
