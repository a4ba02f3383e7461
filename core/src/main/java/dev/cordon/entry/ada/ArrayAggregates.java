package dev.cordon.entry.ada;

import dev.cordon.entry.plan.IndexBounds;
import java.util.ArrayList;
import java.util.List;

/** Writes an array in the shortest plain form that gives both its bounds and its elements. */
final class ArrayAggregates {
  private ArrayAggregates() {}

  static String of(ArrayDimension dimension, IndexBounds bounds, List<String> elements) {
    boolean implied = dimension.isImplied(bounds) && bounds.last() - bounds.first() >= -1;
    boolean text =
        dimension.array().item("component").has("character")
            && dimension.array().children("index").size() == 1;
    if (elements.isEmpty()) {
      return implied && text ? "\"\"" : filled(dimension, bounds, "<>");
    }
    String named = named(dimension, bounds, elements);
    if (!implied) {
      return named;
    }
    if (text && elements.stream().anyMatch(ArrayAggregates::isCharacterLiteral)) {
      String string = string(elements);
      return string.length() <= Math.max(named.length(), 80) ? string : named;
    }
    String positional = "(" + String.join(", ", elements) + ")";
    return elements.size() > 1 && positional.length() <= named.length() ? positional : named;
  }

  static String filled(ArrayDimension dimension, IndexBounds bounds, String element) {
    return "(%s .. %s => %s)"
        .formatted(index(dimension, bounds.first()), index(dimension, bounds.last()), element);
  }

  private static String named(ArrayDimension dimension, IndexBounds bounds, List<String> elements) {
    List<String> associations = new ArrayList<>();
    int start = 0;
    for (int i = 0; i < elements.size(); i++) {
      if (i + 1 == elements.size() || !elements.get(i + 1).equals(elements.get(i))) {
        String from = start < i ? index(dimension, bounds.first() + start) + " .. " : "";
        associations.add(from + index(dimension, bounds.first() + i) + " => " + elements.get(i));
        start = i + 1;
      }
    }
    return "(" + String.join(", ", associations) + ")";
  }

  private static String index(ArrayDimension dimension, long position) {
    return DiscreteFactory.image(dimension.index(), position);
  }

  private static boolean isCharacterLiteral(String element) {
    return element.startsWith("'");
  }

  /** The literal of a {@code String} that holds these bytes. */
  static String string(String bytes) {
    return string(
        bytes.chars().mapToObj(each -> DiscreteFactory.character("Character", each)).toList());
  }

  /** Joins characters into string literals, with those that have no literal between them. */
  private static String string(List<String> elements) {
    StringBuilder text = new StringBuilder();
    boolean quoted = false;
    for (String element : elements) {
      if (quoted && isCharacterLiteral(element)) {
        text.setLength(text.length() - 1);
      } else {
        quoted = isCharacterLiteral(element);
        text.append(text.isEmpty() ? "" : " & ").append(quoted ? "\"" : element);
      }
      if (quoted) {
        text.append(element.substring(1, 2).replace("\"", "\"\"")).append('"');
      }
    }
    return text.isEmpty() ? "\"\"" : text.toString();
  }
}
