package dev.cordon.report.html;

import static dev.cordon.report.html.Markup.tag;
import static dev.cordon.report.html.Markup.text;

import dev.cordon.check.verdict.Finding;
import dev.cordon.property.Violation;
import dev.cordon.report.baseline.FilteredResult;
import dev.cordon.report.baseline.FilteredResult.Item;
import dev.cordon.report.format.Printable;
import dev.cordon.report.source.SourceExcerpt;
import dev.cordon.report.source.SourceLines;
import dev.cordon.report.source.TraceStep;
import dev.cordon.report.source.WorkingDirectory;
import dev.cordon.report.text.FindingText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One fault on the HTML page: the way to it, its input, and how to replay it. */
record FaultCard(SourceListing listing, SourceLines sources, WorkingDirectory directory) {
  private static final int MOST_VALUES = 100;
  private static final int LONGEST_VALUE = 4000;

  /** It lies inside the card, so that a link to it unfolds the card. */
  static String anchorOf(List<Item> fault) {
    return "fault-" + fault.getFirst().fingerprint().replace(':', '-');
  }

  Markup of(List<Item> fault, String classes, boolean isOpen) {
    Map<String, String> attributes =
        isOpen
            ? Map.of("class", "fault " + classes, "open", "")
            : Map.of("class", "fault " + classes);
    Item item = fault.getFirst();
    Violation violation = item.violation();
    Markup summary =
        tag(
            "summary",
            List.of(
                tag("b", violation.kind().id()),
                tag("code", violation.place().function()),
                text(violation.message() + " "),
                tag("small", listing.position(violation.place()))));
    List<Markup> steps = TraceStep.towards(violation).stream().map(this::step).toList();
    return tag(
        "details",
        attributes,
        summary,
        tag("ol", Map.of("id", anchorOf(fault)), steps.toArray(Markup[]::new)),
        tag("dl", facts(fault)));
  }

  private Markup step(TraceStep step) {
    List<Markup> parts = new ArrayList<>();
    parts.add(text(step.what() + " "));
    String function = step.place().function().isEmpty() ? "" : "in " + step.place().function();
    parts.add(tag("small", List.of(listing.link(step.place()), text(function))));
    SourceExcerpt.at(step.place(), sources)
        .ifPresent(excerpt -> parts.add(tag("pre", excerpt.text().strip())));
    return tag("li", parts);
  }

  private List<Markup> facts(List<Item> fault) {
    Item item = fault.getFirst();
    Finding finding = item.finding();
    Violation violation = item.violation();
    List<Markup> facts = new ArrayList<>();
    add(facts, "Detail", violation.detail());
    add(facts, "Violates", violation.property().id() + ", CWE-" + violation.cwe());
    add(facts, "Entry point", finding.entry());
    if (!finding.sequence().isEmpty()) {
      List<Markup> calls =
          finding.sequence().stream()
              .map(
                  line -> tag("div", List.of(tag("code", Printable.abridged(line, LONGEST_VALUE)))))
              .toList();
      facts.addAll(List.of(tag("dt", "Calls"), tag("dd", calls)));
    }
    if (!finding.shownInput().isEmpty()) {
      facts.addAll(List.of(tag("dt", "Input"), tag("dd", input(finding))));
    }
    FilteredResult.premises(finding).forEach(premise -> add(facts, "Assumes", premise));
    item.suppression().ifPresent(rule -> add(facts, "Suppressed", rule.justification()));
    if (item.saved().isPresent()) {
      String command = FindingText.replayCommand(item.saved().get(), directory);
      facts.addAll(List.of(tag("dt", "Replay"), tag("dd", List.of(tag("pre", command)))));
    }
    List<String> others = fault.stream().skip(1).map(other -> other.finding().entry()).toList();
    add(facts, "Also from", String.join(", ", others));
    return facts;
  }

  private static List<Markup> input(Finding finding) {
    List<Markup> values = new ArrayList<>();
    for (Map.Entry<String, String> value : finding.shownInput().entrySet()) {
      if (values.size() == MOST_VALUES) {
        values.add(text("and " + (finding.shownInput().size() - MOST_VALUES) + " more"));
        break;
      }
      String literal = Printable.abridged(value.getValue(), LONGEST_VALUE);
      values.add(tag("pre", value.getKey() + finding.binder() + literal));
    }
    return values;
  }

  private static void add(List<Markup> facts, String name, String value) {
    if (!value.isEmpty()) {
      facts.addAll(List.of(tag("dt", name), tag("dd", value)));
    }
  }
}
