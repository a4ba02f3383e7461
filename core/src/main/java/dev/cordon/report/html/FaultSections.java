package dev.cordon.report.html;

import static dev.cordon.report.html.Markup.tag;
import static dev.cordon.report.html.Markup.text;

import dev.cordon.property.FaultKind;
import dev.cordon.property.Violation;
import dev.cordon.report.baseline.FaultCounts;
import dev.cordon.report.baseline.FilteredResult;
import dev.cordon.report.baseline.FilteredResult.Item;
import dev.cordon.report.baseline.FilteredResult.Priority;
import dev.cordon.report.source.WorkingDirectory;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;

/** The faults on the HTML page: an index by file and function, and then the faults by cause. */
record FaultSections(
    FilteredResult filtered, FaultFilters filters, FaultCard cards, WorkingDirectory directory) {
  /** So many faults start unfolded, and need no index. */
  private static final int FEW = 10;

  List<Markup> index() {
    List<List<Item>> faults = filtered.faults();
    if (faults.size() <= FEW) {
      return List.of();
    }
    List<Markup> parts = new ArrayList<>(List.of(tag("h2", Map.of("id", "index"), text("Index"))));
    new TreeMap<>(grouped(faults, violation -> directory.shorten(violation.place().file())))
        .forEach(
            (file, inFile) -> {
              List<Markup> functions = new ArrayList<>();
              grouped(inFile, violation -> violation.place().function())
                  .forEach(
                      (function, inFunction) -> {
                        List<Markup> links = new ArrayList<>(List.of(tag("code", function)));
                        inFunction.stream()
                            .sorted(
                                Comparator.comparingInt(
                                    fault -> fault.getFirst().violation().place().line()))
                            .forEach(fault -> links.add(link(fault)));
                        functions.add(
                            tag(
                                "li",
                                Map.of("class", filters.classesOf(inFunction)),
                                links.toArray(Markup[]::new)));
                      });
              parts.add(
                  tag(
                      "details",
                      Map.of("class", "index " + filters.classesOf(inFile)),
                      tag("summary", file + " (" + inFile.size() + ")"),
                      tag("ul", functions)));
            });
    return parts;
  }

  private Markup link(List<Item> fault) {
    Violation violation = fault.getFirst().violation();
    return tag(
        "a",
        Map.of(
            "href",
            "#" + FaultCard.anchorOf(fault),
            "title",
            violation.kind().id(),
            "class",
            filters.classesOf(List.of(fault))),
        text(Integer.toString(violation.place().line())));
  }

  List<Markup> faults(Priority priority, String heading) {
    List<List<Item>> faults = filtered.faults(priority);
    if (faults.isEmpty()) {
      return List.of();
    }
    List<Markup> parts = new ArrayList<>();
    parts.add(
        tag(
            "h2",
            Map.of("class", filters.classesOf(faults)),
            text(heading + " (" + faults.size() + ")")));
    boolean isFew = faults.size() <= FEW;
    grouped(faults, this::causeOf).entrySet().stream()
        .sorted(Comparator.comparingInt(cause -> isFew ? 0 : -cause.getValue().size()))
        .forEach(
            cause ->
                parts.add(
                    group(
                        cause.getKey(),
                        cause.getValue(),
                        isFew,
                        isFew && priority == Priority.FIRM)));
    return parts;
  }

  private Markup group(
      String cause, List<List<Item>> faults, boolean isShown, boolean areCardsOpen) {
    List<Markup> members = new ArrayList<>();
    faults.forEach(
        fault -> members.add(cards.of(fault, filters.classesOf(List.of(fault)), areCardsOpen)));
    if (faults.size() == 1) {
      return members.getFirst();
    }
    String kinds =
        String.join(", ", FaultCounts.by(faults, item -> item.violation().kind().id()).keySet());
    members.addFirst(
        tag(
            "summary",
            List.of(tag("b", faults.size() + " faults"), text(cause + " "), tag("small", kinds))));
    String classes = "cause " + filters.classesOf(faults);
    return tag(
        "details",
        isShown ? Map.of("class", classes, "open", "") : Map.of("class", classes),
        members.toArray(Markup[]::new));
  }

  /** Faults on the same object are mended together as a rule, and so are others in one function. */
  private String causeOf(Violation violation) {
    Violation.Place place = violation.place();
    if (violation.history().isEmpty()) {
      return "in " + place.function() + " (" + directory.shorten(place.file()) + ")";
    }
    Violation.Event last = violation.history().getLast();
    return "%s %s at %s:%d%s"
        .formatted(
            violation.kind() == FaultKind.DATA_RACE ? "against the" : "on what is",
            last.what(),
            directory.shorten(last.place().file()),
            last.place().line(),
            last.place().function().isEmpty() ? "" : " in " + last.place().function());
  }

  private static Map<String, List<List<Item>>> grouped(
      List<List<Item>> faults, Function<Violation, String> key) {
    Map<String, List<List<Item>>> groups = new LinkedHashMap<>();
    faults.forEach(
        fault ->
            groups
                .computeIfAbsent(key.apply(fault.getFirst().violation()), _ -> new ArrayList<>())
                .add(fault));
    return groups;
  }
}
