package dev.cordon.frontend;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;

/**
 * The words of a C file's text, read without the preprocessor. They tell which files are worth
 * compiling.
 *
 * @param outer those outside all braces, which are the ones that the file can define
 */
record CIdentifiers(Set<String> all, Set<String> outer) {
  static CIdentifiers in(Path file) {
    String text;
    try {
      text = Files.readString(file, StandardCharsets.ISO_8859_1);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + file, e);
    }
    Set<String> all = new HashSet<>();
    Set<String> outer = new HashSet<>();
    int depth = 0;
    boolean isBalanced = true;
    for (int start = 0; start < text.length(); ) {
      int end = endOfToken(text, start);
      char first = text.charAt(start);
      if (Character.isJavaIdentifierStart(first)) {
        all.add(text.substring(start, end));
        if (depth == 0) {
          outer.add(text.substring(start, end));
        }
      }
      depth += first == '{' ? 1 : first == '}' ? -1 : 0;
      isBalanced &= depth >= 0;
      start = end;
    }
    return new CIdentifiers(all, isBalanced && depth == 0 ? outer : all);
  }

  private static int endOfToken(String text, int start) {
    int end = start + 1;
    char first = text.charAt(start);
    if (text.startsWith("/*", start) || text.startsWith("//", start)) {
      String closer = text.startsWith("/*", start) ? "*/" : "\n";
      int found = text.indexOf(closer, start + 2);
      return found < 0 ? text.length() : found + closer.length();
    }
    if (first == '"' || first == '\'') {
      while (end < text.length() && text.charAt(end) != first && text.charAt(end) != '\n') {
        end += text.charAt(end) == '\\' ? 2 : 1;
      }
      return Math.min(end + 1, text.length());
    }
    while (Character.isJavaIdentifierPart(first)
        && end < text.length()
        && Character.isJavaIdentifierPart(text.charAt(end))) {
      end++;
    }
    return end;
  }
}
