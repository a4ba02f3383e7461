package dev.cordon.report;

import dev.cordon.check.entrypoint.OfferedEntry;
import dev.cordon.check.result.CheckResult;
import dev.cordon.check.result.SavedFinding;
import dev.cordon.check.setup.CheckBudget;
import dev.cordon.check.verdict.Finding;
import dev.cordon.compare.Comparison;
import dev.cordon.compare.NativeReplay;
import dev.cordon.report.baseline.BaselineFilter;
import dev.cordon.report.baseline.FilteredResult;
import dev.cordon.report.source.WorkingDirectory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** One format of what goes to standard output. */
public interface Report {
  /** The report of a check; {@code saved} holds the file of each finding that has one. */
  default String ofCheck(CheckResult result, CheckBudget budget, Map<Finding, Path> saved) {
    return ofCheck(
        BaselineFilter.NONE.apply(result, budget.seed(), saved, new WorkingDirectory(Path.of(""))));
  }

  String ofCheck(FilteredResult filtered);

  String ofEntries(List<OfferedEntry> offers);

  String ofReplay(CheckResult result, SavedFinding.ReplayStatus replayStatus);

  String ofNativeReplay(NativeReplay replay, SavedFinding.ReplayStatus replayStatus);

  String ofComparison(Comparison comparison, Map<Finding, Path> saved);
}
