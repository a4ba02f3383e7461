package dev.cordon.compare;

import dev.cordon.check.entrypoint.Target;
import dev.cordon.check.result.Recipe;
import dev.cordon.check.result.Result;
import dev.cordon.check.setup.Selection;
import dev.cordon.check.verdict.Finding;
import dev.cordon.compare.executable.Case;
import dev.cordon.compare.executable.NativeProgram;
import dev.cordon.compare.executable.Tool;
import dev.cordon.compare.executable.UnavailableException;
import dev.cordon.compare.host.Scratch;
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
public record NativeReplay(Tool tool, Result replayed, NativeRun run, Cell cell) {
  /** {@code keep} names a folder for a regression test. */
  public static NativeReplay of(
      Recipe recipe,
      Result replayed,
      Tool tool,
      Optional<Path> keep,
      Installation installation,
      Duration limit)
      throws UnavailableException {
    Selection entry = new Selection.Named(List.of(recipe.entry()));
    Target target = Target.of(recipe.setup(), entry, installation).values().iterator().next();
    Optional<Violation> fault =
        replayed.findings().stream()
            .map(Finding::violation)
            .max(Comparator.comparing(violation -> violation.kind() == recipe.kind()));
    Case saved = new Case(target, recipe.input(), fault);
    if (fault.isPresent()) {
      NativeDetection.checkCanSee(tool, fault.get(), recipe.setup().project());
    }
    try (Scratch scratch = new Scratch()) {
      NativeProgram program =
          new NativeProgram(List.of(saved), recipe.setup(), installation, scratch);
      NativeDetection detection = new NativeDetection(program, recipe.setup(), scratch, limit);
      NativeRun run = detection.run(tool, saved);
      if (keep.isPresent()) {
        program.keep(tool, keep.get());
      }
      Cell cell = fault.isPresent() ? NativeDetection.about(fault.get(), run) : aboutAny(run);
      return new NativeReplay(tool, replayed, run, cell);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot run or keep the native driver", e);
    }
  }

  private static Cell aboutAny(NativeRun run) {
    return run.alarms().isEmpty()
        ? run.obstacle().map(Cell::unavailable).orElse(Cell.CLEAN)
        : Cell.found(run.alarms().getFirst().text());
  }
}
