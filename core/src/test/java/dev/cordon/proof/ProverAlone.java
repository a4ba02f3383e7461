package dev.cordon.proof;

import dev.cordon.frontend.Codebase;
import dev.cordon.frontend.Stubs;
import dev.cordon.ir.Program;
import dev.cordon.project.Installation;
import dev.cordon.project.Project;
import dev.cordon.property.Settings;
import dev.cordon.property.Specification;
import dev.cordon.target.DataModel;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Runs the prover with no search beside it, whose findings would hide a wrong proof. */
final class ProverAlone {
  private ProverAlone() {}

  static boolean proves(Path file, List<String> macros, Duration limit) {
    Project project = Project.of(List.of(file), List.of(), macros, DataModel.LP64);
    Instant deadline = Instant.now().plus(Duration.ofMinutes(5));
    Codebase codebase = Codebase.load(project, Installation.current(), deadline, _ -> {});
    Program program = codebase.program(codebase.defaultEntry().orElseThrow(), Stubs.NONE);
    Settings settings = Settings.of(Specification.strictDefault());
    try (Prover prover = new Prover(program, settings)) {
      prover.prove(limit);
      return prover.proof().isPresent();
    }
  }
}
