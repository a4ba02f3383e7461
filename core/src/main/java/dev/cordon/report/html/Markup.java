package dev.cordon.report.html;

import dev.cordon.report.format.Printable;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** A piece of HTML or SVG. Text gets into one only by being escaped. */
final class Markup {
  private final String source;

  private Markup(String source) {
    this.source = source;
  }

  static Markup text(String text) {
    return new Markup(
        Printable.line(text)
            .replace("&", "&amp;")
            .replace("<", "&lt;")
            .replace(">", "&gt;")
            .replace("\"", "&quot;"));
  }

  static Markup tag(String name, String text) {
    return tag(name, Map.of(), text(text));
  }

  static Markup tag(String name, List<Markup> children) {
    return tag(name, Map.of(), children.toArray(Markup[]::new));
  }

  static Markup tag(String name, Map<String, ?> attributes, Markup... children) {
    StringBuilder source = new StringBuilder("<" + name);
    new TreeMap<>(attributes)
        .forEach(
            (key, value) ->
                source.append(" " + key + "=\"" + text(value.toString()).source + "\""));
    source.append('>');
    for (Markup child : children) {
      source.append(child.source);
    }
    return new Markup(name.equals("input") ? source.toString() : source + "</" + name + ">\n");
  }

  /** One of Cordon's style sheets. */
  static String style(String name) {
    try (InputStream sheet = Objects.requireNonNull(Markup.class.getResourceAsStream(name))) {
      return new String(sheet.readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read Cordon's own " + name, e);
    }
  }

  /** A whole page, which may load nothing and run nothing. The style is Cordon's own. */
  static String page(String title, String style, List<Markup> body) {
    return """
        <!DOCTYPE html>
        <html lang="en">
        <meta charset="utf-8">
        <meta name="viewport" content="width=device-width, initial-scale=1">
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
        %s<style>
        %s</style>
        %s</html>
        """
        .formatted(tag("title", title).source, style, tag("body", body).source);
  }
}
