package dev.cordon.compare;

import dev.cordon.check.entrypoint.CheckTarget;
import dev.cordon.check.result.CheckResult;
import dev.cordon.check.result.SavedFinding;
import dev.cordon.check.setup.EntrySelection;
import dev.cordon.check.verdict.Finding;
import dev.cordon.compare.executable.NativeCase;
import dev.cordon.compare.executable.NativeProgram;
import dev.cordon.compare.executable.NativeTool;
import dev.cordon.compare.executable.UnavailableException;
import dev.cordon.compare.host.ScratchFolder;
import dev.cordon.entry.sequence.ClientProgram;
import dev.cordon.project.Installation;
import dev.cordon.property.Violation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A saved finding, run natively.
 *
 * @param replayed what Cordon's own machine makes of the input today
 * @param cell whether the detector reported that fault; if it is gone, whether it reported any
 */
public record NativeReplay(
    NativeTool tool, CheckResult replayed, NativeRun run, DetectionCell cell) {
  /** {@code keep} names a folder for a regression test. */
  public static NativeReplay of(
      SavedFinding savedFinding,
      CheckResult replayed,
      NativeTool tool,
      Optional<Path> keep,
      Installation installation,
      Duration limit)
      throws UnavailableException {
    EntrySelection entry = new EntrySelection.Named(List.of(savedFinding.entry()));
    CheckTarget target =
        CheckTarget.of(savedFinding.setup(), entry, installation).values().iterator().next();
    Optional<Violation> fault =
        replayed.findings().stream()
            .map(Finding::violation)
            .max(Comparator.comparing(violation -> violation.kind() == savedFinding.kind()));
    NativeCase saved = new NativeCase(target, savedFinding.input(), fault);
    if (fault.isPresent()) {
      NativeDetection.checkCanSee(tool, fault.get(), savedFinding.setup().project());
    }
    try (ScratchFolder scratch = new ScratchFolder()) {
      NativeProgram program =
          new NativeProgram(List.of(saved), savedFinding.setup(), installation, scratch);
      NativeDetection detection =
          new NativeDetection(program, savedFinding.setup(), scratch, limit);
      NativeRun run = detection.run(tool, saved);
      if (keep.isPresent()) {
        Optional<ClientProgram> client =
            replayed.findings().stream().flatMap(each -> each.client().stream()).findFirst();
        program.keep(tool, client, keep.get());
      }
      DetectionCell cell =
          fault.isPresent() ? NativeDetection.about(fault.get(), run) : aboutAny(run);
      return new NativeReplay(tool, replayed, run, cell);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot run or keep the native driver", e);
    }
  }

  private static DetectionCell aboutAny(NativeRun run) {
    return run.alarms().isEmpty()
        ? run.obstacle().map(DetectionCell::unavailable).orElse(DetectionCell.CLEAN)
        : DetectionCell.found(run.alarms().getFirst().text());
  }
}
