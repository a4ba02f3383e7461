package dev.cordon.report.html;

import static dev.cordon.report.html.Markup.tag;

import dev.cordon.report.baseline.FaultCounts;
import dev.cordon.report.baseline.FilteredResult.Item;
import dev.cordon.report.source.WorkingDirectory;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/**
 * The counts of faults by status, kind and file. Choosing one hides the other faults, by style
 * rules alone, since the page runs no script.
 */
final class FaultFilters {
  /** One way to count. Each of its values has a class: the letter and a number. */
  private record Facet(
      String letter,
      String heading,
      Function<Item, String> key,
      Map<String, Integer> counts,
      Map<String, String> classes) {}

  private final List<Facet> facets = new ArrayList<>();
  private final int total;

  FaultFilters(List<List<Item>> faults, WorkingDirectory directory) {
    total = faults.size();
    add("s", "By status", faults, FaultFilters::statusOf);
    add("k", "By kind", faults, item -> item.violation().kind().id());
    add("p", "By file", faults, item -> directory.shorten(item.violation().place().file()));
  }

  private void add(
      String letter, String heading, List<List<Item>> faults, Function<Item, String> key) {
    Map<String, Integer> counts = FaultCounts.by(faults, key);
    Map<String, String> classes = new LinkedHashMap<>();
    counts.keySet().forEach(value -> classes.put(value, letter + classes.size()));
    facets.add(new Facet(letter, heading, key, counts, classes));
  }

  private static String statusOf(Item item) {
    return switch (item.priority()) {
      case FIRM -> "open";
      case ASSUMING -> "depends on an assumption";
      case KNOWN -> "in the baseline";
      case SUPPRESSED -> "suppressed";
    };
  }

  /**
   * The classes of an element that stands for these faults, and is hidden with the last of them.
   */
  String classesOf(List<List<Item>> faults) {
    Set<String> classes = new LinkedHashSet<>(List.of("filtered"));
    for (List<Item> fault : faults) {
      facets.forEach(facet -> classes.add(facet.classes.get(facet.key.apply(fault.getFirst()))));
    }
    return String.join(" ", classes);
  }

  String style() {
    return facets.stream()
        .flatMap(facet -> facet.classes.values().stream())
        .map(
            name ->
                "body:has(#%s:checked) .filtered:not(.%1$s) { display: none; }\n".formatted(name))
        .collect(Collectors.joining());
  }

  Markup counts() {
    return tag(
        "div", Map.of("class", "counts"), facets.stream().map(this::counts).toArray(Markup[]::new));
  }

  private Markup counts(Facet facet) {
    List<Markup> choices = new ArrayList<>();
    choices.add(choice(Map.of("type", "radio", "name", facet.letter, "checked", ""), "all", total));
    facet.counts.forEach(
        (value, count) ->
            choices.add(
                choice(
                    Map.of(
                        "type",
                        "radio",
                        "name",
                        facet.letter,
                        "id",
                        Objects.requireNonNull(facet.classes.get(value))),
                    value,
                    count)));
    return tag("fieldset", List.of(tag("legend", facet.heading), tag("div", choices)));
  }

  private static Markup choice(Map<String, String> attributes, String value, int count) {
    return tag(
        "label",
        List.of(tag("input", attributes), tag("span", value), tag("b", Integer.toString(count))));
  }
}
