package dev.cordon.batch;

import dev.cordon.check.verdict.Verdict;
import dev.cordon.json.JsonLine;
import dev.cordon.json.JsonValue;
import dev.cordon.property.Doubt;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;

/**
 * What became of a task.
 *
 * @param verdict as {@code cordon check} gives it, or {@code error}
 * @param message a line for each fault or doubt, or the cause of the error
 * @param saved findings and witnesses, as paths from the output folder
 */
public record TaskAnswer(
    String verdict, String message, List<String> assumptions, List<String> saved, Duration time) {
  private static final String ERROR = "error";
  private static final Pattern VERDICT = Pattern.compile("true|error|(false|unknown)\\([a-z-]+\\)");

  public static TaskAnswer error(String message, Duration time) {
    return new TaskAnswer(ERROR, message, List.of(), List.of(), time);
  }

  public static TaskAnswer unknown(Doubt.Reason reason, String message, Duration time) {
    return new TaskAnswer(new Verdict.Unknown(reason).text(), message, List.of(), List.of(), time);
  }

  public static TaskAnswer of(JsonValue line) {
    if (!VERDICT.matcher(line.field("verdict").string()).matches()
        || line.field("millis").number() < 0) {
      throw new JsonValue.MalformedException("no answer");
    }
    return new TaskAnswer(
        line.field("verdict").string(),
        line.field("message").string(),
        line.field("assumptions").strings(),
        line.field("saved").strings(),
        Duration.ofMillis(line.field("millis").number()));
  }

  /** The answer that {@link #text} wrote. */
  public static TaskAnswer parse(String text) {
    return of(JsonLine.parse(text));
  }

  /** One line of ASCII. */
  public String text() {
    return addTo(new JsonLine()).toString();
  }

  public boolean isError() {
    return verdict.equals(ERROR);
  }

  public boolean isUnknown() {
    return verdict.startsWith("unknown");
  }

  public boolean isViolation() {
    return verdict.startsWith("false");
  }

  TaskAnswer saying(String other) {
    return new TaskAnswer(verdict, other, assumptions, saved, time);
  }

  public JsonLine addTo(JsonLine line) {
    return line.with("verdict", verdict)
        .with("message", message)
        .with("assumptions", assumptions)
        .with("saved", saved)
        .with("millis", time.toMillis());
  }
}
