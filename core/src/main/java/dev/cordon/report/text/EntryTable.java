package dev.cordon.report.text;

import dev.cordon.check.entrypoint.OfferedEntry;
import dev.cordon.check.result.EntryResult;
import dev.cordon.check.verdict.Finding;
import dev.cordon.report.baseline.FilteredResult;
import dev.cordon.report.format.Printable;
import dev.cordon.report.format.Seconds;
import dev.cordon.report.source.WorkingDirectory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;

/** Tables of entry points. */
final class EntryTable {
  private static final int WIDEST_INPUT = 48;

  private EntryTable() {}

  /** Sums up a check, with a row for each firm finding, and one for an entry point's others. */
  static String of(FilteredResult filtered, FindingText findingText, boolean isAbridged) {
    IdentityHashMap<Finding, FilteredResult.Priority> priorities = new IdentityHashMap<>();
    filtered.items().forEach(item -> priorities.put(item.finding(), item.priority()));
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("Entry point", "Result", "Place", "Input", "Time"));
    for (EntryResult entry : filtered.result().entries()) {
      String time = Seconds.of(entry.time()) + " s";
      if (entry.findings().isEmpty()) {
        rows.add(List.of(entry.entry(), entry.verdict().text(), "", "", time));
      }
      List<FilteredResult.Priority> all = entry.findings().stream().map(priorities::get).toList();
      int firm = 0;
      for (Finding finding : entry.findings()) {
        if (priorities.get(finding) == FilteredResult.Priority.FIRM
            && (++firm == 1 || !isAbridged)) {
          rows.add(
              List.of(
                  entry.entry(),
                  finding.violation().kind().id(),
                  findingText.position(finding.violation().place()),
                  Printable.abridged(FindingText.input(finding), WIDEST_INPUT),
                  time));
        }
      }
      if (isAbridged && firm > 1) {
        rows.add(List.of(entry.entry(), (firm - 1) + " more", "", "", time));
      }
      for (FilteredResult.Priority priority : FilteredResult.Priority.values()) {
        if (priority != FilteredResult.Priority.FIRM && all.contains(priority)) {
          String count = Collections.frequency(all, priority) + " " + priority.afterNumber();
          rows.add(List.of(entry.entry(), count, "", "", time));
        }
      }
    }
    return aligned(rows);
  }

  /** Lists what can be an entry point, and then why the rest cannot. */
  static String ofOffers(List<OfferedEntry> offers, WorkingDirectory directory) {
    List<List<String>> usable =
        new ArrayList<>(List.of(List.of("Entry point", "Place", "Profile")));
    List<List<String>> unusable =
        new ArrayList<>(List.of(List.of("No entry point", "Place", "Reason")));
    for (OfferedEntry offer : offers) {
      String place = directory.shorten(offer.declared().file()) + ":" + offer.declared().line();
      (offer.obstacle().isEmpty() ? usable : unusable)
          .add(List.of(offer.name(), place, offer.obstacle().orElse(withRoles(offer))));
    }
    return (usable.size() > 1 ? aligned(usable) : "The sources offer no entry point.\n")
        + (unusable.size() > 1 ? "\n" + aligned(unusable) : "");
  }

  private static String withRoles(OfferedEntry offer) {
    return offer.roles().isEmpty()
        ? offer.profile()
        : (offer.profile() + "  [" + String.join(", ", offer.roles()) + "]").strip();
  }

  static String aligned(List<List<String>> cells) {
    List<List<String>> rows =
        cells.stream().map(row -> row.stream().map(Printable::line).toList()).toList();
    int[] widths = new int[rows.getFirst().size()];
    for (List<String> row : rows) {
      Arrays.setAll(widths, column -> Math.max(widths[column], row.get(column).length()));
    }
    StringBuilder text = new StringBuilder();
    for (List<String> row : rows) {
      for (int column = 0; column < widths.length - 1; column++) {
        text.append(row.get(column)).repeat(' ', widths[column] + 2 - row.get(column).length());
      }
      text.append(row.getLast()).append('\n');
    }
    return text.toString();
  }
}
