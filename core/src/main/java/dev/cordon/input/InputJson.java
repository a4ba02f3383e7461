package dev.cordon.input;

import dev.cordon.json.Json;
import dev.cordon.json.JsonValue;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import tools.jackson.core.JsonGenerator;

/** The input of a run, as a saved finding holds it. */
public final class InputJson {
  private static final int LARGEST_BYTE = 255;

  private InputJson() {}

  public static void write(JsonGenerator json, Input input) {
    Json.objects(
        json,
        "choices",
        input.choices(),
        choice -> {
          json.writeStringProperty("label", choice.label());
          json.writeStringProperty("format", Json.word(choice.format()));
          json.writeNumberProperty("value", choice.value());
        });
    Json.stringsByName(json, "streams", new TreeMap<>(input.streams()));
    json.writeObjectPropertyStart("residue");
    new TreeMap<>(input.residue()).forEach((object, bytes) -> writeResidue(json, object, bytes));
    json.writeEndObject();
    json.writeObjectPropertyStart("addresses");
    for (Map.Entry<String, Long> address : new TreeMap<>(input.addresses()).entrySet()) {
      json.writeNumberProperty(address.getKey(), address.getValue().longValue());
    }
    json.writeEndObject();
  }

  public static Input read(JsonValue input) {
    List<Choice> choices = new ArrayList<>();
    for (JsonValue choice : input.field("choices").elements()) {
      choices.add(
          new Choice(
              choice.field("label").string(),
              choice.field("format").oneOf(Choice.Format.values()),
              choice.field("value").number()));
    }
    Map<String, String> streams = new TreeMap<>();
    input.field("streams").fields().forEach((name, bytes) -> streams.put(name, readBytes(bytes)));
    Map<String, Map<Long, Integer>> residue = new TreeMap<>();
    input.field("residue").fields().forEach((name, bytes) -> residue.put(name, readResidue(bytes)));
    Map<String, Long> addresses = new TreeMap<>();
    input.field("addresses").fields().forEach((name, at) -> addresses.put(name, at.number()));
    return new Input(choices, streams, residue, addresses);
  }

  private static void writeResidue(JsonGenerator json, String object, Map<Long, Integer> bytes) {
    Json.objects(
        json,
        object,
        List.copyOf(new TreeMap<>(bytes).entrySet()),
        place -> {
          json.writeNumberProperty("offset", place.getKey().longValue());
          json.writeNumberProperty("byte", place.getValue() & LARGEST_BYTE);
        });
  }

  private static Map<Long, Integer> readResidue(JsonValue places) {
    Map<Long, Integer> bytes = new TreeMap<>();
    for (JsonValue place : places.elements()) {
      bytes.put(place.field("offset").number(), (int) place.field("byte").number(0, LARGEST_BYTE));
    }
    return bytes;
  }

  private static String readBytes(JsonValue stream) {
    if (stream.string().chars().anyMatch(c -> c > LARGEST_BYTE)) {
      throw stream.isNot("a string of bytes");
    }
    return stream.string();
  }
}
