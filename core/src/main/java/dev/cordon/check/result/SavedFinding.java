package dev.cordon.check.result;

import dev.cordon.check.setup.CheckSetup;
import dev.cordon.check.verdict.Finding;
import dev.cordon.input.Input;
import dev.cordon.property.FaultKind;
import dev.cordon.property.Violation;

/**
 * All that it takes to show a fault again.
 *
 * @param function the one that held the fault; unlike its line, that outlasts most edits
 */
public record SavedFinding(
    CheckSetup setup, String entry, Input input, FaultKind kind, String function) {
  /** What became of the fault. */
  public enum ReplayStatus {
    REPRODUCED,
    /** The input now leads to another fault. */
    CHANGED,
    GONE,
    UNKNOWN
  }

  /** Judges the result of a replay. */
  public ReplayStatus statusIn(CheckResult replayed) {
    for (Finding finding : replayed.findings()) {
      Violation violation = finding.violation();
      if ((violation.kind() == kind || violation.storedKind() == kind)
          && violation.place().function().equals(function)) {
        return ReplayStatus.REPRODUCED;
      }
    }
    if (!replayed.findings().isEmpty()) {
      return ReplayStatus.CHANGED;
    }
    return replayed.doubts().isEmpty() ? ReplayStatus.GONE : ReplayStatus.UNKNOWN;
  }
}
