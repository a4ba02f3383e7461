package dev.cordon.report.csv;

import dev.cordon.compare.Comparison;
import dev.cordon.compare.ComparisonRow;
import dev.cordon.compare.Detector;
import dev.cordon.compare.discovery.MedianAndRange;
import dev.cordon.compare.discovery.SearchTool;
import dev.cordon.compare.discovery.TrialResults;
import dev.cordon.json.Json;
import dev.cordon.report.source.WorkingDirectory;
import dev.cordon.report.text.ComparisonWording;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A comparison for spreadsheets (RFC 4180). Columns may be added at the end of a version. */
public final class ComparisonCsv {
  private static final String VERSION = "1";

  private static final List<String> MEASURES =
      List.of(
          "found",
          "ms-median",
          "ms-least",
          "ms-most",
          "executions-median",
          "executions-least",
          "executions-most");

  private ComparisonCsv() {}

  public static String of(Comparison comparison, WorkingDirectory directory) {
    List<List<String>> table = new ArrayList<>(List.of(header(comparison)));
    for (ComparisonRow row : comparison.rows()) {
      List<String> fields = new ArrayList<>(List.of(VERSION, row.entry(), row.verdict().text()));
      fields.add(row.finding().isPresent() ? row.category() : "");
      fields.add(new ComparisonWording(directory).place(row));
      fields.add(ComparisonWording.input(row));
      row.cells().values().forEach(cell -> fields.add(Json.word(cell.mark())));
      fields.add(Integer.toString(comparison.plan().count()));
      for (SearchTool searcher : SearchTool.values()) {
        List<String> measures = measures(row.discovery().get(searcher));
        fields.addAll(measures);
        fields.addAll(Collections.nCopies(MEASURES.size() - measures.size(), ""));
      }
      table.add(fields);
    }
    return Csv.of(table);
  }

  private static List<String> header(Comparison comparison) {
    List<String> names =
        new ArrayList<>(List.of(Json.VERSION_FIELD, "entry", "verdict", "kind", "place", "input"));
    for (Detector detector : comparison.detectors()) {
      names.add(Json.word(detector) + (detector.isModelled() ? "-modelled" : ""));
    }
    names.add("trials");
    for (SearchTool searcher : SearchTool.values()) {
      MEASURES.forEach(measure -> names.add(Json.word(searcher) + "-" + measure));
    }
    return names;
  }

  private static List<String> measures(@Nullable TrialResults trials) {
    if (!(trials instanceof TrialResults.Made made)) {
      return trials == null ? List.of() : List.of("unavailable");
    }
    List<Long> numbers = new ArrayList<>(List.of((long) made.hits().size()));
    if (!made.hits().isEmpty()) {
      for (MedianAndRange spread : List.of(made.milliseconds(), made.executions())) {
        numbers.addAll(List.of(spread.median(), spread.least(), spread.most()));
      }
    }
    return numbers.stream().map(String::valueOf).toList();
  }
}
