package dev.cordon.report.text;

import dev.cordon.check.result.SavedFinding;
import dev.cordon.compare.Comparison;
import dev.cordon.compare.ComparisonRow;
import dev.cordon.compare.DetectionCell;
import dev.cordon.compare.Detector;
import dev.cordon.compare.NativeReplay;
import dev.cordon.compare.discovery.SearchTool;
import dev.cordon.compare.discovery.TrialResults;
import dev.cordon.json.Json;
import dev.cordon.report.format.Printable;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** A comparison, and a native replay, for the terminal. */
final class ComparisonText {
  private ComparisonText() {}

  static String of(Comparison comparison) {
    StringBuilder text = new StringBuilder(EntryTable.aligned(detection(comparison)));
    text.append('\n').append(Detector.FOOTNOTE).append('\n');
    if (!comparison.searched().isEmpty()) {
      text.append('\n').append(ComparisonWording.trials(comparison.plan())).append("\n\n");
      text.append(EntryTable.aligned(discovery(comparison)).replaceAll("(?m) +$", "")).append('\n');
    }
    for (String remark : ComparisonWording.remarks(comparison)) {
      text.append(Printable.line(remark)).append('\n');
    }
    return text.toString();
  }

  /** The detector's own report, and then what it means. */
  static String of(NativeReplay replay, SavedFinding.ReplayStatus replayStatus) {
    String report = Printable.lines(replay.run().output().strip());
    String onCordon =
        switch (replayStatus) {
          case REPRODUCED -> "the fault is still there";
          case CHANGED -> "the input now leads to another fault";
          case GONE -> "the fault is gone";
          case UNKNOWN -> "the run has no answer";
        };
    DetectionCell cell = replay.cell();
    return (report.isEmpty() ? "" : report + "\n\n")
        + ("On Cordon's machine, " + onCordon + ".\n")
        + ("Native (" + replay.tool().id() + "): " + Json.word(cell.mark()))
        + (cell.note().isEmpty() ? "" : ": " + Printable.line(cell.note()))
        + "\n";
  }

  private static List<List<String>> detection(Comparison comparison) {
    List<List<String>> table = new ArrayList<>();
    table.add(line(comparison, "Entry point", "Fault", Detector::title));
    for (ComparisonRow row : comparison.rows()) {
      String fault = row.finding().isPresent() ? row.category() : "-";
      table.add(
          line(comparison, row.entry(), fault, detector -> Json.word(row.cell(detector).mark())));
    }
    if (comparison.faults() > 0) {
      table.add(
          line(comparison, "Found", "", detector -> ComparisonWording.score(comparison, detector)));
    }
    return table;
  }

  private static List<String> line(
      Comparison comparison, String entry, String fault, Function<Detector, String> cell) {
    return Stream.concat(Stream.of(entry, fault), comparison.detectors().stream().map(cell))
        .toList();
  }

  private static List<List<String>> discovery(Comparison comparison) {
    List<List<String>> table = new ArrayList<>();
    table.add(List.of("Entry point", "Fault", "Searcher", "Found", "Milliseconds", "Executions"));
    for (ComparisonRow row : comparison.searched()) {
      List<String> subject = List.of(row.entry(), row.category());
      for (Map.Entry<SearchTool, TrialResults> result : row.discovery().entrySet()) {
        List<String> line = new ArrayList<>(subject);
        line.add(result.getKey().title());
        line.addAll(ComparisonWording.discovery(result.getValue()));
        table.add(line);
        subject = List.of("", "");
      }
    }
    return table;
  }
}
