package dev.cordon.project.toml;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** A part of a TOML file that knows its key and line, so that it can say what is wrong with it. */
public record TomlValue(Path file, int line, String key, Object content) {
  private static final int LARGEST_FILE = 1 << 20;
  private static final int LONGEST_CAUSE = 200;

  public static TomlValue read(Path file) {
    try (InputStream in = new FileInputStream(file.toFile())) {
      byte[] bytes = in.readNBytes(LARGEST_FILE);
      if (in.read() >= 0) {
        throw new TomlException(file + " is larger than the 1 MiB that a TOML file may have");
      }
      return parse(file, bytes);
    } catch (IOException e) {
      throw new TomlException("cannot read " + e.getMessage());
    }
  }

  public static TomlValue parse(Path file, byte[] bytes) {
    String text =
        new String(bytes, StandardCharsets.UTF_8)
            .replaceFirst("^\uFEFF", "")
            .replaceAll("\r(?!\n)", "\n")
            // A web page leaves no-break spaces around the keys that are copied from it.
            .replaceAll("(?m)^\u00A0+|\u00A0+(?= *=)|(?<== ?)\u00A0+", " ");
    if (text.contains("\0")) {
      throw new TomlException(file + " is not text in UTF-8");
    }
    TomlParseResult result = Toml.parse(text);
    if (result.hasErrors()) {
      TomlParseError error = result.errors().getFirst();
      String cause = String.valueOf(error.getMessage());
      throw new TomlException(
          "%s:%d: not valid TOML: %s"
              .formatted(
                  file,
                  error.position().line(),
                  cause.substring(0, Math.min(cause.length(), LONGEST_CAUSE))));
    }
    return new TomlValue(file, 1, "the file", result);
  }

  public boolean isTable() {
    return content instanceof TomlTable;
  }

  /** The members of a table, in the order of the file. */
  public List<TomlValue> members() {
    if (!(content instanceof TomlTable table)) {
      throw isNot("a table");
    }
    List<TomlValue> members = new ArrayList<>();
    for (Map.Entry<String, Object> member : table.entrySet()) {
      TomlPosition at = table.inputPositionOf(List.of(member.getKey()));
      members.add(
          new TomlValue(file, at == null ? line : at.line(), member.getKey(), member.getValue()));
    }
    return members;
  }

  /** Letter case does not count, and an underscore is as good as a hyphen. */
  public String plainKey() {
    return key.toLowerCase(Locale.ROOT).replace('_', '-');
  }

  public Optional<TomlValue> member(String plainKey) {
    return members().stream().filter(each -> each.plainKey().equals(plainKey)).findFirst();
  }

  public TomlValue required(String plainKey) {
    return member(plainKey).orElseThrow(() -> mistake(key + " lacks '" + plainKey + "'"));
  }

  /** The elements of an array; any other value stands for an array of one. */
  public List<TomlValue> elements() {
    return content instanceof TomlArray array
        ? array.toList().stream().map(each -> new TomlValue(file, line, key, each)).toList()
        : List.of(this);
  }

  /** A string, a number or a truth value, as text. */
  public String text() {
    if (content instanceof Double number && Double.isFinite(number)) {
      return BigDecimal.valueOf(number).toPlainString();
    }
    if (content instanceof String || content instanceof Long || content instanceof Boolean) {
      return content.toString();
    }
    throw isNot("a string or a number");
  }

  public List<String> texts() {
    return elements().stream().map(TomlValue::text).toList();
  }

  public boolean truth() {
    if (content instanceof Boolean truth) {
      return truth;
    }
    throw isNot("true or false");
  }

  public TomlException isNot(String expected) {
    return mistake(key + " must be " + expected);
  }

  public TomlException mistake(String cause) {
    return new TomlException(file + ":" + line + ": " + cause);
  }
}
