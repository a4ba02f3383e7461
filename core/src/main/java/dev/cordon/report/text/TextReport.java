package dev.cordon.report.text;

import dev.cordon.check.entrypoint.OfferedEntry;
import dev.cordon.check.result.CheckResult;
import dev.cordon.check.result.SavedFinding;
import dev.cordon.check.verdict.Finding;
import dev.cordon.check.verdict.Verdict;
import dev.cordon.compare.Comparison;
import dev.cordon.compare.NativeReplay;
import dev.cordon.report.Report;
import dev.cordon.report.baseline.FilteredResult;
import dev.cordon.report.format.Palette;
import dev.cordon.report.source.WorkingDirectory;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The report for people. Scripts may rely on its last line. */
public final class TextReport implements Report {
  private static final int FIRST_FAULTS = 20;

  private final WorkingDirectory directory;
  private final Palette palette;
  private final FindingText findingText;

  public TextReport(WorkingDirectory directory, Palette palette) {
    this.directory = directory;
    this.palette = palette;
    this.findingText = new FindingText(directory, palette);
  }

  @Override
  public String ofCheck(FilteredResult filtered) {
    return ofCheck(filtered, FIRST_FAULTS);
  }

  /** The report with every fault, as for a file. */
  public String ofWholeCheck(FilteredResult filtered) {
    return ofCheck(filtered, Integer.MAX_VALUE);
  }

  private String ofCheck(FilteredResult filtered, int most) {
    CheckResult result = filtered.result();
    FindingListText text = new FindingListText(filtered, findingText, directory, most);
    String table =
        result.entries().size() > 1
            ? EntryTable.of(filtered, findingText, text.isAbridged()) + "\n"
            : "";
    return text.findings()
        + table
        + Caveats.of(result, palette)
        + text.summary()
        + text.tally()
        + "Verdict: "
        + painted(result.verdict())
        + "\n";
  }

  @Override
  public String ofEntries(List<OfferedEntry> offers) {
    return EntryTable.ofOffers(offers, directory);
  }

  @Override
  public String ofComparison(Comparison comparison, Map<Finding, Path> saved) {
    return ComparisonText.of(comparison);
  }

  @Override
  public String ofNativeReplay(NativeReplay replay, SavedFinding.ReplayStatus replayStatus) {
    return ComparisonText.of(replay, replayStatus);
  }

  @Override
  public String ofReplay(CheckResult result, SavedFinding.ReplayStatus replayStatus) {
    return ofRun(result)
        + switch (replayStatus) {
          case REPRODUCED -> "The fault is still there: " + painted(result.verdict());
          case CHANGED -> "The input now leads to another fault: " + painted(result.verdict());
          case GONE -> palette.good("The fault is gone") + ": this input now runs without one";
          case UNKNOWN -> "The replay has no answer: " + painted(result.verdict());
        }
        + "\n";
  }

  /** What went wrong in a single run, or nothing. */
  public String ofRun(CheckResult result) {
    StringBuilder text = new StringBuilder();
    for (Finding finding : result.findings()) {
      text.append(findingText.of(finding, Optional.empty())).append('\n');
    }
    return text + Caveats.of(result, palette);
  }

  private String painted(Verdict verdict) {
    if (verdict instanceof Verdict.True) {
      return palette.good(verdict.text());
    }
    return verdict instanceof Verdict.False
        ? palette.bad(verdict.text())
        : palette.doubtful(verdict.text());
  }
}
