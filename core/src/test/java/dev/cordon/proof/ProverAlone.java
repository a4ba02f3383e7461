package dev.cordon.proof;

import dev.cordon.frontend.Codebase;
import dev.cordon.frontend.Stubs;
import dev.cordon.ir.CallCatalogue;
import dev.cordon.ir.Program;
import dev.cordon.project.Installation;
import dev.cordon.project.Project;
import dev.cordon.property.Settings;
import dev.cordon.property.Specification;
import dev.cordon.target.DataModel;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/**
 * Runs the prover with no search beside it, whose findings would hide a wrong proof. Its budget is
 * in steps and its solver is in no hurry, so a slow machine gives the same result.
 */
final class ProverAlone {
  /** How it went. An alarm says why the attempt at one precision failed. */
  record Result(boolean isProved, int steps, List<String> alarms) {}

  private static final Duration QUERY_LIMIT = Duration.ofMinutes(10);

  private ProverAlone() {}

  static Result run(Path file, List<String> macros, int budget) {
    Project project = Project.of(List.of(file), List.of(), macros, DataModel.LP64);
    Instant deadline = Instant.now().plus(Duration.ofMinutes(5));
    Codebase codebase = Codebase.load(project, Installation.current(), deadline, _ -> {});
    Program program = codebase.program(codebase.defaultEntry().orElseThrow(), Stubs.NONE);
    Settings settings = Settings.of(Specification.strictDefault());
    List<Precision> precisions = Precision.RISING.stream().map(ProverAlone::unhurried).toList();
    try (Prover prover = new Prover(program, settings, precisions)) {
      List<String> alarms = new ArrayList<>();
      int steps = 0;
      for (; steps < budget && !prover.isFinished(); steps++) {
        prover.step().ifPresent(alarms::add);
      }
      return new Result(prover.proof(CallCatalogue.NO_CALL).isPresent(), steps, alarms);
    }
  }

  private static Precision unhurried(Precision usual) {
    return new Precision(
        usual.variants(),
        usual.folding(),
        usual.grouping(),
        usual.recursion(),
        usual.strings(),
        usual.numbers(),
        usual.shortcuts(),
        usual.librarySplits(),
        QUERY_LIMIT);
  }
}
