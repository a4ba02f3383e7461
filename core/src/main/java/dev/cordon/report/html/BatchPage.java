package dev.cordon.report.html;

import static dev.cordon.report.html.Markup.tag;
import static dev.cordon.report.html.Markup.text;

import dev.cordon.batch.BatchRow;
import dev.cordon.batch.BatchTotals;
import dev.cordon.batch.TaskOutcome;
import dev.cordon.report.format.Seconds;
import dev.cordon.report.text.BatchText;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A batch as one HTML page that needs no other file. */
public final class BatchPage {
  private static final String TITLE = "Cordon batch";
  private static final List<String> COLUMNS =
      List.of("Task", "Property", "Expected", "Given", "Outcome", "Seconds");
  private static final String STYLE =
      """
      body { margin: 2rem auto; max-width: 76rem; padding: 0 1rem; color: #1c2430; background: #fff;
        font: 15px/1.4 system-ui, sans-serif; }
      div { overflow-x: auto; }
      table { border-collapse: collapse; width: 100%; }
      th, td { border: 1px solid #d5dae1; padding: 0.3rem 0.5rem; text-align: center; white-space: nowrap; }
      th:first-child, td:first-child { text-align: left; white-space: normal; overflow-wrap: anywhere;
        min-width: 16rem; }
      small { display: block; color: #4d5766; }
      summary { cursor: pointer; padding: 0.3rem 0; }
      .good { background: #cfe9d6; }
      .doubtful { background: #fbeec2; }
      .bad { background: #f8d9d4; }
      """;

  private BatchPage() {}

  public static String of(BatchTotals totals) {
    List<Markup> body = new ArrayList<>();
    body.add(tag("h1", TITLE));
    body.add(tag("p", BatchText.summary(totals)));
    List<List<String>> sums = BatchText.families(totals);
    body.add(table(sums.getFirst(), sums.stream().skip(1).map(each -> line("td", each)).toList()));
    List<BatchRow> notable =
        totals.rows().stream().filter(row -> row.outcome().isNotable()).toList();
    if (!notable.isEmpty()) {
      body.add(tag("h2", "Tasks to look at"));
      body.add(tasks(notable));
    }
    body.add(tag("h2", "All tasks"));
    totals
        .byFamily()
        .forEach(
            (family, part) ->
                body.add(tag("details", List.of(tag("summary", family), tasks(part.rows())))));
    return Markup.page(TITLE, STYLE, body);
  }

  private static Markup tasks(List<BatchRow> rows) {
    return table(COLUMNS, rows.stream().map(BatchPage::task).toList());
  }

  private static Markup task(BatchRow row) {
    List<Markup> subject = new ArrayList<>(List.of(text(row.task().name())));
    row.answer().message().lines().forEach(line -> subject.add(tag("small", line)));
    row.answer().assumptions().forEach(each -> subject.add(tag("small", "assumed: " + each)));
    TaskOutcome outcome = row.outcome();
    String shade =
        !outcome.isNotable() ? "good" : outcome == TaskOutcome.UNKNOWN ? "doubtful" : "bad";
    return tag(
        "tr",
        List.of(
            tag("td", subject),
            tag("td", row.task().property()),
            tag("td", row.expected()),
            tag("td", row.answer().verdict()),
            tag("td", Map.of("class", shade), text(BatchText.words(outcome))),
            tag("td", Seconds.of(row.answer().time()))));
  }

  private static Markup table(List<String> header, List<Markup> lines) {
    List<Markup> all = new ArrayList<>(List.of(line("th", header)));
    all.addAll(lines);
    return tag("div", List.of(tag("table", all)));
  }

  private static Markup line(String cellTag, List<String> cells) {
    return tag("tr", cells.stream().map(cell -> tag(cellTag, cell)).toList());
  }
}
