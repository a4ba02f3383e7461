package dev.cordon.witness;

import dev.cordon.check.result.CheckResult;
import dev.cordon.check.setup.CheckSetup;
import dev.cordon.check.setup.PropertyFile;
import dev.cordon.check.verdict.Finding;
import dev.cordon.check.verdict.Verdict;
import dev.cordon.input.AtomicFile;
import dev.cordon.project.Language;
import dev.cordon.report.source.WorkingDirectory;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The witnesses of one check, which share a folder. */
public record WitnessFiles(Path folder) {
  /** Removes those of an earlier check, which must never pass for this one's. */
  public void clear() throws IOException {
    for (Path file : List.of(graphml(), yaml())) {
      if (Files.exists(file)) {
        Files.delete(file);
      }
    }
  }

  /** Returns the files written: none without a verdict, and none for Ada, which no format knows. */
  public List<Path> save(
      CheckResult result, CheckSetup setup, PropertyFile asked, WorkingDirectory directory)
      throws IOException {
    if (result.verdict() instanceof Verdict.Unknown
        || !setup.project().sourcesIn(Language.ADA).isEmpty()) {
      return List.of();
    }
    Witness witness =
        result.findings().isEmpty()
            ? Witness.ofCorrectness(
                result.entries().stream().flatMap(entry -> entry.stated().stream()).toList(),
                setup,
                asked)
            : Witness.ofViolation(gravest(result), setup, asked, directory);
    AtomicFile.write(graphml(), GraphmlWriter.of(witness).getBytes(StandardCharsets.UTF_8));
    if (!YamlWriter.covers(witness)) {
      return List.of(graphml());
    }
    AtomicFile.write(yaml(), YamlWriter.of(witness).getBytes(StandardCharsets.UTF_8));
    return List.of(graphml(), yaml());
  }

  /** The finding that the verdict names; several entry points may each have one. */
  private static Finding gravest(CheckResult result) {
    Finding gravest = result.findings().getFirst();
    for (Finding finding : result.findings()) {
      if (finding.violation().property().compareTo(gravest.violation().property()) < 0) {
        gravest = finding;
      }
    }
    return gravest;
  }

  private Path graphml() {
    return folder.resolve("witness.graphml");
  }

  private Path yaml() {
    return folder.resolve("witness.yml");
  }
}
