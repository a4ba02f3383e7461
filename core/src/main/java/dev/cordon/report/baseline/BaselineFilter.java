package dev.cordon.report.baseline;

import dev.cordon.check.result.CheckResult;
import dev.cordon.check.verdict.Finding;
import dev.cordon.report.source.SourceLines;
import dev.cordon.report.source.WorkingDirectory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/**
 * A baseline and suppressions. They mark findings as known or suppressed, which changes their rank
 * and the exit code, but never removes them from a report.
 */
public record BaselineFilter(Optional<Baseline> baseline, List<Suppression> suppressions) {
  public static final BaselineFilter NONE = new BaselineFilter(Optional.empty(), List.of());

  /** Judges each finding; {@code saved} holds the file of each that has one. */
  public FilteredResult apply(
      CheckResult result, long seed, Map<Finding, Path> saved, WorkingDirectory directory) {
    List<Finding> findings = result.findings();
    Map<String, String> fingerprints = Fingerprints.of(findings, new SourceLines(directory));
    List<FilteredResult.Item> items = new ArrayList<>();
    for (Finding finding : findings) {
      String fingerprint = Objects.requireNonNull(fingerprints.get(finding.violation().identity()));
      items.add(
          new FilteredResult.Item(
              finding,
              fingerprint,
              Optional.ofNullable(saved.get(finding)),
              baseline.isPresent() && baseline.get().fingerprints().contains(fingerprint),
              suppressionOf(finding, directory)));
    }
    return new FilteredResult(result, seed, this, items);
  }

  /** Whether a finding, taken alone, is neither known nor suppressed. */
  public boolean isOpen(Finding finding, WorkingDirectory directory) {
    return suppressionOf(finding, directory).isEmpty()
        && (baseline.isEmpty()
            || !baseline
                .get()
                .fingerprints()
                .containsAll(
                    Fingerprints.of(List.of(finding), new SourceLines(directory)).values()));
  }

  /** The suppressions that cover none of these findings. */
  public List<Suppression> unused(List<Finding> findings, WorkingDirectory directory) {
    List<Suppression> unused = new ArrayList<>(suppressions);
    for (Finding finding : findings) {
      unused.removeIf(each -> each.covers(finding.violation(), directory));
    }
    return unused;
  }

  private Optional<Suppression> suppressionOf(Finding finding, WorkingDirectory directory) {
    for (Suppression suppression : suppressions) {
      if (suppression.covers(finding.violation(), directory)) {
        return Optional.of(suppression);
      }
    }
    return Optional.empty();
  }
}
