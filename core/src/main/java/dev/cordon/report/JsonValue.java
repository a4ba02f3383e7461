package dev.cordon.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.json.JsonFactory;

/** A part of a JSON document that knows its own name, so that it can say what is wrong with it. */
final class JsonValue {
  private final String name;
  private final Object content;

  private JsonValue(String name, Object content) {
    this.name = name;
    this.content = content;
  }

  /** The document is not what its reader expects. */
  static final class MalformedException extends RuntimeException {
    MalformedException(String message) {
      super(message);
    }
  }

  private record Fields(Map<String, JsonValue> byName) {}

  private record Elements(List<JsonValue> inOrder) {}

  static JsonValue parse(byte[] document) {
    try (JsonParser parser = new JsonFactory().createParser(ObjectReadContext.empty(), document)) {
      if (parser.nextToken() == null) {
        throw new MalformedException("it is empty");
      }
      JsonValue value = read(parser, "the document");
      if (parser.nextToken() != null) {
        throw new MalformedException("text follows its end");
      }
      return value;
    } catch (JacksonException e) {
      String line = e.getLocation() == null ? "" : " at line " + e.getLocation().getLineNr();
      throw new MalformedException("invalid or truncated JSON" + line);
    }
  }

  private static JsonValue read(JsonParser parser, String name) {
    JsonToken token = parser.currentToken();
    if (token == JsonToken.START_OBJECT) {
      Map<String, JsonValue> fields = new LinkedHashMap<>();
      for (String field = parser.nextName(); field != null; field = parser.nextName()) {
        parser.nextToken();
        fields.put(field, read(parser, "'" + field + "'"));
      }
      return new JsonValue(name, new Fields(fields));
    }
    if (token == JsonToken.START_ARRAY) {
      List<JsonValue> elements = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        elements.add(read(parser, "an element of " + name));
      }
      return new JsonValue(name, new Elements(elements));
    }
    if (token == JsonToken.VALUE_NUMBER_INT) {
      return new JsonValue(name, parser.getLongValue());
    }
    return new JsonValue(name, token == JsonToken.VALUE_STRING ? parser.getString() : token);
  }

  Map<String, JsonValue> fields() {
    return as(Fields.class, "an object").byName();
  }

  JsonValue field(String field) {
    JsonValue value = fields().get(field);
    if (value == null) {
      throw new MalformedException(name + " lacks '" + field + "'");
    }
    return value;
  }

  List<JsonValue> elements() {
    return as(Elements.class, "an array").inOrder();
  }

  String string() {
    return as(String.class, "a string");
  }

  List<String> strings() {
    return elements().stream().map(JsonValue::string).toList();
  }

  long number() {
    return as(Long.class, "an integer");
  }

  long number(long least, long most) {
    if (number() < least || number() > most) {
      throw isNot("between " + least + " and " + most);
    }
    return number();
  }

  /** The constant that {@link Json#word} writes as this string, in any letter case. */
  <E extends Enum<E>> E oneOf(E[] constants) {
    for (E constant : constants) {
      if (Json.word(constant).equalsIgnoreCase(string())) {
        return constant;
      }
    }
    throw new MalformedException(name + " has the unknown value '" + string() + "'");
  }

  MalformedException isNot(String expected) {
    return new MalformedException(name + " is not " + expected);
  }

  private <T> T as(Class<T> type, String description) {
    if (!type.isInstance(content)) {
      throw isNot(description);
    }
    return type.cast(content);
  }
}
