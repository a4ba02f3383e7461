package dev.cordon.batch;

import dev.cordon.check.setup.PropertyFile;
import dev.cordon.json.JsonLine;
import dev.cordon.json.JsonValue;
import dev.cordon.project.ContentDigest;
import dev.cordon.task.TaskQuery;
import java.nio.file.Path;
import java.util.Optional;

/**
 * What a worker is told.
 *
 * @param out absolute; findings and witnesses are saved under it
 * @param id the same for the same query, in any batch
 */
public record Job(String id, TaskQuery query, TaskLimits limits, Path out) {
  static Job of(TaskQuery query, TaskLimits limits, Path out) {
    return new Job(ContentDigest.of(line(query).toString()), query, limits, out);
  }

  private static Job of(JsonValue line) {
    TaskQuery query =
        new TaskQuery(
            Path.of(line.field("directory").string()),
            line.field("inputs").strings(),
            line.field("includeFolders").strings(),
            line.field("options").strings(),
            line.has("property")
                ? Optional.of(
                    PropertyFile.parse(
                        line.field("propertyName").string(), line.field("property").string()))
                : Optional.empty());
    return new Job(
        line.field("id").string(), query, TaskLimits.of(line), Path.of(line.field("out").string()));
  }

  /** The job that {@link #text} wrote. */
  public static Job parse(String text) {
    return of(JsonLine.parse(text));
  }

  /** One line of ASCII. */
  public String text() {
    return line().toString();
  }

  private JsonLine line() {
    return limits.addTo(line(query)).with("id", id).with("out", out.toString());
  }

  private static JsonLine line(TaskQuery query) {
    JsonLine line =
        new JsonLine()
            .with("directory", query.directory().toString())
            .with("inputs", query.inputs())
            .with("includeFolders", query.includeFolders())
            .with("options", query.options());
    query
        .property()
        .ifPresent(file -> line.with("propertyName", file.name()).with("property", file.text()));
    return line;
  }
}
