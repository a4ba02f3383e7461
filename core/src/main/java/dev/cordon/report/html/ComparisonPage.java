package dev.cordon.report.html;

import static dev.cordon.report.html.Markup.tag;
import static dev.cordon.report.html.Markup.text;

import dev.cordon.compare.Comparison;
import dev.cordon.compare.ComparisonRow;
import dev.cordon.compare.DetectionCell;
import dev.cordon.compare.Detector;
import dev.cordon.compare.discovery.SearchTool;
import dev.cordon.compare.discovery.TrialResults;
import dev.cordon.json.Json;
import dev.cordon.report.source.WorkingDirectory;
import dev.cordon.report.text.ComparisonWording;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A comparison as one HTML page that needs no other file. */
public final class ComparisonPage {
  private static final String TITLE = "Cordon beside other detectors";

  private final Comparison comparison;
  private final ComparisonWording words;

  private ComparisonPage(Comparison comparison, WorkingDirectory directory) {
    this.comparison = comparison;
    this.words = new ComparisonWording(directory);
  }

  public static String of(Comparison comparison, WorkingDirectory directory) throws IOException {
    try (InputStream style = ComparisonPage.class.getResourceAsStream("comparison.css")) {
      String css = new String(Objects.requireNonNull(style).readAllBytes(), StandardCharsets.UTF_8);
      return Markup.page(TITLE, css, new ComparisonPage(comparison, directory).body());
    }
  }

  private List<Markup> body() {
    List<Markup> body = new ArrayList<>();
    body.add(tag("h1", TITLE));
    body.add(tag("h2", "Detection"));
    body.add(
        tag(
            "p",
            "Given the input that triggers a fault, does the detector report that fault at its"
                + " line? Point at a cell for the detector's words."));
    body.add(detection());
    body.add(tag("p", Detector.FOOTNOTE));
    body.add(tag("h2", "Discovery"));
    if (comparison.searched().isEmpty()) {
      body.add(tag("p", "Nothing was measured. That takes a fault, and the option --trials."));
    } else {
      body.add(DiscoveryPlot.of(comparison));
      body.add(tag("p", ComparisonWording.trials(comparison.plan())));
      body.add(discovery());
    }
    Set<String> remarks = ComparisonWording.remarks(comparison);
    if (!remarks.isEmpty()) {
      body.add(tag("h2", "Remarks"));
      body.add(tag("ul", remarks.stream().map(remark -> tag("li", remark)).toList()));
    }
    return body;
  }

  private Markup detection() {
    List<Markup> lines = new ArrayList<>();
    lines.add(
        line(
            tag("th", "Entry point"),
            comparison.detectors().toArray(Detector[]::new),
            each -> tag("th", each.title())));
    Map<String, List<ComparisonRow>> categories =
        comparison.rows().stream()
            .collect(
                Collectors.groupingBy(
                    row -> row.finding().isPresent() ? row.category() : "verdict " + row.category(),
                    TreeMap::new,
                    Collectors.toList()));
    categories.forEach(
        (category, rows) -> {
          Map<String, ?> across =
              Map.of("class", "category", "colspan", comparison.detectors().size() + 1);
          lines.add(tag("tr", Map.of(), tag("th", across, text(category))));
          for (ComparisonRow row : rows) {
            lines.add(
                line(
                    subject(row),
                    comparison.detectors().toArray(Detector[]::new),
                    each -> cell(row.cell(each))));
          }
        });
    if (comparison.faults() > 0) {
      lines.add(
          line(
              tag("th", "Found"),
              comparison.detectors().toArray(Detector[]::new),
              each -> tag("th", ComparisonWording.score(comparison, each))));
    }
    return table(lines);
  }

  private Markup discovery() {
    List<Markup> lines = new ArrayList<>();
    lines.add(line(tag("th", "Entry point"), SearchTool.values(), each -> tag("th", each.title())));
    for (ComparisonRow row : comparison.searched()) {
      lines.add(
          line(
              subject(row),
              SearchTool.values(),
              each -> cell(Objects.requireNonNull(row.discovery().get(each)))));
    }
    return table(lines);
  }

  private Markup subject(ComparisonRow row) {
    return tag(
        "td",
        List.of(
            text(row.entry()),
            tag("small", words.place(row)),
            tag("small", ComparisonWording.input(row))));
  }

  private static Markup cell(DetectionCell cell) {
    String mark = Json.word(cell.mark());
    return tag("td", Map.of("class", mark, "title", cell.note()), text(mark));
  }

  private static Markup cell(TrialResults trials) {
    List<String> parts = ComparisonWording.discovery(trials);
    if (trials instanceof TrialResults.Made made && !made.hits().isEmpty()) {
      return tag(
          "td",
          Map.of("class", made.hits().size() == made.count() ? "found" : "sometimes"),
          text(parts.getFirst()),
          tag("small", parts.get(1) + " ms"),
          tag("small", "executions: " + parts.getLast()));
    }
    String mark = trials instanceof TrialResults.Made ? "missed" : "unavailable";
    return tag("td", Map.of("class", mark), text(parts.getFirst()));
  }

  private static <T> Markup line(Markup first, T[] columns, Function<T, Markup> cell) {
    return tag("tr", Stream.concat(Stream.of(first), Stream.of(columns).map(cell)).toList());
  }

  private static Markup table(List<Markup> lines) {
    return tag("div", Map.of("class", "scroll"), tag("table", lines));
  }
}
