package dev.cordon.report.text;

import dev.cordon.compare.Comparison;
import dev.cordon.compare.ComparisonRow;
import dev.cordon.compare.DetectionCell;
import dev.cordon.compare.Detector;
import dev.cordon.compare.discovery.MedianAndRange;
import dev.cordon.compare.discovery.TrialPlan;
import dev.cordon.compare.discovery.TrialResults;
import dev.cordon.property.Doubt;
import dev.cordon.report.format.Palette;
import dev.cordon.report.source.WorkingDirectory;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The wording that all forms of a comparison share. */
public record ComparisonWording(WorkingDirectory directory) {
  public String place(ComparisonRow row) {
    return row.finding()
        .map(
            finding ->
                new FindingText(directory, Palette.PLAIN).position(finding.violation().place()))
        .orElse("");
  }

  public static String input(ComparisonRow row) {
    return row.finding().map(FindingText::input).orElse("");
  }

  /** How many faults a detector found, of those that it could be asked about. */
  public static String score(Comparison comparison, Detector detector) {
    long found = comparison.count(detector, DetectionCell.Mark.FOUND);
    return found + "/" + (found + comparison.count(detector, DetectionCell.Mark.MISSED));
  }

  public static String trials(TrialPlan plan) {
    return ("Discovery from nothing, in %s of at most %s s: how many found the fault, and their"
            + " median (least..most) of milliseconds and of executions.")
        .formatted(
            plan.count() == 1 ? "1 trial" : plan.count() + " trials", plan.time().toSeconds());
  }

  /** How often, how fast, and after how many executions. */
  public static List<String> discovery(TrialResults trials) {
    return switch (trials) {
      case TrialResults.Unavailable _ -> List.of("unavailable", "", "");
      case TrialResults.Made made when made.hits().isEmpty() ->
          List.of("0/" + made.count(), "", "");
      case TrialResults.Made made ->
          List.of(
              made.hits().size() + "/" + made.count(),
              spread(made.milliseconds()),
              spread(made.executions()));
    };
  }

  /** Each reason for which something is unavailable or undecided, once. */
  public static Set<String> remarks(Comparison comparison) {
    Set<String> remarks = new LinkedHashSet<>();
    for (ComparisonRow row : comparison.rows()) {
      if (row.cell(Detector.CORDON).mark() == DetectionCell.Mark.UNAVAILABLE) {
        continue;
      }
      row.cells()
          .forEach(
              (detector, cell) -> {
                if (cell.mark() == DetectionCell.Mark.UNAVAILABLE) {
                  remarks.add(detector.title() + " is unavailable: " + cell.note());
                } else if (cell.mark() == DetectionCell.Mark.FOUND && row.finding().isEmpty()) {
                  remarks.add(detector.title() + " reports in " + row.entry() + ": " + cell.note());
                }
              });
      row.discovery()
          .forEach(
              (searcher, trials) -> {
                if (trials instanceof TrialResults.Unavailable(String reason)) {
                  remarks.add(searcher.title() + " is unavailable: " + reason);
                }
              });
    }
    for (Doubt doubt : comparison.check().doubts()) {
      remarks.add("Cordon has no proof: " + doubt.explanation());
    }
    return remarks;
  }

  private static String spread(MedianAndRange spread) {
    return spread.least() == spread.most()
        ? Long.toString(spread.median())
        : spread.median() + " (" + spread.least() + ".." + spread.most() + ")";
  }
}
