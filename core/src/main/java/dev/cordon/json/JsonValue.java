package dev.cordon.json;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;

/** A part of a JSON document that knows its own name, so that it can say what is wrong with it. */
public final class JsonValue {
  private final String name;
  private final int line;
  private final Object content;

  private JsonValue(String name, int line, Object content) {
    this.name = name;
    this.line = line;
    this.content = content;
  }

  /** The document is not what its reader expects. */
  public static final class MalformedException extends RuntimeException {
    public MalformedException(String message) {
      super(message);
    }
  }

  private record Fields(Map<String, JsonValue> byName) {}

  private record Elements(List<JsonValue> inOrder) {}

  public static JsonValue parse(byte[] document) {
    try (JsonParser parser =
        Json.Streams.FACTORY.createParser(ObjectReadContext.empty(), document)) {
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
    int line = parser.currentTokenLocation().getLineNr();
    if (token == JsonToken.START_OBJECT) {
      Map<String, JsonValue> fields = new LinkedHashMap<>();
      for (String field = parser.nextName(); field != null; field = parser.nextName()) {
        parser.nextToken();
        fields.put(field, read(parser, "'" + field + "'"));
      }
      return new JsonValue(name, line, new Fields(fields));
    }
    if (token == JsonToken.START_ARRAY) {
      List<JsonValue> elements = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        elements.add(read(parser, "an element of " + name));
      }
      return new JsonValue(name, line, new Elements(elements));
    }
    if (token == JsonToken.VALUE_NUMBER_INT) {
      return new JsonValue(name, line, parser.getLongValue());
    }
    return new JsonValue(name, line, token == JsonToken.VALUE_STRING ? parser.getString() : token);
  }

  public Map<String, JsonValue> fields() {
    return as(Fields.class, "an object").byName();
  }

  /** The line of the document on which the value starts. */
  public int line() {
    return line;
  }

  /** This value under the name by which complaints should call it. */
  public JsonValue named(String other) {
    return new JsonValue(other, line, content);
  }

  /** Whether this object has the field, with another value than null. */
  public boolean has(String field) {
    JsonValue value = fields().get(field);
    return value != null && value.content != JsonToken.VALUE_NULL;
  }

  public JsonValue field(String field) {
    JsonValue value = fields().get(field);
    if (value == null) {
      throw new MalformedException(name + " lacks '" + field + "'");
    }
    return value;
  }

  public List<JsonValue> elements() {
    return as(Elements.class, "an array").inOrder();
  }

  public String string() {
    return as(String.class, "a string");
  }

  public List<String> strings() {
    return elements().stream().map(JsonValue::string).toList();
  }

  public long number() {
    return as(Long.class, "an integer");
  }

  public long number(long least, long most) {
    if (number() < least || number() > most) {
      throw isNot("between " + least + " and " + most);
    }
    return number();
  }

  /** The constant that {@link Json#word} writes as this string, in any letter case. */
  public <E extends Enum<E>> E oneOf(E[] constants) {
    for (E constant : constants) {
      if (Json.word(constant).equalsIgnoreCase(string())) {
        return constant;
      }
    }
    throw new MalformedException(name + " has the unknown value '" + string() + "'");
  }

  public MalformedException isNot(String expected) {
    return new MalformedException(name + " is not " + expected);
  }

  private <T> T as(Class<T> type, String description) {
    if (!type.isInstance(content)) {
      throw isNot(description);
    }
    return type.cast(content);
  }
}
