package dev.cordon.frontend.gcc;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The headers that a unit asks about with {@code __has_include}, which GCC does not list.
 *
 * @param hasComputed whether only the preprocessor can tell some of the names
 */
record HeaderProbes(Set<String> names, boolean hasComputed) {
  private static final String WORD = "__has_include";

  private static final Pattern LITERAL =
      Pattern.compile("__has_include(?:_next)?\\s*\\(\\s*[\"<]([ -~&&[^\"<>]]+)[\">]\\s*\\)");

  /** These only ask whether the compiler has the operator, or stand in for it. */
  private static final Pattern MENTION =
      Pattern.compile("(defined\\s*\\(?|ifn?def|define|#\\s*(endif|else).*)\\s*__has_include");

  /** In a macro, even a name in angle brackets may be made of other macros. */
  private static final Pattern CONDITION = Pattern.compile("\\s*#\\s*(el)?if");

  static HeaderProbes in(Collection<Path> files, List<String> flags) {
    Set<String> names = new LinkedHashSet<>();
    boolean hasComputed = flags.toString().contains(WORD);
    for (Path file : files) {
      if (!Manifest.isSystemFile(file.toString()) && file.toFile().isFile()) {
        String text = new String(DiskAccess.read(file), StandardCharsets.ISO_8859_1);
        if (text.contains(WORD)) {
          for (String line : text.replaceAll("\\\\\r?\n", "").split("\n", -1)) {
            hasComputed |= line.contains(WORD) && !addNames(line, names);
          }
        }
      }
    }
    return new HeaderProbes(names, hasComputed);
  }

  /** Says whether those are all that the line asks about. */
  private static boolean addNames(String line, Set<String> names) {
    Matcher literal = LITERAL.matcher(line);
    while (literal.find()) {
      names.add(literal.group(1));
    }
    String rest = CONDITION.matcher(line).lookingAt() ? literal.replaceAll("") : line;
    return !MENTION.matcher(rest).replaceAll("").contains(WORD);
  }
}
