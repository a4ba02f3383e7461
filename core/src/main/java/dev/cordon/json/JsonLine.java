package dev.cordon.json;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Consumer;
import tools.jackson.core.JsonGenerator;

/** A versioned JSON object on one line of ASCII, as in a journal or a pipe between processes. */
public final class JsonLine {
  private static final long VERSION = 1;

  private Consumer<JsonGenerator> fields =
      json -> json.writeNumberProperty(Json.VERSION_FIELD, VERSION);

  /** Throws {@link JsonValue.MalformedException} if the line is damaged, or of another version. */
  public static JsonValue parse(String text) {
    JsonValue line = JsonValue.parse(text.getBytes(StandardCharsets.UTF_8));
    line.field(Json.VERSION_FIELD).number(VERSION, VERSION);
    return line;
  }

  public JsonLine with(String name, String value) {
    return with(json -> json.writeStringProperty(name, value));
  }

  public JsonLine with(String name, long value) {
    return with(json -> json.writeNumberProperty(name, value));
  }

  public JsonLine with(String name, List<String> values) {
    return with(json -> Json.strings(json, name, values));
  }

  private JsonLine with(Consumer<JsonGenerator> field) {
    fields = fields.andThen(field);
    return this;
  }

  /** Without a line break. */
  @Override
  public String toString() {
    return Json.compact(fields);
  }
}
