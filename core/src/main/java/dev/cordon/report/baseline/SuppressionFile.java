package dev.cordon.report.baseline;

import dev.cordon.check.entrypoint.SpellingSuggestions;
import dev.cordon.check.setup.UserFile;
import dev.cordon.project.BadInputException;
import dev.cordon.property.FaultKind;
import dev.cordon.property.Property;
import dev.cordon.report.format.Printable;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Reads lines of the form {@code KIND:PLACE # reason}. */
public final class SuppressionFile {
  private static final int LARGEST_FILE = 1 << 24;
  private static final int LONGEST_QUOTE = 60;
  private static final String VERSION = "1";

  private SuppressionFile() {}

  public static List<Suppression> read(Path file) {
    return parse(file, UserFile.read(file, LARGEST_FILE, "suppression file"));
  }

  static List<Suppression> parse(Path file, byte[] content) {
    String text = new String(content, StandardCharsets.UTF_8).replace("\uFEFF", "");
    if (text.contains("\0")) {
      throw new BadInputException(file + " is not text in UTF-8");
    }
    List<Suppression> suppressions = new ArrayList<>();
    int number = 0;
    for (String line : text.replace('\u00A0', ' ').lines().toList()) {
      String origin = file + ":" + ++number;
      String[] parts = line.split("(^|\\s)#", 2);
      if (parts[0].isBlank()) {
        continue;
      }
      String[] rule = parts[0].split(":", 2);
      if (rule.length < 2 || rule[1].isBlank()) {
        throw new BadInputException(
            origin + ": expected KIND:PLACE, such as memory-leak:open_log, not " + quoted(line));
      }
      String kind = rule[0].strip().toLowerCase(Locale.ROOT).replace('_', '-');
      String pattern = rule[1].strip();
      if (!kind.equals("version")) {
        requireKnown(kind, origin);
        suppressions.add(
            new Suppression(origin, kind, pattern, parts.length > 1 ? parts[1].strip() : ""));
      } else if (!pattern.equals(VERSION)) {
        throw new BadInputException(
            origin + ": this Cordon reads version " + VERSION + ", not " + quoted(pattern));
      }
    }
    return suppressions;
  }

  private static void requireKnown(String kind, String origin) {
    List<String> known =
        Stream.concat(
                Stream.of(FaultKind.values()).map(FaultKind::id),
                Stream.of(Property.values()).map(Property::id))
            .toList();
    if (known.stream().noneMatch(id -> Suppression.matches(kind, id))) {
      String suggestion =
          SpellingSuggestions.suggest(Printable.abridged(kind, LONGEST_QUOTE), known);
      throw new BadInputException(
          origin + ": " + quoted(kind) + " is no kind of fault and no property" + suggestion);
    }
  }

  private static String quoted(String text) {
    return "'" + Printable.abridged(text.strip(), LONGEST_QUOTE) + "'";
  }
}
