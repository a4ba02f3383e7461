package dev.cordon.report.json;

import dev.cordon.batch.BatchRow;
import dev.cordon.batch.BatchTotals;
import dev.cordon.batch.TaskOutcome;
import dev.cordon.json.Json;
import dev.cordon.report.format.Seconds;
import dev.cordon.report.source.WorkingDirectory;
import java.nio.file.Path;
import java.util.List;
import tools.jackson.core.JsonGenerator;

/** A batch for scripts. */
public final class BatchJson {
  private static final int VERSION = 1;

  private BatchJson() {}

  /** The paths of saved files start with {@code out}. */
  public static String of(BatchTotals totals, Path out, WorkingDirectory directory) {
    return Json.document(
        VERSION,
        json -> {
          sums(json, totals);
          Json.objects(
              json,
              "families",
              List.copyOf(totals.byFamily().entrySet()),
              family -> {
                json.writeStringProperty("name", family.getKey());
                sums(json, family.getValue());
              });
          Json.objects(json, "tasks", totals.rows(), row -> task(json, row, out, directory));
        });
  }

  private static void sums(JsonGenerator json, BatchTotals totals) {
    json.writeNumberProperty("score", totals.score());
    json.writeNumberProperty("bestScore", totals.bestScore());
    json.writeObjectPropertyStart("outcomes");
    for (TaskOutcome outcome : TaskOutcome.values()) {
      json.writeNumberProperty(Json.word(outcome), totals.count(outcome));
    }
    json.writeEndObject();
  }

  private static void task(JsonGenerator json, BatchRow row, Path out, WorkingDirectory directory) {
    json.writeStringProperty("name", row.task().name());
    json.writeStringProperty("family", row.task().family());
    json.writeStringProperty("property", row.task().property());
    json.writeStringProperty("expected", row.expected());
    json.writeStringProperty("verdict", row.answer().verdict());
    json.writeStringProperty("outcome", Json.word(row.outcome()));
    json.writeName("seconds").writeNumber(Seconds.of(row.answer().time()));
    json.writeStringProperty("message", row.answer().message());
    Json.strings(json, "assumptions", row.answer().assumptions());
    Json.strings(
        json,
        "saved",
        row.answer().saved().stream()
            .map(file -> directory.shorten(out.resolve(file).toString()))
            .toList());
  }
}
