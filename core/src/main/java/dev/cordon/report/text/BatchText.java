package dev.cordon.report.text;

import dev.cordon.batch.BatchRow;
import dev.cordon.batch.BatchTotals;
import dev.cordon.batch.TaskOutcome;
import dev.cordon.json.Json;
import dev.cordon.report.format.Palette;
import dev.cordon.report.format.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A batch for the terminal: the rows that deserve a look, and the sums of each family. */
public final class BatchText {
  private static final int MOST_LINES_OF_MESSAGE = 4;

  private BatchText() {}

  public static String of(BatchTotals totals, Palette palette) {
    StringBuilder text = new StringBuilder();
    for (BatchRow row : totals.rows()) {
      if (row.outcome().isNotable()) {
        text.append(headline(row, palette)).append('\n');
        row.answer()
            .message()
            .lines()
            .limit(MOST_LINES_OF_MESSAGE)
            .forEach(line -> text.append("    ").append(Printable.line(line)).append('\n'));
      }
    }
    totals.rows().stream()
        .flatMap(row -> row.answer().assumptions().stream())
        .distinct()
        .forEach(each -> text.append("assumed: ").append(Printable.line(each)).append('\n'));
    text.append(text.isEmpty() ? "" : "\n");
    return text + EntryTable.aligned(families(totals)) + "\n" + summary(totals) + "\n";
  }

  /** One line on a row. */
  public static String headline(BatchRow row, Palette palette) {
    String outcome =
        row.outcome() == TaskOutcome.UNJUDGED_FALSE ? "violation" : words(row.outcome());
    String property = row.task().property().isEmpty() ? "" : " (" + row.task().property() + ")";
    String verdict = row.answer().isError() ? "" : ": " + row.answer().verdict();
    String expected = row.expected().isEmpty() ? "" : ", expected " + row.expected();
    return (row.answer().isUnknown() ? palette.doubtful(outcome) : palette.bad(outcome))
        + Printable.line(": " + row.task().name() + property + verdict + expected);
  }

  /** A header, a line for each family, and the total. Outcomes that nothing had are left out. */
  public static List<List<String>> families(BatchTotals totals) {
    List<TaskOutcome> shown =
        Stream.of(TaskOutcome.values()).filter(each -> totals.count(each) > 0).toList();
    boolean isScored = totals.bestScore() > 0;
    List<String> header = new ArrayList<>(List.of("Family", "Tasks"));
    header.addAll(isScored ? List.of("Expected true", "Expected false") : List.of());
    shown.forEach(outcome -> header.add(capitalised(words(outcome))));
    header.addAll(isScored ? List.of("Score") : List.of());
    List<List<String>> lines = new ArrayList<>(List.of(header));
    totals.byFamily().forEach((family, part) -> lines.add(sums(family, part, totals, shown)));
    lines.add(sums("Total", totals, totals, shown));
    return lines;
  }

  public static String summary(BatchTotals totals) {
    long unknown = totals.count(TaskOutcome.UNKNOWN);
    long errors = totals.count(TaskOutcome.ERROR);
    String rest = ", " + unknown + " unknown, " + errors + (errors == 1 ? " error" : " errors");
    if (totals.bestScore() == 0) {
      long safe = totals.count(TaskOutcome.UNJUDGED_TRUE);
      return safe + " true, " + totals.count(TaskOutcome.UNJUDGED_FALSE) + " false" + rest;
    }
    return "%s of %s right, %s wrong%s; SV-COMP score %s of %s"
        .formatted(
            totals.count(TaskOutcome::isRight),
            totals.rows().size(),
            totals.count(TaskOutcome::isWrong),
            rest,
            totals.score(),
            totals.bestScore());
  }

  public static String words(TaskOutcome outcome) {
    return Json.word(outcome).replace("unjudged-", "").replace('-', ' ');
  }

  private static List<String> sums(
      String name, BatchTotals part, BatchTotals whole, List<TaskOutcome> shown) {
    boolean isScored = whole.bestScore() > 0;
    List<Object> cells = new ArrayList<>(List.of(name, part.rows().size()));
    cells.addAll(isScored ? List.of(part.expectedTrue(), part.expectedFalse()) : List.of());
    shown.forEach(outcome -> cells.add(part.count(outcome)));
    cells.addAll(isScored ? List.of(part.score()) : List.of());
    return cells.stream().map(String::valueOf).toList();
  }

  private static String capitalised(String words) {
    return Character.toUpperCase(words.charAt(0)) + words.substring(1);
  }
}
