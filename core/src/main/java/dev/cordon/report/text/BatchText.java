package dev.cordon.report.text;

import dev.cordon.batch.Outcome;
import dev.cordon.batch.Row;
import dev.cordon.batch.Tally;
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

  public static String of(Tally tally, Palette palette) {
    StringBuilder text = new StringBuilder();
    for (Row row : tally.rows()) {
      if (row.outcome().isNotable()) {
        text.append(headline(row, palette)).append('\n');
        row.answer()
            .message()
            .lines()
            .limit(MOST_LINES_OF_MESSAGE)
            .forEach(line -> text.append("    ").append(Printable.line(line)).append('\n'));
      }
    }
    tally.rows().stream()
        .flatMap(row -> row.answer().assumptions().stream())
        .distinct()
        .forEach(each -> text.append("assumed: ").append(Printable.line(each)).append('\n'));
    text.append(text.isEmpty() ? "" : "\n");
    return text + EntryTable.aligned(families(tally)) + "\n" + summary(tally) + "\n";
  }

  /** One line on a row. */
  public static String headline(Row row, Palette palette) {
    String outcome = row.outcome() == Outcome.UNJUDGED_FALSE ? "violation" : words(row.outcome());
    String property = row.task().property().isEmpty() ? "" : " (" + row.task().property() + ")";
    String verdict = row.answer().isError() ? "" : ": " + row.answer().verdict();
    String expected = row.expected().isEmpty() ? "" : ", expected " + row.expected();
    return (row.answer().isUnknown() ? palette.doubtful(outcome) : palette.bad(outcome))
        + Printable.line(": " + row.task().name() + property + verdict + expected);
  }

  /** A header, a line for each family, and the total. Outcomes that nothing had are left out. */
  public static List<List<String>> families(Tally tally) {
    List<Outcome> shown =
        Stream.of(Outcome.values()).filter(each -> tally.count(each) > 0).toList();
    boolean isScored = tally.bestScore() > 0;
    List<String> header = new ArrayList<>(List.of("Family", "Tasks"));
    header.addAll(isScored ? List.of("Expected true", "Expected false") : List.of());
    shown.forEach(outcome -> header.add(capitalised(words(outcome))));
    header.addAll(isScored ? List.of("Score") : List.of());
    List<List<String>> lines = new ArrayList<>(List.of(header));
    tally.byFamily().forEach((family, part) -> lines.add(sums(family, part, tally, shown)));
    lines.add(sums("Total", tally, tally, shown));
    return lines;
  }

  public static String summary(Tally tally) {
    long unknown = tally.count(Outcome.UNKNOWN);
    long errors = tally.count(Outcome.ERROR);
    String rest = ", " + unknown + " unknown, " + errors + (errors == 1 ? " error" : " errors");
    if (tally.bestScore() == 0) {
      long safe = tally.count(Outcome.UNJUDGED_TRUE);
      return safe + " true, " + tally.count(Outcome.UNJUDGED_FALSE) + " false" + rest;
    }
    return "%s of %s right, %s wrong%s; SV-COMP score %s of %s"
        .formatted(
            tally.count(Outcome::isRight),
            tally.rows().size(),
            tally.count(Outcome::isWrong),
            rest,
            tally.score(),
            tally.bestScore());
  }

  public static String words(Outcome outcome) {
    return Json.word(outcome).replace("unjudged-", "").replace('-', ' ');
  }

  private static List<String> sums(String name, Tally part, Tally whole, List<Outcome> shown) {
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
