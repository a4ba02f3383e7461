package dev.cordon.report;

import dev.cordon.check.entrypoint.Offer;
import dev.cordon.check.result.Recipe;
import dev.cordon.check.result.Result;
import dev.cordon.check.setup.Budget;
import dev.cordon.check.verdict.Finding;
import dev.cordon.compare.Comparison;
import dev.cordon.compare.NativeReplay;
import dev.cordon.report.baseline.Review;
import dev.cordon.report.baseline.Screen;
import dev.cordon.report.source.WorkingDirectory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** One format of what goes to standard output. */
public interface Report {
  /** The report of a check; {@code saved} holds the file of each finding that has one. */
  default String ofCheck(Result result, Budget budget, Map<Finding, Path> saved) {
    return ofCheck(
        Screen.NONE.review(result, budget.seed(), saved, new WorkingDirectory(Path.of(""))));
  }

  String ofCheck(Review review);

  String ofEntries(List<Offer> offers);

  String ofReplay(Result result, Recipe.Fate fate);

  String ofNativeReplay(NativeReplay replay, Recipe.Fate fate);

  String ofComparison(Comparison comparison, Map<Finding, Path> saved);
}
