package dev.cordon.batch;

import dev.cordon.check.setup.PropertyFile;
import dev.cordon.json.JsonLine;
import dev.cordon.json.JsonValue;
import dev.cordon.task.Question;
import java.nio.file.Path;
import java.util.Optional;

/**
 * What a worker is told.
 *
 * @param out absolute; findings and witnesses are saved under it
 * @param id the same for the same question, in any batch
 */
public record Job(String id, Question question, Limits limits, Path out) {
  static Job of(Question question, Limits limits, Path out) {
    return new Job(Digest.of(line(question).toString()), question, limits, out);
  }

  private static Job of(JsonValue line) {
    Question question =
        new Question(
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
        line.field("id").string(), question, Limits.of(line), Path.of(line.field("out").string()));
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
    return limits.addTo(line(question)).with("id", id).with("out", out.toString());
  }

  private static JsonLine line(Question question) {
    JsonLine line =
        new JsonLine()
            .with("directory", question.directory().toString())
            .with("inputs", question.inputs())
            .with("includeFolders", question.includeFolders())
            .with("options", question.options());
    question
        .property()
        .ifPresent(file -> line.with("propertyName", file.name()).with("property", file.text()));
    return line;
  }
}
