package dev.cordon.witness;

import dev.cordon.check.Checker;
import dev.cordon.check.result.Recipe;
import dev.cordon.check.result.Result;
import dev.cordon.check.setup.PropertyFile;
import dev.cordon.check.setup.Setup;
import dev.cordon.check.verdict.Finding;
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
public record Validation(Setup setup, Result result) {
  public static Validation of(
      Testimony testimony, List<Path> sources, Duration timeout, Consumer<String> progress) {
    PropertyFile property = testimony.property();
    Project project = Project.of(sources, List.of(), List.of(), testimony.dataModel());
    Settings settings = Settings.of(property.specification());
    Setup setup = new Setup(project, settings, Set.of());
    Result result;
    try {
      result =
          new Checker(setup, Installation.current(), progress)
              .replay(property.entry(), testimony.input(project.sources()), timeout);
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read the program", e);
    }
    Doubt unconfirmed =
        new Doubt(
            Doubt.Reason.UNSUPPORTED,
            "the values in "
                + testimony.file()
                + " lead to no violation; a replay follows only what calls for input return.");
    return new Validation(
        setup,
        result.findings().isEmpty()
            ? result.doubting(property.unsupported()).doubting(List.of(unconfirmed))
            : result);
  }

  public Recipe.Fate fate() {
    return result.findings().isEmpty() ? Recipe.Fate.UNKNOWN : Recipe.Fate.REPRODUCED;
  }

  /** What shows the violation again, if there was one. */
  public Optional<Recipe> recipe() {
    return result.findings().stream().findFirst().map(this::recipeOf);
  }

  private Recipe recipeOf(Finding finding) {
    Violation violation = finding.violation();
    return new Recipe(
        setup, finding.entry(), finding.input(), violation.kind(), violation.place().function());
  }
}
