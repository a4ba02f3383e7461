package dev.cordon.compare;

import dev.cordon.check.result.CheckResult;
import dev.cordon.compare.discovery.TrialPlan;
import java.util.List;

/**
 * The results of a comparison.
 *
 * @param check what Cordon found
 */
public record Comparison(CheckResult check, List<ComparisonRow> rows, TrialPlan plan) {
  public long count(Detector detector, DetectionCell.Mark mark) {
    return rows.stream().filter(row -> row.cell(detector).mark() == mark).count();
  }

  public List<Detector> detectors() {
    return Detector.forFindingsOf(check);
  }

  public long faults() {
    return rows.stream().filter(ComparisonRow::isFaulty).count();
  }

  /** The rows that have trials. */
  public List<ComparisonRow> searched() {
    return rows.stream().filter(row -> !row.discovery().isEmpty()).toList();
  }
}
