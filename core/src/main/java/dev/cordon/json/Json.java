package dev.cordon.json;

import java.io.StringWriter;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import tools.jackson.core.JsonGenerator;
import tools.jackson.core.ObjectWriteContext;
import tools.jackson.core.PrettyPrinter;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonWriteFeature;
import tools.jackson.core.util.DefaultIndenter;
import tools.jackson.core.util.DefaultPrettyPrinter;
import tools.jackson.core.util.Separators;

/** The style of all JSON that Cordon writes: versioned and pure ASCII. */
public final class Json {
  public static final String VERSION_FIELD = "formatVersion";

  /** A class of its own, so that Jackson is loaded only when JSON is read or written. */
  static final class Streams {
    static final JsonFactory FACTORY =
        JsonFactory.builder().enable(JsonWriteFeature.ESCAPE_NON_ASCII).build();

    private Streams() {}
  }

  private Json() {}

  /** An object of the version and the fields that {@code fields} writes. */
  public static String document(int version, Consumer<JsonGenerator> fields) {
    return object(json -> fields.accept(json.writeNumberProperty(VERSION_FIELD, version)));
  }

  /** An object in a format that is not Cordon's own. */
  public static String object(Consumer<JsonGenerator> fields) {
    return write(new Indented(), fields) + "\n";
  }

  /** An array with an object for each value, in a format that is not Cordon's own. */
  public static <T> String array(List<T> values, BiConsumer<JsonGenerator, T> fields) {
    return values.stream()
        .map(value -> write(new Indented(), json -> fields.accept(json, value)))
        .collect(Collectors.joining(",\n", "[\n", "\n]\n"));
  }

  /** An object without any white space. */
  static String compact(Consumer<JsonGenerator> fields) {
    return write(ObjectWriteContext.empty(), fields);
  }

  private static String write(ObjectWriteContext layout, Consumer<JsonGenerator> fields) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = Streams.FACTORY.createGenerator(layout, text)) {
      json.writeStartObject();
      fields.accept(json);
      json.writeEndObject();
    }
    return text.toString();
  }

  public static void strings(JsonGenerator json, String name, Collection<String> values) {
    json.writeArrayPropertyStart(name);
    for (String value : values) {
      json.writeString(value);
    }
    json.writeEndArray();
  }

  public static void stringsByName(JsonGenerator json, String name, Map<String, String> values) {
    json.writeObjectPropertyStart(name);
    values.forEach(json::writeStringProperty);
    json.writeEndObject();
  }

  /** An array with an object for each value, whose fields {@code fields} writes. */
  public static <T> void objects(
      JsonGenerator json, String name, List<T> values, Consumer<T> fields) {
    json.writeArrayPropertyStart(name);
    for (T value : values) {
      json.writeStartObject();
      fields.accept(value);
      json.writeEndObject();
    }
    json.writeEndArray();
  }

  /** How formats write a constant: {@code SV_COMP} is {@code sv-comp}. */
  public static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  private static final class Indented extends ObjectWriteContext.Base {
    @Override
    public PrettyPrinter getPrettyPrinter() {
      Separators separators =
          Separators.createDefaultInstance()
              .withObjectNameValueSpacing(Separators.Spacing.AFTER)
              .withObjectEmptySeparator("")
              .withArrayEmptySeparator("");
      return new DefaultPrettyPrinter(separators)
          .withArrayIndenter(DefaultIndenter.SYSTEM_LINEFEED_INSTANCE);
    }
  }
}
