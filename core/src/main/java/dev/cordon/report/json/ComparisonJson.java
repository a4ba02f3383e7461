package dev.cordon.report.json;

import dev.cordon.compare.Comparison;
import dev.cordon.compare.ComparisonRow;
import dev.cordon.compare.Detector;
import dev.cordon.compare.NativeReplay;
import dev.cordon.compare.discovery.MedianAndRange;
import dev.cordon.compare.discovery.TrialResults;
import dev.cordon.json.Json;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import tools.jackson.core.JsonGenerator;

/** The fields of a comparison, and of a native replay. */
final class ComparisonJson {
  private ComparisonJson() {}

  static void write(JsonGenerator json, Comparison comparison) {
    json.writeStringProperty("verdict", comparison.check().verdict().text());
    Json.strings(
        json,
        "modelled",
        Stream.of(Detector.values()).filter(Detector::isModelled).map(Json::word).toList());
    json.writeNumberProperty("trials", comparison.plan().count());
    json.writeNumberProperty("trialSeconds", comparison.plan().time().toSeconds());
    json.writeNumberProperty("seed", comparison.plan().seed());
    Json.objects(json, "rows", comparison.rows(), row -> row(json, row, comparison));
  }

  static void write(JsonGenerator json, NativeReplay replay) {
    json.writeObjectPropertyStart("native");
    json.writeStringProperty("sanitizer", replay.tool().id());
    json.writeStringProperty("result", Json.word(replay.cell().mark()));
    json.writeStringProperty("note", replay.cell().note());
    json.writeStringProperty("report", replay.run().output());
    json.writeEndObject();
  }

  private static void row(JsonGenerator json, ComparisonRow row, Comparison comparison) {
    json.writeStringProperty("entry", row.entry());
    json.writeStringProperty("verdict", row.verdict().text());
    row.finding()
        .ifPresent(
            finding -> {
              json.writeStringProperty("kind", row.category());
              json.writeNumberProperty("finding", comparison.check().findings().indexOf(finding));
            });
    Map<String, String> results = new LinkedHashMap<>();
    Map<String, String> notes = new LinkedHashMap<>();
    row.cells()
        .forEach(
            (detector, cell) -> {
              results.put(Json.word(detector), Json.word(cell.mark()));
              notes.put(Json.word(detector), cell.note());
            });
    notes.values().removeIf(String::isEmpty);
    Json.stringsByName(json, "results", results);
    Json.stringsByName(json, "notes", notes);
    json.writeObjectPropertyStart("discovery");
    row.discovery().forEach((searcher, trials) -> trials(json, Json.word(searcher), trials));
    json.writeEndObject();
  }

  private static void trials(JsonGenerator json, String searcher, TrialResults trials) {
    json.writeObjectPropertyStart(searcher);
    switch (trials) {
      case TrialResults.Unavailable(String reason) ->
          json.writeStringProperty("unavailable", reason);
      case TrialResults.Made made -> {
        json.writeNumberProperty("found", made.hits().size());
        if (!made.hits().isEmpty()) {
          spread(json, "milliseconds", made.milliseconds());
          spread(json, "executions", made.executions());
        }
      }
    }
    json.writeEndObject();
  }

  private static void spread(JsonGenerator json, String name, MedianAndRange spread) {
    json.writeObjectPropertyStart(name);
    json.writeNumberProperty("median", spread.median());
    json.writeNumberProperty("least", spread.least());
    json.writeNumberProperty("most", spread.most());
    json.writeEndObject();
  }
}
