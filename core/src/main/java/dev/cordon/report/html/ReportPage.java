package dev.cordon.report.html;

import static dev.cordon.report.html.Markup.tag;
import static dev.cordon.report.html.Markup.text;

import dev.cordon.check.engine.CoveredLines;
import dev.cordon.check.result.CheckResult;
import dev.cordon.check.result.EntryResult;
import dev.cordon.check.verdict.Verdict;
import dev.cordon.property.Doubt;
import dev.cordon.report.baseline.FilteredResult;
import dev.cordon.report.baseline.FilteredResult.Item;
import dev.cordon.report.baseline.FilteredResult.Priority;
import dev.cordon.report.format.Release;
import dev.cordon.report.format.Seconds;
import dev.cordon.report.source.SourceLines;
import dev.cordon.report.source.WorkingDirectory;
import dev.cordon.report.text.Caveats;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The report of a search as one HTML page that needs no other file. */
public final class ReportPage {
  /** A list with more members than this starts folded. */
  private static final int SHORT_LIST = 10;

  private final FilteredResult filtered;
  private final SourceListing listing;
  private final FaultCard cards;
  private final List<Markup> body = new ArrayList<>();

  private ReportPage(FilteredResult filtered, CoveredLines covered, WorkingDirectory directory) {
    SourceLines sources = new SourceLines(directory);
    this.filtered = filtered;
    this.listing = new SourceListing(covered.byFile(), filtered, sources, directory);
    this.cards = new FaultCard(listing, sources, directory);
  }

  public static String of(
      FilteredResult filtered, CoveredLines covered, WorkingDirectory directory) {
    return Markup.page(
        "Cordon: " + filtered.result().verdict().text(),
        Markup.style("report.css"),
        new ReportPage(filtered, covered, directory).body());
  }

  private List<Markup> body() {
    CheckResult result = filtered.result();
    header(result);
    faults(Priority.FIRM, filtered.filter().baseline().isPresent() ? "New findings" : "Findings");
    faults(Priority.ASSUMING, "Findings that depend on an assumption");
    faults(Priority.KNOWN, "In the baseline");
    faults(Priority.SUPPRESSED, "Suppressed");
    entries(result.entries());
    sentences("Unknown functions", Caveats.unknownFunctions(result));
    sentences(
        "Where the search is incomplete",
        result.doubts().stream()
            .filter(doubt -> doubt.reason() != Doubt.Reason.MISSING_FUNCTION)
            .map(doubt -> doubt.reason().id() + ": " + doubt.explanation())
            .toList());
    sentences("Assumed", result.assumptions());
    sentences("Proved", result.invariants());
    body.addAll(listing.section());
    return body;
  }

  private void header(CheckResult result) {
    body.add(tag("h1", List.of(text("Cordon report "), verdict(result.verdict()))));
    body.add(
        tag(
            "p",
            switch (result.verdict()) {
              case Verdict.True _ -> "No input violates the checked properties.";
              case Verdict.False _ -> "Each finding was shown by a run on the input given with it.";
              case Verdict.Unknown _ -> "Nothing was found, but the search is incomplete.";
            }));
    body.add(
        tag(
            "dl",
            Map.of("class", "figures"),
            figure("Faults", Integer.toString(filtered.faults().size())),
            figure("Entry points", Integer.toString(result.entries().size())),
            figure("Executions", String.format(Locale.ROOT, "%,d", result.executions())),
            figure("Lines reached", listing.share()),
            figure("Time", Seconds.of(result.time()) + " s"),
            figure("Version", Release.version())));
  }

  private void faults(Priority priority, String heading) {
    List<List<Item>> faults = filtered.faults(priority);
    if (!faults.isEmpty()) {
      body.add(tag("h2", heading + " (" + faults.size() + ")"));
    }
    for (int index = 0; index < faults.size(); index++) {
      boolean isOpen = priority == Priority.FIRM && index < SHORT_LIST;
      body.add(isOpen ? cards.open(faults.get(index)) : cards.folded(faults.get(index)));
    }
  }

  private void entries(List<EntryResult> entries) {
    List<Markup> rows = new ArrayList<>();
    rows.add(
        tag(
            "tr",
            List.of("Entry point", "Verdict", "Findings", "Executions", "Seconds").stream()
                .map(name -> tag("th", name))
                .toList()));
    for (EntryResult entry : entries) {
      rows.add(
          tag(
              "tr",
              List.of(
                  tag("td", entry.entry()),
                  tag("td", List.of(verdict(entry.verdict()))),
                  tag("td", Integer.toString(entry.findings().size())),
                  tag("td", String.format(Locale.ROOT, "%,d", entry.executions())),
                  tag("td", Seconds.of(entry.time())))));
    }
    section(
        "Entry points", entries.size(), tag("div", Map.of("class", "scroll"), tag("table", rows)));
  }

  private void sentences(String heading, List<String> sentences) {
    section(
        heading,
        sentences.size(),
        tag("ul", sentences.stream().map(sentence -> tag("li", sentence)).toList()));
  }

  private void section(String heading, int members, Markup content) {
    if (members > 0) {
      body.add(tag("h2", heading + " (" + members + ")"));
      body.add(
          members <= SHORT_LIST
              ? content
              : tag("details", List.of(tag("summary", "Show all"), content)));
    }
  }

  private static Markup figure(String name, String value) {
    return tag("div", List.of(tag("dt", name), tag("dd", value)));
  }

  private static Markup verdict(Verdict verdict) {
    String word = verdict.text().split("\\(", 2)[0];
    return tag("span", Map.of("class", "verdict " + word), text(verdict.text()));
  }
}
