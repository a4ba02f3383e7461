package dev.cordon.task;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Expands {@code *}, {@code ?} and {@code [...]} as BenchExec does: within one part of a path, and
 * never to a hidden file.
 */
final class Glob {
  private Glob() {}

  /** The paths that exist, in order. A relative pattern starts from the folder of {@code file}. */
  static List<Path> expand(String pattern, Path file) {
    List<Path> paths = List.of(pattern.startsWith("/") ? Path.of("/") : file.resolveSibling(""));
    for (String part : pattern.split("/", -1)) {
      List<Path> longer = new ArrayList<>();
      for (Path folder : paths) {
        addChildren(folder, part, longer);
      }
      paths = longer.stream().distinct().toList();
    }
    return paths;
  }

  private static void addChildren(Path folder, String part, List<Path> children) {
    if (part.indexOf('*') < 0 && part.indexOf('?') < 0 && part.indexOf('[') < 0) {
      if (Files.exists(folder.resolve(part))) {
        children.add(folder.resolve(part).normalize());
      }
      return;
    }
    String[] names = new File(folder.toAbsolutePath().toString()).list();
    if (names != null) {
      Arrays.stream(names)
          .filter(name -> (part.startsWith(".") || !name.startsWith(".")) && matches(part, name))
          .sorted()
          .forEach(name -> children.add(folder.resolve(name)));
    }
  }

  /** Only the last star is ever tried again, so that no pattern takes long. */
  static boolean matches(String pattern, String name) {
    int at = 0;
    int afterStar = -1;
    int starEnd = 0;
    for (int next = 0; next < name.length(); ) {
      if (pattern.startsWith("*", at)) {
        afterStar = ++at;
        starEnd = next;
      } else if (at < pattern.length() && accepts(pattern, at, name.charAt(next))) {
        at = endOfItem(pattern, at);
        next++;
      } else if (afterStar >= 0) {
        at = afterStar;
        next = ++starEnd;
      } else {
        return false;
      }
    }
    return pattern.chars().skip(at).allMatch(each -> each == '*');
  }

  /**
   * A bracket that is never closed stands for itself, and so does one that comes first in a set.
   */
  private static int endOfItem(String pattern, int at) {
    if (pattern.charAt(at) != '[') {
      return at + 1;
    }
    int close = pattern.indexOf(']', at + (pattern.startsWith("[!", at) ? 3 : 2));
    return close < 0 ? at + 1 : close + 1;
  }

  private static boolean accepts(String pattern, int at, char given) {
    int last = endOfItem(pattern, at) - 1;
    if (last == at) {
      return pattern.charAt(at) == '?' || pattern.charAt(at) == given;
    }
    boolean isNegated = pattern.startsWith("[!", at);
    for (int low = at + (isNegated ? 2 : 1); low < last; ) {
      int high = low + 2 < last && pattern.charAt(low + 1) == '-' ? low + 2 : low;
      if (pattern.charAt(low) <= given && given <= pattern.charAt(high)) {
        return !isNegated;
      }
      low = high + 1;
    }
    return isNegated;
  }
}
