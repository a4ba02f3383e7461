package dev.cordon.report.json;

import dev.cordon.check.entrypoint.OfferedEntry;
import dev.cordon.check.result.CheckResult;
import dev.cordon.check.result.SavedFinding;
import dev.cordon.check.result.UnknownFunction;
import dev.cordon.check.verdict.Finding;
import dev.cordon.compare.Comparison;
import dev.cordon.compare.NativeReplay;
import dev.cordon.json.Json;
import dev.cordon.property.Violation;
import dev.cordon.property.Violation.Place;
import dev.cordon.report.Report;
import dev.cordon.report.baseline.BaselineFilter;
import dev.cordon.report.baseline.FilteredResult;
import dev.cordon.report.format.Release;
import dev.cordon.report.format.Seconds;
import dev.cordon.report.source.WorkingDirectory;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JsonGenerator;

/** The report for scripts. Fields may be added; none is removed or changed within a version. */
public final class JsonReport implements Report {
  private static final int MOST_FRAMES = 1000;

  private final WorkingDirectory directory;

  public JsonReport(WorkingDirectory directory) {
    this.directory = directory;
  }

  @Override
  public String ofCheck(FilteredResult filtered) {
    CheckResult result = filtered.result();
    return Json.document(
        Release.REPORT_VERSION,
        json -> {
          json.writeStringProperty("verdict", result.verdict().text());
          effort(json, result.executions(), result.time());
          json.writeNumberProperty("seed", filtered.seed());
          details(json, filtered);
          Json.objects(
              json,
              "entries",
              result.entries(),
              entry -> {
                json.writeStringProperty("name", entry.entry());
                json.writeStringProperty("verdict", entry.verdict().text());
                effort(json, entry.executions(), entry.time());
                if (entry.isKept()) {
                  json.writeBooleanProperty("kept", true);
                }
              });
        });
  }

  @Override
  public String ofEntries(List<OfferedEntry> offers) {
    return Json.document(
        Release.REPORT_VERSION,
        json ->
            Json.objects(
                json,
                "entries",
                offers,
                offer -> {
                  json.writeStringProperty("name", offer.name());
                  json.writeBooleanProperty("usable", offer.obstacle().isEmpty());
                  offer.obstacle().ifPresent(reason -> json.writeStringProperty("reason", reason));
                  json.writeStringProperty("profile", offer.profile());
                  Json.strings(json, "roles", offer.roles());
                  json.writeStringProperty("file", directory.shorten(offer.declared().file()));
                  json.writeNumberProperty("line", offer.declared().line());
                }));
  }

  @Override
  public String ofReplay(CheckResult result, SavedFinding.ReplayStatus replayStatus) {
    return Json.document(
        Release.REPORT_VERSION,
        json -> {
          json.writeStringProperty("replay", Json.word(replayStatus));
          details(json, result, Map.of());
        });
  }

  @Override
  public String ofNativeReplay(NativeReplay replay, SavedFinding.ReplayStatus replayStatus) {
    return Json.document(
        Release.REPORT_VERSION,
        json -> {
          json.writeStringProperty("replay", Json.word(replayStatus));
          ComparisonJson.write(json, replay);
          details(json, replay.replayed(), Map.of());
        });
  }

  @Override
  public String ofComparison(Comparison comparison, Map<Finding, Path> saved) {
    return Json.document(
        Release.REPORT_VERSION,
        json -> {
          ComparisonJson.write(json, comparison);
          details(json, comparison.check(), saved);
        });
  }

  /** The fields that say which fault a finding is, and where. */
  void fault(JsonGenerator json, Finding finding) {
    Violation violation = finding.violation();
    json.writeStringProperty("entry", finding.entry());
    json.writeStringProperty("property", violation.property().id());
    json.writeStringProperty("kind", violation.kind().id());
    json.writeNumberProperty("cwe", violation.cwe());
    json.writeStringProperty("message", violation.message());
    json.writeStringProperty("detail", violation.detail());
    place(json, violation.place());
  }

  private static void effort(JsonGenerator json, long executions, Duration time) {
    json.writeNumberProperty("executions", executions);
    json.writeName("seconds").writeNumber(Seconds.of(time));
  }

  private void details(JsonGenerator json, CheckResult result, Map<Finding, Path> saved) {
    details(json, BaselineFilter.NONE.apply(result, 0, saved, directory));
  }

  private void details(JsonGenerator json, FilteredResult filtered) {
    CheckResult result = filtered.result();
    Json.objects(
        json,
        "findings",
        filtered.items(),
        item -> {
          fault(json, item.finding());
          story(json, item.violation());
          Json.stringsByName(json, "input", item.finding().shownInput());
          if (item.finding().client().isPresent()) {
            json.writeStringProperty("program", item.finding().client().get().text());
          }
          if (item.saved().isPresent()) {
            json.writeStringProperty("saved", directory.shorten(item.saved().get().toString()));
          }
          Json.strings(json, "dependsOn", item.finding().premises());
          json.writeStringProperty("fingerprint", item.fingerprint());
          if (filtered.filter().baseline().isPresent()) {
            json.writeBooleanProperty("known", item.isKnown());
          }
          if (item.suppression().isPresent()) {
            json.writeStringProperty("suppressed", item.suppression().get().justification());
          }
        });
    Json.objects(
        json,
        "doubts",
        result.doubts(),
        doubt -> {
          json.writeStringProperty("reason", doubt.reason().id());
          json.writeStringProperty("explanation", doubt.explanation());
        });
    Json.objects(
        json,
        "unknownFunctions",
        UnknownFunction.in(result),
        function -> {
          json.writeStringProperty("name", function.name());
          Json.strings(json, "entries", List.copyOf(function.entries()));
        });
    Json.strings(json, "assumptions", result.assumptions());
    Json.strings(json, "proved", result.invariants());
  }

  private void story(JsonGenerator json, Violation violation) {
    List<Place> stack = violation.stack();
    Json.objects(
        json,
        "stack",
        stack.subList(0, Math.min(stack.size(), MOST_FRAMES)),
        frame -> place(json, frame));
    Json.objects(
        json,
        "history",
        violation.history(),
        event -> {
          json.writeStringProperty("event", event.what());
          place(json, event.place());
        });
    if (!violation.schedule().isEmpty()) {
      Json.objects(
          json,
          "schedule",
          violation.schedule(),
          step -> {
            json.writeNumberProperty("thread", step.thread());
            json.writeStringProperty("event", step.what());
            place(json, step.place());
          });
    }
  }

  private void place(JsonGenerator json, Place place) {
    json.writeStringProperty("function", place.function());
    json.writeStringProperty("file", directory.shorten(place.file()));
    json.writeNumberProperty("line", place.line());
    json.writeNumberProperty("column", place.column());
  }
}
