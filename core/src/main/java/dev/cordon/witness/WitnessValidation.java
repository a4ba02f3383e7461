package dev.cordon.witness;

import dev.cordon.check.Checker;
import dev.cordon.check.result.CheckResult;
import dev.cordon.check.result.SavedFinding;
import dev.cordon.check.setup.CheckSetup;
import dev.cordon.check.setup.PropertyFile;
import dev.cordon.check.verdict.Finding;
import dev.cordon.entry.contract.Caller;
import dev.cordon.project.Installation;
import dev.cordon.project.Project;
import dev.cordon.property.Doubt;
import dev.cordon.property.Settings;
import dev.cordon.property.Violation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/**
 * One run on the values that a witness states, as any validator sees them. A witness may leave
 * values open, so a run without a violation refutes nothing.
 */
public record WitnessValidation(CheckSetup setup, CheckResult result) {
  public static WitnessValidation of(
      WitnessValues witnessValues,
      List<Path> sources,
      Duration timeout,
      Consumer<String> progress) {
    PropertyFile property = witnessValues.property();
    Project project = Project.of(sources, List.of(), List.of(), witnessValues.dataModel());
    Settings settings = Settings.of(property.specification());
    CheckSetup setup = new CheckSetup(project, settings, Set.of(), new Caller.AnyState());
    CheckResult result;
    try {
      result =
          new Checker(setup, Installation.current(), progress)
              .replay(property.entry(), witnessValues.input(project.sources()), timeout);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read the program", e);
    }
    Doubt unconfirmed =
        new Doubt(
            Doubt.Reason.UNSUPPORTED,
            "the values in "
                + witnessValues.file()
                + " lead to no violation; a replay follows only what calls for input return.");
    return new WitnessValidation(
        setup,
        result.findings().isEmpty()
            ? result.doubting(property.unsupported()).doubting(List.of(unconfirmed))
            : result);
  }

  public SavedFinding.ReplayStatus replayStatus() {
    return result.findings().isEmpty()
        ? SavedFinding.ReplayStatus.UNKNOWN
        : SavedFinding.ReplayStatus.REPRODUCED;
  }

  /** What shows the violation again, if there was one. */
  public Optional<SavedFinding> savedFinding() {
    return result.findings().stream().findFirst().map(this::savedFindingOf);
  }

  private SavedFinding savedFindingOf(Finding finding) {
    Violation violation = finding.violation();
    return new SavedFinding(
        setup, finding.entry(), finding.input(), violation.kind(), violation.place().function());
  }
}
