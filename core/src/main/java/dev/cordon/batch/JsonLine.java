package dev.cordon.batch;

import java.io.StringWriter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;

/**
 * A versioned JSON object on one line of ASCII, whose fields are numbers, strings and lists of
 * strings. Workers are spoken to in such lines, and the journal is made of them.
 */
final class JsonLine {
  private static final String VERSION_FIELD = "formatVersion";
  private static final long VERSION = 1;
  private static final JsonFactory FACTORY =
      JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

  private final Map<String, Object> fields = new LinkedHashMap<>(Map.of(VERSION_FIELD, VERSION));

  /** A line is damaged, or of another version. */
  static final class DamagedException extends RuntimeException {
    DamagedException(String message) {
      super(message);
    }
  }

  private record Texts(List<String> values) {}

  static JsonLine parse(String text) {
    JsonLine line = new JsonLine();
    line.fields.clear();
    try (JsonParser parser = FACTORY.createParser(ObjectReadContext.empty(), text)) {
      require(parser.nextToken() == JsonToken.START_OBJECT, "no object");
      for (String name = parser.nextName(); name != null; name = parser.nextName()) {
        line.fields.put(name, value(parser));
      }
      require(parser.nextToken() == null, "text after the object");
    } catch (JacksonException e) {
      throw new DamagedException(e.getOriginalMessage());
    }
    require(line.number(VERSION_FIELD) == VERSION, "another version");
    return line;
  }

  JsonLine with(String name, String value) {
    fields.put(name, value);
    return this;
  }

  JsonLine with(String name, long value) {
    fields.put(name, value);
    return this;
  }

  JsonLine with(String name, List<String> values) {
    fields.put(name, new Texts(values));
    return this;
  }

  boolean has(String name) {
    return fields.containsKey(name);
  }

  String text(String name) {
    return field(name, String.class);
  }

  long number(String name) {
    return field(name, Long.class);
  }

  List<String> texts(String name) {
    return field(name, Texts.class).values();
  }

  /** Without a line break. */
  @Override
  public String toString() {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(ObjectWriteContext.empty(), text)) {
      json.writeStartObject();
      fields.forEach((name, value) -> write(json.writeName(name), value));
      json.writeEndObject();
    }
    return text.toString();
  }

  private static void write(JsonGenerator json, Object value) {
    if (value instanceof Texts(List<String> values)) {
      json.writeArray(values.toArray(String[]::new), 0, values.size());
    } else if (value instanceof Long number) {
      json.writeNumber(number.longValue());
    } else {
      json.writeString(value.toString());
    }
  }

  private static Object value(JsonParser parser) {
    JsonToken token = parser.nextToken();
    if (token == JsonToken.VALUE_NUMBER_INT) {
      return parser.getLongValue();
    }
    if (token == JsonToken.VALUE_STRING) {
      return parser.getString();
    }
    require(token == JsonToken.START_ARRAY, "a value of another type");
    List<String> values = new ArrayList<>();
    while (parser.nextToken() == JsonToken.VALUE_STRING) {
      values.add(parser.getString());
    }
    require(parser.currentToken() == JsonToken.END_ARRAY, "an element that is no string");
    return new Texts(List.copyOf(values));
  }

  private <T> T field(String name, Class<T> type) {
    Object value = fields.get(name);
    if (value == null || !type.isInstance(value)) {
      throw new DamagedException("no " + name);
    }
    return type.cast(value);
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw new DamagedException(otherwise);
    }
  }
}
