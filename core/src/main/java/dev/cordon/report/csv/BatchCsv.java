package dev.cordon.report.csv;

import dev.cordon.batch.BatchRow;
import dev.cordon.batch.BatchTotals;
import dev.cordon.json.Json;
import dev.cordon.report.format.Seconds;
import java.util.ArrayList;
import java.util.List;

/** A batch for spreadsheets. Columns may be added at the end of a version. */
public final class BatchCsv {
  private static final String VERSION = "1";
  private static final List<String> HEADER =
      List.of(
          Json.VERSION_FIELD,
          "name",
          "family",
          "property",
          "expected",
          "verdict",
          "outcome",
          "seconds",
          "message");

  private BatchCsv() {}

  public static String of(BatchTotals totals) {
    List<List<String>> table = new ArrayList<>(List.of(HEADER));
    for (BatchRow row : totals.rows()) {
      table.add(
          List.of(
              VERSION,
              row.task().name(),
              row.task().family(),
              row.task().property(),
              row.expected(),
              row.answer().verdict(),
              Json.word(row.outcome()),
              Seconds.of(row.answer().time()),
              String.join("; ", row.answer().message().lines().toList())));
    }
    return Csv.of(table);
  }
}
