package dev.cordon.report.sarif;

import dev.cordon.check.result.CheckResult;
import dev.cordon.check.verdict.Finding;
import dev.cordon.json.Json;
import dev.cordon.property.FaultKind;
import dev.cordon.property.Violation;
import dev.cordon.report.baseline.FilteredResult;
import dev.cordon.report.baseline.FilteredResult.Item;
import dev.cordon.report.baseline.Fingerprints;
import dev.cordon.report.baseline.Suppression;
import dev.cordon.report.format.Printable;
import dev.cordon.report.format.Release;
import dev.cordon.report.source.TraceStep;
import dev.cordon.report.source.WorkingDirectory;
import dev.cordon.report.text.FindingText;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import tools.jackson.core.JsonGenerator;

/** The report in SARIF 2.1.0: a result for each fault, with a code flow for each entry point. */
public final class SarifReport {
  private static final String SCHEMA =
      "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
  private static final int MOST_FLOWS = 10;

  private final JsonGenerator json;
  private final FilteredResult filtered;
  private final WorkingDirectory directory;
  private final SarifLocations places;
  private final List<FaultKind> rules;

  private SarifReport(JsonGenerator json, FilteredResult filtered, WorkingDirectory directory) {
    this.json = json;
    this.filtered = filtered;
    this.directory = directory;
    this.places = new SarifLocations(directory);
    this.rules =
        filtered.items().stream().map(item -> item.violation().kind()).distinct().sorted().toList();
  }

  public static String of(FilteredResult filtered, WorkingDirectory directory) {
    return Json.object(
        json -> {
          json.writeStringProperty("$schema", SCHEMA);
          json.writeStringProperty("version", "2.1.0");
          Json.objects(
              json, "runs", List.of(new SarifReport(json, filtered, directory)), SarifReport::run);
        });
  }

  private void run() {
    CheckResult result = filtered.result();
    json.writeObjectPropertyStart("tool").writeObjectPropertyStart("driver");
    json.writeStringProperty("name", "Cordon").writeStringProperty("version", Release.version());
    Json.objects(json, "rules", rules, this::rule);
    json.writeEndObject().writeEndObject();
    places.conventions(json);
    Json.objects(json, "invocations", List.of(result), this::invocation);
    // GitHub takes no notice of a result's suppressions, and would open an alert for it.
    List<List<Item>> suppressed = filtered.faults(FilteredResult.Priority.SUPPRESSED);
    Json.objects(
        json,
        "results",
        filtered.faults().stream()
            .filter(fault -> fault.getFirst().suppression().isEmpty())
            .toList(),
        this::result);
    json.writeObjectPropertyStart("properties");
    if (!suppressed.isEmpty()) {
      Json.objects(json, Fingerprints.SARIF_SUPPRESSED, suppressed, this::result);
    }
    json.writeStringProperty("verdict", result.verdict().text());
    Json.strings(json, "assumptions", result.assumptions());
    json.writeEndObject();
  }

  private void rule(FaultKind kind) {
    String title = kind.id().replace('-', ' ');
    title = title.substring(0, 1).toUpperCase(Locale.ROOT) + title.substring(1);
    json.writeStringProperty("id", kind.id());
    message("shortDescription", title);
    message("fullDescription", title + ", which violates " + kind.property().id() + ".");
    message(
        "help", "A run on the given input showed this fault. 'cordon replay' repeats that run.");
    Set<String> tags = new LinkedHashSet<>(List.of("security", kind.property().id()));
    for (Item item : filtered.items()) {
      if (item.violation().kind() == kind) {
        tags.add("external/cwe/cwe-" + item.violation().cwe());
      }
    }
    json.writeObjectPropertyStart("properties");
    Json.strings(json, "tags", tags);
    json.writeStringProperty("security-severity", severityOf(kind));
    json.writeEndObject();
  }

  /** On GitHub's scale, above 7 is high, and from 4 medium. */
  private static String severityOf(FaultKind kind) {
    return switch (kind.property()) {
      case VALID_DEREF, VALID_FREE -> "8.8";
      case VALID_INIT, NO_DATA_RACE -> "7.5";
      case VALID_MEMTRACK, VALID_MEMCLEANUP -> "5.3";
      default -> "6.5";
    };
  }

  /** Where nothing ran, an empty list of results must not pass for a clean one. */
  private void invocation(CheckResult result) {
    json.writeBooleanProperty(
        "executionSuccessful",
        result.executions() > 0 || !filtered.items().isEmpty() || result.doubts().isEmpty());
    Json.objects(
        json,
        "toolExecutionNotifications",
        result.doubts(),
        doubt -> {
          json.writeStringProperty("level", "warning");
          message("message", "Incomplete (" + doubt.reason().id() + "): " + doubt.explanation());
        });
  }

  private void result(List<Item> fault) {
    Item first = fault.getFirst();
    Violation violation = first.violation();
    json.writeStringProperty("ruleId", violation.kind().id());
    json.writeNumberProperty("ruleIndex", rules.indexOf(violation.kind()));
    boolean isFirm =
        fault.stream().anyMatch(item -> FilteredResult.premises(item.finding()).isEmpty());
    json.writeStringProperty("level", isFirm ? "error" : "warning");
    message("message", summary(first.finding()));
    Json.objects(
        json,
        "locations",
        Stream.concat(
                violation.stack().stream(),
                violation.history().stream().map(Violation.Event::place))
            .filter(places::isUsers)
            .limit(1)
            .toList(),
        at -> places.write(json, at));
    json.writeObjectPropertyStart("partialFingerprints");
    json.writeStringProperty(Fingerprints.SARIF_KEY, first.fingerprint()).writeEndObject();
    Json.objects(json, "codeFlows", fault.stream().limit(MOST_FLOWS).toList(), this::flow);
    if (filtered.filter().baseline().isPresent()) {
      json.writeStringProperty("baselineState", first.isKnown() ? "unchanged" : "new");
    }
    if (!filtered.filter().suppressions().isEmpty()) {
      Json.objects(json, "suppressions", first.suppression().stream().toList(), this::suppression);
    }
  }

  private static String summary(Finding finding) {
    Violation violation = finding.violation();
    List<String> parts = new ArrayList<>();
    parts.add(
        violation.message() + (violation.detail().isEmpty() ? "" : ": " + violation.detail()));
    parts.add("Entry point: " + finding.entry());
    if (!finding.sequence().isEmpty()) {
      parts.add("Calls: " + Printable.abridged(String.join(" ", finding.sequence()), 2000));
    }
    if (!finding.shownInput().isEmpty()) {
      parts.add("Input: " + FindingText.input(finding));
    }
    FilteredResult.premises(finding)
        .forEach(premise -> parts.add("Depends on an assumption: " + premise));
    return String.join(". ", parts) + ".";
  }

  private void suppression(Suppression suppression) {
    json.writeStringProperty("kind", "external");
    json.writeStringProperty("justification", suppression.justification());
  }

  private void flow(Item item) {
    message("message", "From " + item.finding().entry());
    Json.objects(
        json,
        "threadFlows",
        List.of(TraceStep.towards(item.violation())),
        steps -> Json.objects(json, "locations", steps, this::step));
    json.writeObjectPropertyStart("properties");
    Json.stringsByName(json, "input", item.finding().shownInput());
    item.saved()
        .ifPresent(file -> json.writeStringProperty("saved", directory.shorten(file.toString())));
    json.writeEndObject();
  }

  private void step(TraceStep step) {
    json.writeObjectPropertyStart("location");
    places.write(json, step.place());
    message("message", step.what());
    json.writeEndObject();
  }

  /** In a message, braces make a placeholder and {@code [text](target)} makes a link. */
  private void message(String name, String text) {
    String plain = Printable.line(text).replace("{", "{{").replace("}", "}}").replace("](", "] (");
    json.writeObjectPropertyStart(name).writeStringProperty("text", plain).writeEndObject();
  }
}
