package dev.cordon.compare;

import dev.cordon.check.verdict.Finding;
import dev.cordon.check.verdict.Verdict;
import dev.cordon.compare.discovery.SearchTool;
import dev.cordon.compare.discovery.TrialResults;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * One fault of an entry point, or an entry point in which Cordon found none.
 *
 * @param verdict Cordon's, on the whole entry point
 * @param discovery empty without trials, and without a fault
 */
public record ComparisonRow(
    String entry,
    Verdict verdict,
    Optional<Finding> finding,
    Map<Detector, DetectionCell> cells,
    Map<SearchTool, TrialResults> discovery) {
  public DetectionCell cell(Detector detector) {
    return Objects.requireNonNull(cells.get(detector));
  }

  /** Whether anybody found a fault. */
  public boolean isFaulty() {
    return cells.values().stream().anyMatch(cell -> cell.mark() == DetectionCell.Mark.FOUND);
  }

  /** The kind of the fault, or else what Cordon says of the entry point. */
  public String category() {
    return finding.map(each -> each.violation().kind().id()).orElse(verdict.text());
  }
}
