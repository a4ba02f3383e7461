package dev.cordon.frontend.firmware;

import dev.cordon.ir.Location;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds what the source calls a register. That is mostly a macro, of which GCC keeps only the
 * place.
 */
final class RegisterNames {
  private static final String PARENTHESES = "\\((?:[^()]|\\([^()]*\\))*+\\)";
  private static final Pattern EXPRESSION =
      Pattern.compile(
          "[\\p{L}_]\\w*+(?:" + PARENTHESES + ")?(?:(?:->|\\.)[\\p{L}_]\\w*+|\\[[^\\]]*+\\])*+");
  private static final Pattern START = Pattern.compile("(?<![\\w.>])[\\p{L}_]|(?<=[^-]>)[\\p{L}_]");
  private static final Pattern ASSIGNED = Pattern.compile("\\s*(:[^=;]*)?:=|\\s*=(?!=)");
  private static final Pattern KEYWORD =
      Pattern.compile(
          "(?i)(if|elsif|while|for|switch|return|case|when|exit|not|loop|volatile|const|unsigned|int|char|short|long|u?int\\d+_t|void)\\b.*");
  private static final int LONGEST_LINE = 1000;

  private final Map<String, List<String>> files = new ConcurrentHashMap<>();

  /** The name of what is read at a place. */
  String readAt(Location place) {
    List<String> lines = files.computeIfAbsent(place.file(), RegisterNames::linesOf);
    String line =
        place.isKnown() && place.line() <= lines.size() ? lines.get(place.line() - 1) : "";
    int column = Math.max(0, place.column() - 1);
    String name = "";
    Matcher start = START.matcher(line.length() > LONGEST_LINE ? "" : line);
    while (start.find() && (name.isEmpty() || start.start() <= column)) {
      Matcher expression = EXPRESSION.matcher(line).region(start.start(), line.length());
      if (expression.lookingAt()
          && expression.end() > column
          && !KEYWORD.matcher(expression.group()).matches()) {
        Matcher assigned = ASSIGNED.matcher(line).region(expression.end(), line.length());
        if (assigned.lookingAt()) {
          column = assigned.end();
        } else {
          name = expression.group();
        }
      }
    }
    return name.isEmpty() ? "the register in line " + place.line() : name;
  }

  private static List<String> linesOf(String file) {
    try {
      return new String(Files.readAllBytes(Path.of(file)), StandardCharsets.UTF_8).lines().toList();
    } catch (IOException | InvalidPathException _) {
      return List.of();
    }
  }
}
