package dev.cordon.report.text;

import dev.cordon.property.Violation.Place;
import dev.cordon.report.baseline.FaultCounts;
import dev.cordon.report.baseline.FilteredResult;
import dev.cordon.report.baseline.FilteredResult.Item;
import dev.cordon.report.baseline.FilteredResult.Priority;
import dev.cordon.report.format.Printable;
import dev.cordon.report.source.WorkingDirectory;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The findings of a search for a person: those of high priority in full, and a line for each other.
 *
 * @param most how many faults of each priority are shown
 */
record FindingListText(
    FilteredResult filtered, FindingText findingText, WorkingDirectory directory, int most) {
  /** Up to this many faults are all shown in full. */
  private static final int FEW_FAULTS = 5;

  String findings() {
    StringBuilder text = new StringBuilder(inFull(Priority.FIRM));
    if (filtered.result().entries().size() == 1
        || filtered.faults(Priority.ASSUMING).size() <= FEW_FAULTS) {
      text.append(inFull(Priority.ASSUMING));
    } else {
      text.append(
          inBrief(
              Priority.ASSUMING,
              "Depending on an assumption about arguments",
              "; --entry NAME shows them in full"));
    }
    return text.append(inBrief(Priority.KNOWN, "In the baseline", ""))
        .append(inBrief(Priority.SUPPRESSED, "Suppressed", ""))
        .toString();
  }

  boolean isAbridged() {
    return Stream.of(Priority.values())
        .anyMatch(priority -> filtered.faults(priority).size() > most);
  }

  /** Counts the faults of a long report, and says where those are that it leaves out. */
  String summary() {
    List<List<Item>> faults = filtered.faults();
    if (faults.size() <= FEW_FAULTS) {
      return "";
    }
    String text =
        faults.size()
            + " faults: "
            + counts(faults, item -> item.violation().kind().id())
            + "By file: "
            + counts(faults, item -> directory.shorten(item.violation().place().file()));
    if (!isAbridged()) {
      return text;
    }
    int shown =
        Stream.of(Priority.values())
            .mapToInt(priority -> Math.min(most, filtered.faults(priority).size()))
            .sum();
    String folder =
        filtered.items().stream()
            .flatMap(item -> item.saved().stream())
            .findFirst()
            .map(
                file ->
                    "all are saved in "
                        + directory.shorten(String.valueOf(file.getParent()))
                        + ", and ")
            .orElse("");
    return text
        + Printable.line(
            (faults.size() - shown)
                + " more are not shown: "
                + folder
                + "--report NAME.html or NAME.txt shows them all.")
        + "\n";
  }

  private static String counts(List<List<Item>> faults, Function<Item, String> key) {
    Map<String, Integer> counts = FaultCounts.by(faults, key);
    String first =
        counts.entrySet().stream()
            .limit(FEW_FAULTS)
            .map(each -> each.getValue() + " " + each.getKey())
            .collect(Collectors.joining(", "));
    int rest = counts.values().stream().skip(FEW_FAULTS).mapToInt(count -> count).sum();
    return Printable.line(first + (rest > 0 ? ", " + rest + " others" : "")) + "\n";
  }

  /** Explains an exit code that differs from the verdict's. */
  String tally() {
    int known = filtered.faults(Priority.KNOWN).size();
    int suppressed = filtered.faults(Priority.SUPPRESSED).size();
    int open = filtered.faults().size() - known - suppressed;
    if (filtered.filter().baseline().isPresent()) {
      return "Faults: " + open + " new, " + known + " known, " + suppressed + " suppressed\n";
    }
    return suppressed > 0 ? "Faults: " + open + " open, " + suppressed + " suppressed\n" : "";
  }

  private String inFull(Priority priority) {
    StringBuilder text = new StringBuilder();
    for (List<Item> fault : filtered.faults(priority).stream().limit(most).toList()) {
      Item shortest =
          fault.stream()
              .filter(item -> item.priority() == priority)
              .min(Comparator.comparingInt(item -> item.finding().sequence().size()))
              .orElseThrow();
      List<String> others =
          fault.stream()
              .filter(item -> !item.equals(shortest))
              .map(item -> item.finding().entry())
              .distinct()
              .toList();
      text.append(findingText.of(shortest.finding(), shortest.saved(), others)).append('\n');
    }
    return text.toString();
  }

  private String inBrief(Priority priority, String heading, String advice) {
    List<List<Item>> faults = filtered.faults(priority);
    if (faults.isEmpty()) {
      return "";
    }
    StringBuilder text = new StringBuilder(heading + " (" + faults.size() + ")" + advice + ":\n");
    for (List<Item> fault : faults.stream().limit(most).toList()) {
      text.append("  " + Printable.line(line(fault)) + "\n");
    }
    return text.append('\n').toString();
  }

  private String line(List<Item> fault) {
    Item item = fault.getFirst();
    Place place = item.violation().place();
    StringBuilder line = new StringBuilder(item.violation().kind().id());
    line.append(" at " + findingText.position(place) + ", from " + item.finding().entry());
    if (fault.size() > 1) {
      line.append(" and " + (fault.size() - 1) + " more");
    }
    if (item.suppression().isPresent()) {
      line.append(": " + item.suppression().get().justification());
    } else if (item.saved().isPresent()) {
      line.append(" (" + directory.shorten(item.saved().get().toString()) + ")");
    }
    return line.toString();
  }
}
