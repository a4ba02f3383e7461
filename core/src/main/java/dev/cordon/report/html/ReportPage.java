package dev.cordon.report.html;

import static dev.cordon.report.html.Markup.tag;
import static dev.cordon.report.html.Markup.text;

import dev.cordon.check.engine.CoveredLines;
import dev.cordon.check.result.CheckResult;
import dev.cordon.check.result.EntryResult;
import dev.cordon.check.verdict.Verdict;
import dev.cordon.property.Doubt;
import dev.cordon.report.baseline.FilteredResult;
import dev.cordon.report.baseline.FilteredResult.Priority;
import dev.cordon.report.format.Release;
import dev.cordon.report.format.Seconds;
import dev.cordon.report.source.SourceLines;
import dev.cordon.report.source.WorkingDirectory;
import dev.cordon.report.text.Caveats;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** The report of a search as one HTML page that needs no other file. */
public final class ReportPage {
  /** A list with more members than this starts folded. */
  private static final int SHORT_LIST = 10;

  private static final List<String> VERDICTS = List.of("false", "unknown", "true");

  private final FilteredResult filtered;
  private final SourceListing listing;
  private final FaultFilters filters;
  private final FaultSections faults;
  private final List<Markup> body = new ArrayList<>();

  private ReportPage(FilteredResult filtered, CoveredLines covered, WorkingDirectory directory) {
    SourceLines sources = new SourceLines(directory);
    this.filtered = filtered;
    this.listing =
        new SourceListing(covered.byFile(), covered.isWhole(), filtered, sources, directory);
    this.filters = new FaultFilters(filtered.faults(), directory);
    this.faults =
        new FaultSections(filtered, filters, new FaultCard(listing, sources, directory), directory);
  }

  public static String of(
      FilteredResult filtered, CoveredLines covered, WorkingDirectory directory) {
    ReportPage page = new ReportPage(filtered, covered, directory);
    return Markup.page(
        "Cordon: " + filtered.result().verdict().text(),
        Markup.style("report.css") + page.filters.style(),
        page.body());
  }

  private List<Markup> body() {
    CheckResult result = filtered.result();
    header(result);
    entries(result.entries());
    if (filtered.faults().size() > 1) {
      body.add(tag("h2", Map.of("id", "faults"), text("Faults")));
      body.add(filters.counts());
    }
    body.addAll(faults.index());
    body.addAll(
        faults.faults(
            Priority.FIRM, filtered.filter().baseline().isPresent() ? "New findings" : "Findings"));
    body.addAll(faults.faults(Priority.ASSUMING, "Findings that depend on an assumption"));
    body.addAll(faults.faults(Priority.KNOWN, "In the baseline"));
    body.addAll(faults.faults(Priority.SUPPRESSED, "Suppressed"));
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
            tag(
                "div",
                List.of(
                    tag(
                        "dt",
                        List.of(tag("a", Map.of("href", "#coverage"), text("Lines reached")))),
                    tag("dd", listing.share()))),
            figure("Time", Seconds.of(result.time()) + " s"),
            figure("Version", Release.version())));
  }

  /** Those with faults come first, and the proved ones last. */
  private void entries(List<EntryResult> given) {
    List<EntryResult> entries = new ArrayList<>(given);
    entries.sort(Comparator.comparingInt(entry -> VERDICTS.indexOf(wordOf(entry.verdict()))));
    List<Markup> tally = new ArrayList<>();
    for (String word : VERDICTS) {
      long count = entries.stream().filter(entry -> wordOf(entry.verdict()).equals(word)).count();
      if (count > 0) {
        tally.add(tag("span", Map.of("class", "verdict " + word), text(count + " " + word)));
      }
    }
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
                  tag("td", entry.isKept() ? "kept" : Seconds.of(entry.time())))));
    }
    section(
        "Entry points",
        entries.size(),
        tally,
        tag("div", Map.of("class", "scroll"), tag("table", rows)));
  }

  private void sentences(String heading, List<String> sentences) {
    section(
        heading,
        sentences.size(),
        List.of(text("Show all")),
        tag("ul", sentences.stream().map(sentence -> tag("li", sentence)).toList()));
  }

  private void section(String heading, int members, List<Markup> summary, Markup content) {
    if (members > 0) {
      body.add(tag("h2", heading + " (" + members + ")"));
      body.add(
          members <= SHORT_LIST
              ? content
              : tag("details", List.of(tag("summary", summary), content)));
    }
  }

  private static Markup figure(String name, String value) {
    return tag("div", List.of(tag("dt", name), tag("dd", value)));
  }

  private static Markup verdict(Verdict verdict) {
    return tag("span", Map.of("class", "verdict " + wordOf(verdict)), text(verdict.text()));
  }

  private static String wordOf(Verdict verdict) {
    return verdict.text().split("\\(", 2)[0];
  }
}
