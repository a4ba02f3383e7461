package dev.cordon.report;

import dev.cordon.check.Budget;
import dev.cordon.check.Finding;
import dev.cordon.check.Offer;
import dev.cordon.check.Recipe;
import dev.cordon.check.Result;
import dev.cordon.check.Verdict;
import dev.cordon.compare.Comparison;
import dev.cordon.compare.NativeReplay;
import dev.cordon.property.Doubt;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The report for people. Scripts may rely on its last line. */
public final class TextReport implements Report {
  private static final int MOST_DOUBTS_OF_A_REASON = 10;
  private static final int MOST_PROOFS = 20;

  private final WorkingDirectory directory;
  private final Palette palette;
  private final FindingText findingText;

  public TextReport(WorkingDirectory directory, Palette palette) {
    this.directory = directory;
    this.palette = palette;
    this.findingText = new FindingText(directory, palette);
  }

  @Override
  public String ofCheck(Result result, Budget budget, Map<Finding, Path> saved) {
    String table = result.entries().size() > 1 ? EntryTable.of(result, findingText) + "\n" : "";
    return findings(result, saved)
        + table
        + caveats(result)
        + "Verdict: "
        + painted(result.verdict())
        + "\n";
  }

  @Override
  public String ofEntries(List<Offer> offers) {
    return EntryTable.ofOffers(offers, directory);
  }

  @Override
  public String ofComparison(Comparison comparison, Map<Finding, Path> saved) {
    return ComparisonText.of(comparison);
  }

  @Override
  public String ofNativeReplay(NativeReplay replay, Recipe.Fate fate) {
    return ComparisonText.of(replay, fate);
  }

  @Override
  public String ofReplay(Result result, Recipe.Fate fate) {
    return ofRun(result)
        + switch (fate) {
          case REPRODUCED -> "The fault is still there: " + painted(result.verdict());
          case CHANGED -> "The input now leads to another fault: " + painted(result.verdict());
          case GONE -> palette.good("The fault is gone") + ": this input now runs without one";
          case UNKNOWN -> "The replay has no answer: " + painted(result.verdict());
        }
        + "\n";
  }

  /** What went wrong in a single run, or nothing. */
  public String ofRun(Result result) {
    return findings(result, Map.of()) + caveats(result);
  }

  private String findings(Result result, Map<Finding, Path> saved) {
    StringBuilder text = new StringBuilder();
    for (Finding finding : result.findings()) {
      text.append(findingText.of(finding, Optional.ofNullable(saved.get(finding)))).append('\n');
    }
    return text.toString();
  }

  private String caveats(Result result) {
    StringBuilder text = new StringBuilder();
    List<String> proved = result.invariants();
    for (String sentence : proved.subList(0, Math.min(proved.size(), MOST_PROOFS))) {
      text.append("proved: ").append(Printable.line(sentence)).append('\n');
    }
    if (proved.size() > MOST_PROOFS) {
      text.append("proved: " + (proved.size() - MOST_PROOFS) + " more; see --format json\n");
    }
    for (String assumption : result.assumptions()) {
      text.append("assumed: ").append(Printable.line(assumption)).append('\n');
    }
    List<Doubt> doubts = result.doubts();
    for (Doubt.Reason reason : Doubt.Reason.values()) {
      String heading = palette.doubtful("incomplete[" + reason.id() + "]") + ": ";
      int count = 0;
      for (Doubt doubt : doubts) {
        if (doubt.reason() == reason && ++count <= MOST_DOUBTS_OF_A_REASON) {
          text.append(heading + Printable.line(doubt.explanation()) + "\n");
        }
      }
      if (count > MOST_DOUBTS_OF_A_REASON) {
        text.append(heading + (count - MOST_DOUBTS_OF_A_REASON) + " more; see --format json\n");
      }
    }
    return text.toString();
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
