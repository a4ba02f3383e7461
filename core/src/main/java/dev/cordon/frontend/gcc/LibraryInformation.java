package dev.cordon.frontend.gcc;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The {@code .ali} file that GNAT writes for a unit. */
record LibraryInformation(String text) {
  /** The files of the units that this one names in context clauses, or needs implicitly. */
  List<String> withedFiles() {
    List<String> files = new ArrayList<>();
    for (List<String> line : linesOf("WYZ")) {
      if (line.size() > 3 && line.get(3).endsWith(".ali")) {
        files.add(line.get(2));
      }
    }
    return files;
  }

  /** Every source file that the compiler read. */
  List<String> sourceFiles() {
    List<String> files = new ArrayList<>();
    for (List<String> line : linesOf("D")) {
      files.add(line.get(1));
    }
    return files;
  }

  boolean canBeMainProgram() {
    return !linesOf("M").isEmpty();
  }

  /** Each identifier of the cross-references, in the case of its declaration, by its lower case. */
  Map<String, String> spellings() {
    Map<String, String> spellings = new HashMap<>();
    Set<String> ownFiles = new HashSet<>();
    for (List<String> unit : linesOf("U")) {
      ownFiles.add(unit.get(2));
    }
    boolean isOwn = false;
    for (String line : text.substring(headerLength()).split("\n", -1)) {
      if (line.startsWith("X ")) {
        isOwn = ownFiles.contains(line.substring(line.lastIndexOf(' ') + 1));
      } else if (!line.isEmpty() && Character.isDigit(line.charAt(0))) {
        String name = entityOf(line);
        if (isOwn || !spellings.containsKey(name.toLowerCase(Locale.ROOT))) {
          spellings.put(name.toLowerCase(Locale.ROOT), name);
        }
      }
    }
    return spellings;
  }

  /** What the binder needs, without the switches, which name a workspace. */
  String forBinder() {
    StringBuilder kept = new StringBuilder();
    for (String line : headerLines()) {
      if (!line.startsWith("A ")) {
        kept.append(line).append('\n');
      }
    }
    return kept.toString();
  }

  /** An entity's line starts with its line, kind, column and level, and goes on with its name. */
  private static String entityOf(String line) {
    int start = afterDigits(line, afterDigits(line, 0) + 1) + 1;
    int end = start;
    while (end < line.length()
        && (Character.isLetterOrDigit(line.charAt(end)) || line.charAt(end) == '_')) {
      end++;
    }
    return start < end ? line.substring(start, end) : "";
  }

  private static int afterDigits(String line, int start) {
    int end = start;
    while (end < line.length() && Character.isDigit(line.charAt(end))) {
      end++;
    }
    return end;
  }

  private int headerLength() {
    int references = text.indexOf("\nX ");
    return references < 0 ? text.length() : references;
  }

  private String[] headerLines() {
    return text.substring(0, headerLength()).split("\n", -1);
  }

  private List<List<String>> linesOf(String keys) {
    List<List<String>> lines = new ArrayList<>();
    for (String line : headerLines()) {
      if (line.length() > 1 && line.charAt(1) == ' ' && keys.indexOf(line.charAt(0)) >= 0) {
        List<String> words = new ArrayList<>(List.of(line.replace('\t', ' ').split(" ", -1)));
        words.removeIf(String::isEmpty);
        lines.add(words);
      }
    }
    return lines;
  }
}
