package dev.cordon.report.html;

import static dev.cordon.report.html.Markup.tag;
import static dev.cordon.report.html.Markup.text;

import dev.cordon.property.Doubt;
import dev.cordon.property.Violation.Place;
import dev.cordon.report.baseline.FilteredResult;
import dev.cordon.report.format.Printable;
import dev.cordon.report.source.SourceLines;
import dev.cordon.report.source.TraceStep;
import dev.cordon.report.source.WorkingDirectory;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** The sources on the HTML page, with the lines that were reached and those that hold a fault. */
final class SourceListing {
  /** Lines further than this from any code of the search are left out. */
  private static final int CONTEXT = 8;

  private static final int LONGEST_LINE = 400;
  private static final int LONGEST_OBSTACLE = 100;
  private static final int MOST_OBSTACLES = 4;

  /** What is known of one file. */
  private record ListedFile(
      int number, SortedMap<Integer, Boolean> reached, BitSet shown, BitSet bad) {}

  private final Map<String, ListedFile> sheets = new LinkedHashMap<>();
  private final boolean isWhole;
  private final List<Doubt> doubts;
  private final SourceLines sources;
  private final WorkingDirectory directory;

  SourceListing(
      SortedMap<String, SortedMap<Integer, Boolean>> covered,
      boolean isWhole,
      FilteredResult filtered,
      SourceLines sources,
      WorkingDirectory directory) {
    this.sources = sources;
    this.isWhole = isWhole;
    this.doubts = filtered.result().doubts();
    this.directory = directory;
    covered.forEach(
        (file, lines) -> {
          sheet(file).reached().putAll(lines);
          lines.keySet().forEach(line -> show(file, line));
        });
    for (FilteredResult.Item item : filtered.items()) {
      TraceStep.towards(item.violation())
          .forEach(step -> show(step.place().file(), step.place().line()));
      Place place = item.violation().place();
      if (sources.at(place).isPresent()) {
        sheet(place.file()).bad().set(place.line());
      }
    }
  }

  String position(Place place) {
    return directory.shorten(place.file()) + ":" + place.line();
  }

  /** The place of a finding's step, as a link into the listing if that has the line. */
  Markup link(Place place) {
    return sources.at(place).isEmpty()
        ? tag("span", position(place))
        : tag(
            "a",
            Map.of("href", "#" + anchor(sheet(place.file()), place.line())),
            text(position(place)));
  }

  /** How many of all lines were reached. */
  String share() {
    return share(sheets.values().stream().flatMap(s -> s.reached().values().stream()).toList());
  }

  List<Markup> section() {
    if (sheets.isEmpty()) {
      return List.of();
    }
    List<Markup> parts = new ArrayList<>();
    parts.add(tag("h2", Map.of("id", "coverage"), text("Covered source")));
    parts.add(
        tag(
            "p",
            List.of(
                tag("span", Map.of("class", "key hit"), text("+ reached")),
                tag("span", Map.of("class", "key miss"), text("- not reached")),
                tag("span", Map.of("class", "key bad"), text("! fault")),
                text(
                    "Lines count in the functions that ran and in those that they mention. A proof"
                        + " may cover lines that no path has reached."
                        + (isWhole
                            ? ""
                            : " There was no time to list all functions that never ran.")))));
    sheets.forEach((file, sheet) -> parts.add(listing(file, sheet)));
    return parts;
  }

  private Markup listing(String file, ListedFile sheet) {
    List<String> lines = sources.of(file);
    List<Markup> rows = new ArrayList<>();
    for (int number = 1; number <= lines.size(); number++) {
      if (sheet.shown().get(number)) {
        rows.add(row(sheet, number, lines.get(number - 1)));
      } else if (number == 1 || sheet.shown().get(number - 1)) {
        rows.add(tag("div", Map.of("class", "gap"), text("...")));
      }
    }
    Markup summary =
        tag(
            "summary",
            List.of(
                text(directory.shorten(file) + " "),
                tag("small", share(sheet.reached().values()) + " lines reached"),
                tag("small", Map.of("class", "blocked"), text(obstaclesIn(file, sheet)))));
    return tag(
        "details",
        sheets.size() == 1 ? Map.of("class", "file", "open", "") : Map.of("class", "file"),
        summary,
        lines.isEmpty()
            ? tag("p", "The file cannot be read.")
            : tag("div", Map.of("class", "scroll"), tag("section", rows)));
  }

  /** What has kept the search from the other lines of a file. */
  private String obstaclesIn(String file, ListedFile sheet) {
    if (!sheet.reached().containsValue(false)) {
      return "";
    }
    Set<String> obstacles = new LinkedHashSet<>();
    if (!sheet.bad().isEmpty()) {
      obstacles.add(
          "paths end at "
              + (sheet.bad().cardinality() == 1
                  ? "a fault"
                  : sheet.bad().cardinality() + " faults"));
    }
    for (Doubt doubt : doubts) {
      boolean isHere = doubt.explanation().contains(directory.shorten(file) + ":");
      if (doubt.reason() == Doubt.Reason.TIMEOUT) {
        obstacles.add("the time ran out");
      } else if (isHere && !doubt.function().isEmpty()) {
        obstacles.add(doubt.function() + " has no body");
      } else if (isHere) {
        obstacles.add(
            Printable.abridged(doubt.explanation().replace(file + ":", "line "), LONGEST_OBSTACLE));
      }
    }
    if (obstacles.isEmpty()) {
      return doubts.isEmpty()
          ? "No path needed the other lines."
          : "The rest lies behind obstacles in other files.";
    }
    int more = obstacles.size() - MOST_OBSTACLES;
    return "Blocked: "
        + obstacles.stream().limit(MOST_OBSTACLES).collect(Collectors.joining("; "))
        + (more > 0 ? "; and " + more + " more" : "");
  }

  private static Markup row(ListedFile sheet, int number, String bytes) {
    Map<String, Object> attributes = new HashMap<>();
    attributes.put("id", anchor(sheet, number));
    attributes.put("data-line", number);
    Boolean isReached = sheet.reached().get(number);
    if (sheet.bad().get(number)) {
      attributes.put("class", "bad");
    } else if (isReached != null) {
      attributes.put("class", isReached ? "hit" : "miss");
    }
    return tag(
        "div", attributes, text(Printable.abridged(SourceLines.decoded(bytes), LONGEST_LINE)));
  }

  private void show(String file, int line) {
    if (line > 0 && line <= sources.of(file).size()) {
      sheet(file).shown().set(Math.max(1, line - CONTEXT), line + CONTEXT + 1);
    }
  }

  private ListedFile sheet(String file) {
    return sheets.computeIfAbsent(
        file, _ -> new ListedFile(sheets.size() + 1, new TreeMap<>(), new BitSet(), new BitSet()));
  }

  private static String anchor(ListedFile sheet, int line) {
    return "f" + sheet.number() + "-" + line;
  }

  private static String share(Collection<Boolean> lines) {
    return Collections.frequency(lines, true) + " of " + lines.size();
  }
}
