package dev.cordon.compare;

import dev.cordon.check.result.Result;
import dev.cordon.compare.discovery.TrialPlan;
import java.util.List;

/**
 * The results of a study.
 *
 * @param check what Cordon found
 */
public record Comparison(Result check, List<Row> rows, TrialPlan plan) {
  public long count(Detector detector, Cell.Mark mark) {
    return rows.stream().filter(row -> row.cell(detector).mark() == mark).count();
  }

  public long faults() {
    return rows.stream().filter(Row::isFaulty).count();
  }

  /** The rows that have trials. */
  public List<Row> searched() {
    return rows.stream().filter(row -> !row.discovery().isEmpty()).toList();
  }
}
