package dev.cordon.report.baseline;

import dev.cordon.project.Language;
import dev.cordon.property.Violation;
import dev.cordon.property.Violation.Place;
import dev.cordon.report.source.WorkingDirectory;
import java.util.List;
import java.util.Locale;

/**
 * One line of a suppression file.
 *
 * @param origin that line, as {@code file:line}
 * @param kind a kind of fault or a property; like the pattern, it may hold stars
 * @param pattern for a function, a file, or {@code file:line}
 * @param reason the comment after it, or nothing
 */
public record Suppression(String origin, String kind, String pattern, String reason) {
  public String justification() {
    return reason.isEmpty() ? kind + ":" + pattern : reason;
  }

  boolean covers(Violation violation, WorkingDirectory directory) {
    if (!matches(kind, violation.kind().id())
        && !matches(kind, violation.storedKind().id())
        && !matches(kind, violation.property().id())) {
      return false;
    }
    return names(violation.place(), directory) || names(Fingerprints.blamed(violation), directory);
  }

  private boolean names(Place place, WorkingDirectory directory) {
    if (matches(pattern, place.function()) || namesInAda(place)) {
      return true;
    }
    String whole = directory.resolve(place.file()).toAbsolutePath().normalize().toString();
    // The folders above the working directory differ between checkouts, so they do not count.
    String file = pattern.startsWith("/") ? whole : "/" + directory.shorten(whole);
    String wanted = pattern.startsWith("/") ? pattern : "*/" + pattern.replaceFirst("^\\./", "");
    for (String name : List.of(file, file + ":" + place.line())) {
      if (matches(wanted.endsWith("/") ? wanted + "*" : wanted, name)) {
        return true;
      }
    }
    return false;
  }

  private boolean namesInAda(Place place) {
    return Language.of(place.file()).orElse(null) == Language.ADA
        && matches(pattern.toLowerCase(Locale.ROOT), place.function().toLowerCase(Locale.ROOT));
  }

  /** Whether the whole text fits a pattern in which a star stands for any characters. */
  static boolean matches(String pattern, String text) {
    String[] parts = pattern.split("\\*", -1);
    if (parts.length == 1 || !text.startsWith(parts[0])) {
      return pattern.equals(text);
    }
    int next = parts[0].length();
    for (int part = 1; part < parts.length - 1; part++) {
      int found = text.indexOf(parts[part], next);
      if (found < 0) {
        return false;
      }
      next = found + parts[part].length();
    }
    return text.substring(next).endsWith(parts[parts.length - 1]);
  }
}
